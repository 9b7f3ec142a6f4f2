// Take one or two pebbles, and whoever takes the last wins. It lists its moves, one of which it refuses.
import { INVALID_MOVE } from 'boardgame.io/core';
import { fn, moves, setup } from './engine.js';

export const pebbles = () => ({
  name: 'pebbles',
  minPlayers: 2,
  maxPlayers: 3,
  setup: setup((_, data) => ({ left: data?.pebbles ?? 5, last: null })),
  moves: {
    take: fn(({ G, playerID }, count) => {
      if (![1, 2].includes(count) || count > G.left) return INVALID_MOVE;
      G.left -= count;
      G.last = playerID;
    }),
  },
  turn: moves(1),
  endIf: fn(({ G }) => (G.left ? undefined : { winner: G.last })),
  ai: { enumerate: () => [1, 2, 3].map((count) => ({ move: 'take', args: [count] })) },
});
