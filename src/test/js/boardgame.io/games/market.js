// Hidden hands, sealed bids, stages, undo, chance, setupData and plugins.
import { ActivePlayers, INVALID_MOVE, TurnOrder } from 'boardgame.io/core';
import { PluginPlayer } from 'boardgame.io/plugins';
import { fn, moves, setup, since, view } from './engine.js';

const only = (playerID, all) => (playerID in all ? { [playerID]: all[playerID] } : {});

/** Has an API, an action for clients, and no `flush`. */
const bell = {
  name: 'bell',
  setup: () => ({ rung: 0 }),
  api: ({ data }) => ({ rung: () => data.rung }),
  action: (data) => ({ rung: data.rung + 1 }),
};

const purses = PluginPlayer({
  setup: () => ({ coins: 3 }),
  ...(since(42, 2) && { playerView: (players, playerID) => only(playerID, players) }),
});

const take = fn(({ G, playerID, random }) => {
  if (!G.deck?.length) return INVALID_MOVE;
  G.deck = random.Shuffle(G.deck);
  G.hands[playerID].push(G.deck.pop());
});

const sell = fn(({ G, playerID, player, log, bell }, index) => {
  if (!G.hands[playerID]?.[index]) return INVALID_MOVE;
  G.stall.push(...G.hands[playerID].splice(index, 1));
  G.cheapest = Math.min(G.cheapest, index);
  player.set({ coins: (player.get()?.coins ?? 0) + 1 + bell.rung() });
  log?.setMetadata({ stall: G.stall.length });
});

export const market = () => ({
  name: 'Market',
  minPlayers: 2,
  maxPlayers: 4,
  seed: 'the same every time',
  plugins: [bell, purses],
  validateSetupData: (data) => (data && !(data.rounds >= 1) ? 'rounds must be at least 1' : undefined),

  setup: setup(({ ctx, random }, { rounds } = { rounds: 2 }) => {
    const deck = random.Shuffle(Array.from({ length: 40 }, (_, index) => `card${index}!`));
    const hands = Object.fromEntries(ctx.playOrder.map((id) => [id, deck.splice(0, 3)]));
    // JSON has neither Infinity nor undefined.
    return { deck, hands, rounds, round: 0, bids: {}, stall: [], cheapest: Infinity, slots: [undefined], dice: [] };
  }),

  playerView: view(({ G, playerID }) => ({
    ...G,
    deck: undefined,
    hands: only(playerID, G.hands),
    bids: only(playerID, G.bids),
  })),

  phases: {
    bidding: {
      start: true,
      next: 'trading',
      onBegin: fn(({ G }) => void (G.bids = {})),
      turn: { activePlayers: ActivePlayers.ALL_ONCE },
      moves: {
        bid: {
          move: fn(({ G, playerID }, word) =>
            typeof word === 'string' ? void (G.bids[playerID] = word) : INVALID_MOVE,
          ),
          redact: true,
        },
      },
      endIf: fn(({ G, ctx }) => Object.keys(G.bids).length === ctx.numPlayers),
    },
    trading: {
      next: 'bidding',
      onEnd: fn(({ G }) => void G.round++),
      moves: {
        sell,
        take: { move: take, client: false, undoable: false },
        roll: { move: fn(({ G, random }) => void G.dice.push(random.D6(2), random.Number())), noLimit: true },
        mark: fn(({ G }) => void G.slots.push(G.slots[0] === undefined && G.cheapest > 99)),
        whisper: { move: fn(() => {}), redact: since(49, 13) ? fn(({ G }) => G.stall.length % 2 === 0) : true },
        tax: fn(({ events }) => void events.setActivePlayers({ others: 'paying', ...moves(1), revert: true })),
      },
      turn: {
        order: TurnOrder.ONCE,
        stages: {
          paying: { moves: { take: { move: take, client: false }, refuse: fn(() => {}) } },
          browsing: { moves: { sell }, next: 'leaving' },
          leaving: { moves: { refuse: fn(({ events }) => void events.endStage()) } },
        },
      },
    },
  },

  endIf: fn(({ G }) => (G.round >= G.rounds ? { winner: String(G.stall.length % 2) } : undefined)),
});

export const marketExtras = { clientEvents: ['setStage'] };

/** What a player might try, legal or not. */
export const marketTries = (below) => [
  ['move', 'bid', `bid${below(1000)}!`],
  ['move', 'bid', below(2) ? 'high' : 7],
  ['move', 'sell', below(5)],
  ['move', 'sell', 0],
  ['move', 'whisper', `psst${below(1000)}`],
  ...['take', 'roll', 'mark', 'tax', 'refuse'].map((name) => ['move', name]),
  ['event', 'setStage', 'browsing'],
  ['event', 'endStage'],
  ['event', 'endTurn'],
  ['plugin', 'bell'],
  ['undo'],
  ['undo'],
  ['redo'],
  ['redo'],
];
