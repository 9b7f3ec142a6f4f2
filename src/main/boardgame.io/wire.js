// How boardgame.io's players and actions are written on Hakem's wire.
/** @import { Action, Move } from './types.js' */

/** boardgame.io's id for a seat: `'0'` for `host`. @param {string | null | undefined} seat @returns {string | null} */
export function playerIDOf(seat) {
  if (!seat) return null;
  return seat === 'host' ? '0' : seat === 'guest' ? '1' : String(Number(seat.slice('seat'.length)) - 1);
}

/** @param {string | number} playerID */
export const seatOf = (playerID) => ['host', 'guest'][Number(playerID)] ?? `seat${Number(playerID) + 1}`;

/** @type {Record<string, string>} */
const ACTIONS = { move: 'MAKE_MOVE', event: 'GAME_EVENT', plugin: 'PLUGIN', undo: 'UNDO', redo: 'REDO' };

/** @param {Record<string, any>} move @param {string | null} playerID @returns {Action | null} null if it is no move */
export function actionOf(move, playerID) {
  const [kind, ...others] = Object.keys(move).filter((key) => key !== 'args');
  if (others.length || !Object.hasOwn(ACTIONS, kind)) return null;
  const { [kind]: name, args = [] } = move;
  if (kind === 'undo' || kind === 'redo') {
    return name === true ? { type: ACTIONS[kind], payload: { type: null, args: null, playerID } } : null;
  }
  if (typeof name !== 'string' || !(args === null || Array.isArray(args))) return null;
  return { type: ACTIONS[kind], payload: { type: name, args, playerID } };
}

/** @param {Action} action @returns {Move | null} null for an action that is only the client's own */
export function moveOf({ type, payload }) {
  const kind = Object.keys(ACTIONS).find((each) => ACTIONS[each] === type);
  if (!kind) return null;
  return kind === 'undo' || kind === 'redo' ? { [kind]: true } : { [kind]: payload.type, args: asArgs(payload.args) };
}

/** The arguments as JSON. A last one that is undefined is left out, since as null it would displace a default.
 * @param {unknown} given */
export function asArgs(given) {
  const args = Array.isArray(given) ? [...given] : [given];
  while (args.length && args.at(-1) === undefined) args.pop();
  return /** @type {any[]} */ (JSON.parse(JSON.stringify(args)));
}
