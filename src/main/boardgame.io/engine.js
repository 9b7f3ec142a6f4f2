// Runs a game on the author's own boardgame.io, with the checks that its master makes. Versions differ only here.
import * as internal from 'boardgame.io/internal';
/** @import { Action, Chance, Ctx, Position, State } from './types.js' */

// Copied, so that a bundler doesn't warn of the name that this version lacks.
const { CreateGameReducer, InitializeGame, ProcessGameConfig, Game } = { ...internal };
const processed = ProcessGameConfig ?? Game;

const probe = processed({ moves: { wait() {} } });
const start = InitializeGame({ game: probe });
if (!start.plugins?.random) throw new Error('Hakem runs boardgame.io 0.39 to 0.50. Install one of those versions.');

/** From 0.50 a game's functions take `({G, ctx})`. Before that they take `(G, ctx)`. */
export const takesContext = probe.playerView({ G: probe }) === probe;

/** From 0.41 an undo is an action of its own, and the one player in a stage may ask for it. */
const undoesInStages =
  ['MAKE_MOVE', 'UNDO'].reduce(
    (state, type) => CreateGameReducer({ game: probe })(state, { type, payload: { type: 'wait', playerID: '0' } }),
    start,
  )._stateID === 2;

/** What the engine logs of any refused action, arguments and all. */
const ROUTINE = /^(invalid move:|disallowed |Undo is|Redo is|No moves to|Cannot (un|re)do|Move cannot)/;

/** @template T @param {() => T} work */
function quietly(work) {
  const { error } = console;
  console.error = (...words) => (words[0] === 'ERROR:' && ROUTINE.test(words[1]) ? undefined : error(...words));
  try {
    return work();
  } finally {
    console.error = error;
  }
}

/** 128 bits. @param {Chance} chance */
export const secret = (chance) => Array.from({ length: 8 }, () => chance.below(65_536).toString(36)).join('-');

/** The ids of those who may act. @param {Ctx} ctx */
export function awaited({ activePlayers, currentPlayer, numPlayers, gameover }) {
  const ids = gameover !== undefined ? [] : activePlayers ? Object.keys(activePlayers) : [String(currentPlayer)];
  return ids.filter((id) => /^\d+$/.test(id) && Number(id) < numPlayers);
}

export class Engine {
  #reducer;

  /** @param {object} game */
  constructor(game) {
    // A copy, since the engine writes its defaults into the object.
    this.game = processed({ ...game });
    /** @type {boolean} */
    this.hides = [game, ...this.game.plugins].some((part) => part.playerView);
    this.#reducer = CreateGameReducer({ game: this.game });
    /** Every move's definition, in whichever phase or stage. @type {[name: string, move: any][]} */
    this.moves = [this.game, ...Object.values(this.game.phases ?? {})]
      .flatMap((part) => [part, ...Object.values(part.turn?.stages ?? {})])
      .flatMap((part) => Object.entries(part.moves ?? {}));
    /** The moves whose arguments are secret, if only at times. */
    this.redacted = new Set(this.moves.filter(([, move]) => move?.redact).map(([name]) => name));
  }

  /** @param {number} numPlayers @param {unknown} setupData @param {string} seed @returns {State} */
  setUp(numPlayers, setupData, seed) {
    return InitializeGame({ game: { ...this.game, seed }, numPlayers, setupData });
  }

  /**
   * @param {State} state which the engine may change, even when it refuses
   * @param {Action} action of an awaited player
   * @returns {State | 'no_such_move' | 'invalid_move' | 'cannot_undo'}
   */
  apply(state, action) {
    const steps = action.type === 'UNDO' || action.type === 'REDO';
    if (!this.#offers(state.ctx, action)) return steps ? 'cannot_undo' : 'no_such_move';
    /** @type {State} */
    const next = quietly(() => this.#reducer({ ...state, deltalog: [] }, action));
    // Before 0.44.4 a refusal shows only in that nothing has happened.
    const idle = action.type !== 'PLUGIN' && next._stateID === state._stateID && next._undo === state._undo;
    return next.transients?.error || idle ? (steps ? 'cannot_undo' : 'invalid_move') : next;
  }

  /** @param {Ctx} ctx @param {Action} action */
  #offers(ctx, { type, payload: { type: name, playerID } }) {
    const { flow, moveNames, plugins } = this.game;
    // The engine looks names up with `in`, which finds `constructor` too.
    if (type === 'MAKE_MOVE') return moveNames.includes(name) && Boolean(flow.getMove(ctx, name, playerID));
    if (type === 'GAME_EVENT') return flow.eventNames.includes(name);
    if (type === 'PLUGIN') return plugins.some((/** @type {any} */ each) => each.name === name && each.action);
    return !ctx.activePlayers || (undoesInStages && Object.keys(ctx.activePlayers).length === 1);
  }

  /** What a player sees, or with null a spectator. @param {Position} position @param {string | null} playerID */
  view({ G, ctx, plugins }, playerID) {
    const { game } = this;
    // Before 0.42.2 the engine shows its seed.
    /** @type {Position['plugins']} */
    const shown = { ...plugins, random: {} };
    for (const { name, playerView } of game.plugins) {
      if (playerView) shown[name] = { data: playerView({ G, ctx, game, data: plugins[name]?.data ?? {}, playerID }) };
    }
    const seen = takesContext ? game.playerView({ G, ctx, playerID }) : game.playerView(G, ctx, playerID);
    return { G: seen, ctx, plugins: shown };
  }
}
