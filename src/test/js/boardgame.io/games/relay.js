// Turn orders, limits on moves, hooks, and events that the rules call.
import { INVALID_MOVE, TurnOrder } from 'boardgame.io/core';
import { fn, moves, setup } from './engine.js';

const note = (text) => fn(({ G, ctx }) => void (G.notes = [...G.notes.slice(-4), `${text} ${ctx.currentPlayer}`]));

const run = fn(({ G, playerID }, steps = 1) => {
  if (!(steps >= 1 && steps <= 3)) return INVALID_MOVE;
  G.at[playerID] += steps;
});

export const relay = () => ({
  name: 'relay',
  setup: setup(({ ctx, random }) => ({
    at: ctx.playOrder.map(() => 0),
    order: random.Shuffle(ctx.playOrder),
    notes: [],
  })),
  moves: {
    run,
    hand: fn(({ ctx, events }, to) => (to < ctx.numPlayers ? void events.endTurn({ next: String(to) }) : INVALID_MOVE)),
    sprint: fn(({ events }) => void events.setPhase('sprint')),
    rest: fn(({ events }) => void events.setPhase('rest')),
  },
  turn: { ...moves(3), onBegin: note('begins'), onMove: note('moves'), onEnd: note('ends') },
  phases: {
    sprint: {
      moves: {
        run,
        rest: fn(
          ({ ctx, events }) => void (ctx.playOrder.length > 2 ? events.pass({ remove: true }) : events.endPhase()),
        ),
      },
      turn: { order: TurnOrder.CUSTOM_FROM('order'), endIf: fn(({ G, ctx }) => G.at[ctx.currentPlayer] % 2 === 1) },
    },
    rest: {
      moves: { run },
      onBegin: note('rests'),
      turn: {
        order: TurnOrder.RESET,
        activePlayers: { all: 'stretch', ...moves(1), next: { currentPlayer: 'choose', ...moves(1) } },
        stages: {
          stretch: { moves: { run } },
          choose: { moves: { rest: fn(({ events }) => void events.endPhase()) } },
        },
      },
    },
  },
  endIf: fn(({ G }) => (Math.max(...G.at) >= 20 ? { scores: [...G.at] } : undefined)),
  onEnd: note('over'),
});

export const relayExtras = { playerCounts: [2, 3, 5], clientEvents: ['endPhase'] };

export const relayTries = (below) => [
  ['move', 'run', below(5)],
  ['move', 'run', 3],
  ['move', 'run'],
  ['move', 'hand', below(6)],
  ['move', 'sprint'],
  ['move', 'rest'],
  ['event', below(2) ? 'pass' : 'endTurn'],
  ['event', below(3) ? 'endStage' : 'endPhase'],
  ['undo'],
  ['redo'],
];
