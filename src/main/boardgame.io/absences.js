// What is done for a player who runs out of time or has left. Whatever the game, this brings it to an end.
import { awaited, secret } from './engine.js';
import { actionFor, listsFor } from './listed-moves.js';
import { copier } from './stored.js';
/** @import { Engine } from './engine.js' */
/** @import { Stored } from './stored.js' */
/** @import { Action, Chance, Move, State } from './types.js' */

/**
 * @typedef {object} Absences
 * @property {string} key marks a move as the server's, which may do what a client's may not. Each is used once
 * @property {Record<string, number>} missed the deadlines that each player has missed since their last move
 * @property {string[]} out
 * @property {string[]} waitedFor since a player last moved
 * @property {number} alone the moves that the server has made since then
 * @property {[turn: number, moves: number]} [lately] the last turn in which it moved, and how often for those who are out
 * @typedef {(Move | {passed: true} | {waited: true})} Cover
 * @typedef {Stored & {absences: Absences}} Covered
 */

/** A player is out at the next miss after so many in a row. Passes can't end a game, so they get fewer. */
const MAX_PLAYED_FOR = 10;
const MAX_PASSED_OVER = 2;
/** Listed moves may never end a turn, so one who is out is passed over after so many in it. */
const MAX_IN_A_TURN = 10;
/** A game that waits only for those who are out is drawn after this. */
const MAX_ALONE = 200;
const MAX_TRIES = 100;
/** Stages may lead round in a circle. */
const MAX_STAGES = 10;

/** @param {Chance} chance @returns {Absences} */
export const nobodyAbsent = (chance) => ({ key: secret(chance), missed: {}, out: [], waitedFor: [], alone: 0 });

/** @param {Absences} absences @param {string} id @returns {Absences} */
export function afterOwnMove(absences, id) {
  if (!absences.alone && !absences.missed[id]) return absences;
  return { ...absences, missed: { ...absences.missed, [id]: 0 }, waitedFor: [], alone: 0 };
}

/** @param {Covered} board */
const coversInTurn = ({ ctx, absences: { lately } }) => (lately?.[0] === ctx.turn ? lately[1] : 0);

/** @param {Covered} board @param {string} id @param {Cover} cover @param {Chance} chance @returns {Absences} */
export function afterCover(board, id, cover, chance) {
  const { missed, out, waitedFor, alone } = board.absences;
  const waited = 'waited' in cover;
  return {
    key: secret(chance),
    missed: { ...missed, [id]: (missed[id] ?? 0) + (waited ? 0 : 1) },
    out,
    waitedFor: waited ? [...waitedFor, id] : waitedFor,
    alone: alone + 1,
    lately: [board.ctx.turn, coversInTurn(board) + (out.includes(id) ? 1 : 0)],
  };
}

/**
 * @param {Engine} engine @param {(action: Action) => boolean} allowed a client's rights
 * @param {Covered} board @param {string} id @param {Chance} chance
 * @returns {Cover | null} null puts the player out
 */
export function coverFor(engine, allowed, board, id, chance) {
  const { missed, out, waitedFor, alone } = board.absences;
  const gone = out.includes(id);
  const misses = gone ? 0 : (missed[id] ?? 0);
  if (gone ? alone >= MAX_ALONE : misses >= MAX_PLAYED_FOR) return null;

  const copy = copier(board);
  const works = (/** @type {Move} */ move) =>
    typeof attempt(() => engine.apply(copy(), actionFor(move, id))) === 'object';
  const listed = attempt(() => {
    if (gone && coversInTurn(board) >= MAX_IN_A_TURN) return undefined;
    for (const list of listsFor(engine, copy, id)) {
      const move = chance.shuffled(list).slice(0, MAX_TRIES).find(works);
      if (move) return move;
    }
  });
  if (listed) return listed;

  // In a stage with no set number of moves, a player need do nothing while the others play on.
  const { ctx } = board;
  const limits = ctx._activePlayersMaxMoves ?? ctx._activePlayersMoveLimit;
  if (!gone && awaited(ctx).length > 1 && !limits?.[id] && !waitedFor.includes(id)) return { waited: true };
  if (misses >= MAX_PASSED_OVER) return null;
  return attempt(() => passOver(engine, allowed, copy(), id, gone)) ? { passed: true } : null;
}

/** The game must go on, even if its code fails for a move that it listed. @template T @param {() => T} work */
function attempt(work) {
  try {
    return work();
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

/**
 * Ends a player's stages, and then their turn. Unless they are out, it does only what they could have asked for, so that
 * nobody gains by letting the clock run.
 * @param {Engine} engine @param {(action: Action) => boolean} allowed
 * @param {State} state @param {string} id @param {boolean} gone
 * @returns {State | null} with the `deltalog` of all that was done; null if the player is still awaited
 */
export function passOver(engine, allowed, state, id, gone) {
  const { turn } = state.ctx;
  const deltalog = [];
  for (let stage = 0; stage <= MAX_STAGES; stage++) {
    const { ctx } = state;
    const inStage = ctx.activePlayers && stage < MAX_STAGES;
    const alone = awaited(ctx).length === 1 && (gone || ctx.currentPlayer === id);
    if (gone && ctx._activePlayersMinMoves?.[id]) {
      state = { ...state, ctx: { ...ctx, _activePlayersMinMoves: { ...ctx._activePlayersMinMoves, [id]: 0 } } };
    }
    const events = [...(inStage ? ['endStage'] : []), ...(alone ? ['endTurn', 'pass'] : [])];
    const next = firstToWork(
      engine,
      state,
      events.map((event) => actionFor({ event }, id)).filter((each) => gone || allowed(each)),
    );
    if (!next) return null;
    state = next;
    deltalog.push(...(next.deltalog ?? []));
    if (next.ctx.turn !== turn || !awaited(next.ctx).includes(id)) return { ...next, deltalog };
  }
  return null;
}

/** An event that comes too early, by `minMoves`, is taken and does nothing. @param {Engine} engine @param {State} state
 * @param {Action[]} events */
export function firstToWork(engine, state, events) {
  for (const event of events) {
    const next = engine.apply(state, event);
    if (typeof next === 'object' && next.deltalog?.length) return next;
  }
  return null;
}
