// Fish Market: everyone bids a secret die on a boat at the same time, and the most fish wins.
import { defineRules } from 'hakem/rules';
import { choose, guess } from './bots.js';
import { awaited, bidsOf, buyerIn, isOver, type Market, openRound, sellIfReady, sum } from './market.js';

export default defineRules({
  id: 'fish-market',
  name: 'Fish Market',
  playerCounts: [3, 4, 5, 6],

  options({ requested, refuse }) {
    const days = [1, 2, 3, 4, 5].find((each) => each === (requested.days ?? 3));
    return { days: days ?? refuse('days', 'must be a whole number from 1 to 5') };
  },

  setUp({ seats, options, chance }) {
    const market: Market = {
      days: options.days,
      round: 0,
      // Always fewer than the buyers, so that some must meet.
      boats: Array(Math.floor(seats.length / 2) + 1).fill(0),
      buyers: seats.map((seat) => ({ seat, fish: 0, dice: [], bid: null, gone: false })),
      sales: [],
      kept: [],
    };
    openRound(market, chance);
    return market;
  },

  toAct: ({ board }) => (isOver(board) ? [] : awaited(board).map((buyer) => buyer.seat)),

  legalMoves: ({ board, seat }) => bidsOf(buyerIn(board, seat).dice, board.boats),

  play({ board, seat, move, chance }) {
    buyerIn(board, seat).bid = move;
    sellIfReady(board, chance);
  },

  ending: ({ board }) =>
    isOver(board)
      ? { scores: Object.fromEntries(board.buyers.map(({ seat, fish }) => [seat, fish])), reason: 'most_fish' }
      : null,

  view: ({ board, seat }) => ({
    ...board,
    buyers: board.buyers.map(({ dice, bid, ...buyer }) => ({
      ...buyer,
      held: dice.length,
      total: sum(dice),
      ready: bid !== null,
      dice: buyer.seat === seat ? dice : null,
      bid: buyer.seat === seat ? bid : null,
    })),
  }),

  // The lowest die, on any boat.
  standIn: ({ board, seat, chance }) => ({ die: buyerIn(board, seat).dice[0], boat: chance.below(board.boats.length) }),

  dropOut({ board, seat, chance }) {
    Object.assign(buyerIn(board, seat), { gone: true, dice: [], bid: null });
    sellIfReady(board, chance);
  },

  guess: ({ board, seat, chance }) => guess(board, seat, chance),

  choose: ({ board, seat, level, chance }) => choose(board, seat, level, chance),
});
