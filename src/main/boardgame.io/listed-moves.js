// The moves that a game's `ai.enumerate` lists. Lists are often partial, and may have moves that the game refuses.
import { actionOf, asArgs, moveOf } from './wire.js';
/** @import { Engine } from './engine.js' */
/** @import { Action, Move, Position } from './types.js' */

/** @param {Engine} engine @param {Position} position @param {string} playerID @returns {Move[]} */
export function listedMoves({ game }, { G, ctx }, playerID) {
  return (game.ai?.enumerate?.(G, ctx, playerID) ?? []).flatMap((/** @type {any} */ each) => {
    if (each.payload) return moveOf(each) ?? [];
    return { ...('move' in each ? { move: each.move } : { event: each.event }), args: asArgs(each.args) };
  });
}

/**
 * Lists of moves to try in turn. The first is made from what the player sees, so that it gives nothing away. Some games
 * can list moves only from the whole state, as the engine's own bots do.
 * @param {Engine} engine @param {() => Position} copy @param {string} playerID
 * @returns {Generator<Move[]>}
 */
export function* listsFor(engine, copy, playerID) {
  if (!engine.game.ai?.enumerate) return;
  /** @type {Move[]} */
  let fair = [];
  try {
    if (engine.hides) fair = listedMoves(engine, engine.view(copy(), playerID), playerID);
  } catch {
    // It has read something that the view lacks.
  }
  yield fair;
  yield listedMoves(engine, copy(), playerID);
}

/** With arguments of its own, since a move may put them into G, which freezes them.
 * @param {Move} move one that is well formed @param {string} playerID */
export const actionFor = (move, playerID) => /** @type {Action} */ (actionOf(structuredClone(move), playerID));
