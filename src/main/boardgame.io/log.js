// The stock client's log. Hakem's events already have each move, so a board keeps only the rest: turns, phases, what the
// engine did by itself, and metadata. That is an action's "shape". Shapes repeat, so each is kept once, and an action
// costs one letter, or nothing while it is like the one before. Nothing in it is secret.
import { actionOf, playerIDOf } from './wire.js';
/** @import { Action, LogEntry, Position, State } from './types.js' */

/**
 * @typedef {[older: string, newer: string]} Tape Text that grows. A patch mostly resends only the newer part.
 * @typedef {{shapes: Tape, actions: Tape, upTo: number}} Log Each `_stateID` after `upTo` repeats the last action's shape.
 * @typedef {[turns: number, stateIDs: number, sent: 0 | 1, ...entries: Entry[]]} Shape
 *   How far the action took the game, whether it is a `move` event, and what it logged.
 * @typedef {[turn: number, stateID: number, phase: string | null, action: 0 | [string, unknown?] | Action,
 *   rest?: object]} Entry Its numbers count from before the action. 0 stands for the event's own move.
 */

/** Past this the older half is dropped. */
const MAX_CHARACTERS = 50_000;
const FIRST_LETTER = 'a'.charCodeAt(0);

/** @returns {Log} */
export const emptyLog = () => ({ shapes: ['', ''], actions: ['', ''], upTo: 0 });

/** @param {Tape} tape @param {string} text @returns {Tape} */
const extended = ([older, newer], text) =>
  newer.length < 16 * text.length ? [older, newer + text] : [older + newer, text];

/** @param {Tape} tape */
const lines = (tape) => tape.join('').split('\n').slice(0, -1);

/** @param {Log} log */
const lastLetter = (log) => log.actions[1].slice(-1);

/** Each action's shape, as JSON. @param {Log} log @param {number} stateID the present one */
function shapesIn(log, stateID) {
  const shapes = lines(log.shapes);
  const letters = log.actions.join('') + lastLetter(log).repeat(stateID - log.upTo);
  return Array.from(letters, (letter) => shapes[letter.charCodeAt(0) - FIRST_LETTER]);
}

/** @param {Log} log @param {string} shape @param {number} from the `_stateID` before @param {number} to @returns {Log} */
function withShape(log, shape, from, to) {
  const known = lines(log.shapes);
  const at = known.indexOf(shape);
  const letter = String.fromCharCode(FIRST_LETTER + (at < 0 ? known.length : at));
  if (letter === lastLetter(log) && to === from + 1) return log;
  return {
    shapes: at < 0 ? extended(log.shapes, `${shape}\n`) : log.shapes,
    actions: extended(log.actions, lastLetter(log).repeat(from - log.upTo) + letter),
    upTo: to,
  };
}

/** @param {Log} log */
const sizeOf = ({ shapes, actions }) => shapes[0].length + shapes[1].length + actions[0].length + actions[1].length;

/**
 * @param {Log} log
 * @param {State} before @param {State} after
 * @param {'shown' | 'hidden' | null} event what the action's `move` event does with its arguments; null if it has none
 */
export function logged(log, before, after, event) {
  const entries = (after.deltalog ?? []).map(({ action, turn, _stateID, phase, ...rest }) => {
    const { type, args } = action.payload;
    /** @type {Entry[3]} */
    let kept = action;
    if (action.type === 'GAME_EVENT') kept = args === undefined ? [String(type)] : [String(type), args];
    else if (event === 'shown' || (event && rest.redact === true)) kept = 0;
    else if (rest.redact === true) kept = { ...action, payload: { ...action.payload, args: null } };
    const entry = [turn - before.ctx.turn, _stateID - before._stateID, phase, kept];
    return Object.keys(rest).length ? [...entry, rest] : entry;
  });
  const shape = [after.ctx.turn - before.ctx.turn, after._stateID - before._stateID, event ? 1 : 0, ...entries];
  let longer = withShape(log, JSON.stringify(shape), before._stateID, after._stateID);
  while (sizeOf(longer) > MAX_CHARACTERS) {
    const shapes = shapesIn(longer, after._stateID);
    const newer = shapes.slice(Math.ceil(shapes.length / 2));
    longer = { ...newer.reduce((kept, each) => withShape(kept, each, 0, 0), emptyLog()), upTo: after._stateID };
  }
  return longer;
}

/**
 * The log as boardgame.io's server would send it to this viewer.
 * @param {Position & {_stateID: number, log: Log}} board
 * @param {{kind: string, seat?: string, move?: any}[]} events all, up to the board's version
 * @param {string | null} viewer
 * @returns {LogEntry[]}
 */
export function logOf(board, events, viewer) {
  const moves = events.filter(({ kind }) => kind === 'move');
  let [turn, stateID] = [board.ctx.turn, board._stateID];
  // From the end, since the start may have been dropped.
  const actions = shapesIn(board.log, board._stateID)
    .reverse()
    .map((json) => {
      const [turns, stateIDs, sent, ...entries] = /** @type {Shape} */ (JSON.parse(json));
      const event = sent ? moves.pop() : undefined;
      turn -= turns;
      stateID -= stateIDs;
      return entries.flatMap(([turnsOn, stateIDsOn, phase, kept, rest]) => {
        const action = Array.isArray(kept)
          ? { type: 'GAME_EVENT', payload: { type: kept[0], args: kept[1] } }
          : kept || actionOf(event?.move ?? {}, playerIDOf(event?.seat));
        if (!action) return [];
        /** @type {LogEntry} */
        const entry = { action, _stateID: stateID + stateIDsOn, turn: turn + turnsOn, phase, ...rest };
        if (entry.redact === true && entry.action.payload.playerID !== viewer) delete entry.redact;
        return [entry];
      });
    });
  return actions.reverse().flat();
}
