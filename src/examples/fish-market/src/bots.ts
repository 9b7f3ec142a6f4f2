// The bots. They look at other buyers only through `guess`, so they know no more than a player does.
import type { Chance, Level, Seat } from 'hakem/rules';
import { type Bid, bidsOf, buyerIn, DICE_A_DAY, type Market, sum, takerOf } from './market.js';

const TRIES = { medium: 4, hard: 80 };

/** Every way that so many dice can fall. */
const rollsOf = (count: number): number[][] =>
  count === 0 ? [[]] : rollsOf(count - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((die) => [...rest, die].sort()));

/** By the number of dice, then by their total. It never changes, so it may be shared by every game. */
const ROLLS = Array.from({ length: DICE_A_DAY + 1 }, (_, count) => {
  const rolls = rollsOf(count);
  return Array.from({ length: 6 * count + 1 }, (_, total) => rolls.filter((dice) => sum(dice) === total));
});

/** Makes up the others' dice to fit their totals, and a bid for each who has made one. */
export function guess(market: Market, seat: Seat, chance: Chance): Market {
  const buyers = market.buyers.map((buyer) => {
    if (buyer.seat === seat) return buyer;
    const dice = [...chance.pick(ROLLS[buyer.dice.length][sum(buyer.dice)])];
    return { ...buyer, dice, bid: buyer.bid && likelyBid(dice, market.boats, chance) };
  });
  return { ...market, buyers };
}

/** People are drawn to the fullest boats. */
function likelyBid(dice: number[], boats: number[], chance: Chance): Bid {
  let fish = chance.below(sum(boats));
  return { die: chance.pick(dice), boat: boats.findIndex((aboard) => (fish -= aboard) < 0) };
}

/** Tries each bid against what the others may do. The dice that it leaves count too, and most of all the best one. */
export function choose(market: Market, seat: Seat, level: Level, chance: Chance): Bid {
  const { dice } = buyerIn(market, seat);
  const bids = chance.shuffled(bidsOf(dice, market.boats));
  if (level === 'easy') return bids[0];

  const worth = bids.map(({ die }) => {
    const left = dice.filter((_, index) => index !== dice.indexOf(die));
    return Math.max(...left) + 0.4 * (sum(left) - Math.max(...left));
  });
  for (let tried = 0; tried < TRIES[level]; tried++) {
    const others = guess(market, seat, chance)
      .buyers.filter((buyer) => buyer.seat !== seat && !buyer.gone)
      .map((buyer) => ({ seat: buyer.seat, ...(buyer.bid ?? likelyBid(buyer.dice, market.boats, chance)) }));
    bids.forEach(({ die, boat }, index) => {
      const offers = [{ seat, die }, ...others.filter((other) => other.boat === boat)];
      if (takerOf(offers) === seat) worth[index] += market.boats[boat] / TRIES[level];
    });
  }
  return bids[worth.indexOf(Math.max(...worth))];
}
