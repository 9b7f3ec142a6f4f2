// What happens at the market. The rules, the bots and the board all use it.
import type { Chance, Seat } from 'hakem/rules';

export const DICE_A_DAY = 4;
export const ROUNDS_A_DAY = DICE_A_DAY - 1;
export const CAT = 1;

/** A move: the face of one of the buyer's dice, and a boat, counted from 0. */
export interface Bid {
  die: number;
  boat: number;
}

export interface Buyer {
  seat: Seat;
  fish: number;
  /** Secret, but for their total. A die that is bid stays here until the sale, or the total would give it away. */
  dice: number[];
  /** Secret until everyone has bid. */
  bid: Bid | null;
  gone: boolean;
}

export interface Offer {
  seat: Seat;
  die: number;
}

/** What became of one boat's fish. With no `taker` they stay aboard. */
export interface Sale {
  fish: number;
  offers: Offer[];
  taker: Seat | null;
}

export interface Market {
  days: number;
  /** How many rounds have been played. */
  round: number;
  /** The fish on each boat. */
  boats: number[];
  buyers: Buyer[];
  /** The last round's, boat by boat. */
  sales: Sale[];
  /** The dice that were left over, if the last round ended a day. */
  kept: Offer[];
}

export const sum = (numbers: number[]) => numbers.reduce((all, each) => all + each, 0);

export const isOver = ({ round, days }: Pick<Market, 'round' | 'days'>) => round === days * ROUNDS_A_DAY;

export const buyerIn = (market: Market, seat: Seat) => market.buyers.find((buyer) => buyer.seat === seat)!;

export const awaited = (market: Market) => market.buyers.filter((buyer) => !buyer.gone && !buyer.bid);

export const bidsOf = (dice: number[], boats: number[]): Bid[] =>
  [...new Set(dice)].flatMap((die) => boats.map((_, boat) => ({ die, boat })));

export const isCancelled = (offer: Offer, offers: Offer[]) =>
  offers.some((other) => other !== offer && other.die === offer.die);

/** Equal dice cancel out, and the highest of the rest takes the fish. But the cat steals from a six. */
export function takerOf(offers: Offer[]): Seat | null {
  const left = offers.filter((offer) => !isCancelled(offer, offers)).sort((a, b) => b.die - a.die);
  const cat = left[0]?.die === 6 ? left.find((offer) => offer.die === CAT) : undefined;
  return (cat ?? left[0])?.seat ?? null;
}

const roll = (chance: Chance) => chance.below(6) + 1;

/** The boats come in, and on a new day everyone rolls. */
export function openRound(market: Market, chance: Chance) {
  market.boats = market.boats.map((unsold) => unsold + roll(chance) + 1);
  if (market.round % ROUNDS_A_DAY !== 0) return;
  for (const buyer of market.buyers.filter((each) => !each.gone)) {
    buyer.dice = Array.from({ length: DICE_A_DAY }, () => roll(chance)).sort();
  }
}

/** Once nobody is awaited, shows the bids and hands out the fish. */
export function sellIfReady(market: Market, chance: Chance) {
  if (awaited(market).length > 0 || isOver(market)) return;
  market.sales = market.boats.map((fish, boat) => {
    const offers = market.buyers.flatMap(({ seat, bid }) => (bid?.boat === boat ? [{ seat, die: bid.die }] : []));
    return { fish, offers, taker: takerOf(offers) };
  });
  market.boats = market.sales.map(({ fish, taker }) => (taker ? 0 : fish));
  for (const { fish, taker } of market.sales) if (taker) buyerIn(market, taker).fish += fish;
  for (const buyer of market.buyers) {
    if (buyer.bid) buyer.dice.splice(buyer.dice.indexOf(buyer.bid.die), 1);
    buyer.bid = null;
  }

  market.round++;
  const closing = market.round % ROUNDS_A_DAY === 0;
  market.kept = closing ? market.buyers.flatMap(({ seat, dice }) => dice.splice(0).map((die) => ({ seat, die }))) : [];
  for (const { seat, die } of market.kept) buyerIn(market, seat).fish += die;
  if (!isOver(market)) openRound(market, chance);
}
