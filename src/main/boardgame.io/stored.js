// Turns boardgame.io's state into the JSON that is stored, and back.
import { packSteps, unpackSteps } from './undo-steps.js';
/** @import { Position, State } from './types.js' */

/**
 * @typedef {Position & {_stateID: number, undo: any[], redo: any[], odd?: Odd[]}} Stored
 * @typedef {[path: (string | number)[], value: string]} Odd A value that the engine allows and JSON would lose.
 */

const MAX_DEPTH = 100;
const DATE = 'Date ';

/** A state that no database could hold. It is the game's fault, and never a player's. */
class Unstorable extends TypeError {
  /** @param {(string | number)[]} path @param {string} what @param {string} cure */
  constructor(path, what, cure) {
    super(`${path.slice(0, 8).join('.')} is ${what}, and Hakem stores a game as JSON after every move. ${cure}`);
  }
}

/** @param {State} state @returns {Stored} */
export function pack(state) {
  const { G, ctx, plugins, _stateID } = state;
  // A plugin with no `flush` leaves its API behind.
  for (const position of [state, ...state._undo, ...state._redo]) {
    for (const plugin of Object.values(position.plugins ?? {})) if ('api' in plugin) delete plugin.api;
  }
  const [undo, redo] = [packSteps(state, state._undo.toReversed()), packSteps(state, state._redo)];
  const stored = { G, ctx, plugins, _stateID, undo, redo };
  /** @type {Odd[]} */
  const odd = [];
  findOdd(stored, [], odd);
  return odd.length ? { ...stored, odd } : stored;
}

/** Puts back what JSON has lost. @template {Stored} S @param {S} stored */
export function mended(stored) {
  for (const [path, value] of stored.odd ?? []) {
    const holder = path.slice(0, -1).reduce((/** @type {any} */ part, key) => part[key], stored);
    const key = path[path.length - 1];
    if (value === 'hole') Reflect.deleteProperty(holder, key);
    else if (value.startsWith(DATE)) Reflect.set(holder, key, new Date(Number(value.slice(DATE.length))));
    else Reflect.set(holder, key, value === 'undefined' ? undefined : Number(value));
  }
  return stored;
}

/** @param {Stored} stored @returns {State} */
export function unpack(stored) {
  const { G, ctx, plugins, _stateID, undo, redo } = mended(stored);
  const now = { G, ctx, plugins };
  return { G, ctx, plugins, _stateID, _undo: unpackSteps(now, undo).reverse(), _redo: unpackSteps(now, redo) };
}

/** Gives fresh copies of a state, for trying moves: the engine changes parts of the one that it is given.
 * @param {Stored} stored */
export function copier({ G, ctx, plugins, _stateID, odd }) {
  const now = odd?.filter(([[part]]) => part !== 'undo' && part !== 'redo');
  const json = JSON.stringify({ G, ctx, plugins, _stateID, undo: [], redo: [], odd: now });
  return Object.assign(() => unpack(JSON.parse(json)), { size: json.length });
}

/** @param {any} holder an array or an object @param {(string | number)[]} path its own @param {Odd[]} odd */
function findOdd(holder, path, odd) {
  if (path.length > MAX_DEPTH) {
    throw new Unstorable(path, `over ${MAX_DEPTH} levels deep`, 'If it contains itself, refer to its parts by id.');
  }
  const keys = Array.isArray(holder) ? null : Object.keys(holder);
  for (let index = 0; index < (keys ?? holder).length; index++) {
    const key = keys ? keys[index] : index;
    const value = holder[key];
    if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) continue;
    path.push(key);
    if (value === undefined) odd.push([[...path], key in holder ? 'undefined' : 'hole']);
    else if (typeof value === 'number') odd.push([[...path], String(value)]);
    else if (value instanceof Date) odd.push([[...path], DATE + value.getTime()]);
    else if (isData(value)) findOdd(value, path, odd);
    else throw unstorable(value, path);
    path.pop();
  }
}

/** An instance of a class counts, if it has no methods to lose. @param {unknown} value */
function isData(value) {
  if (typeof value !== 'object') return false;
  let kind = Object.getPrototypeOf(value);
  if (kind === Array.prototype) return true;
  for (; kind && kind !== Object.prototype; kind = Object.getPrototypeOf(kind)) {
    if (Reflect.ownKeys(kind).some((name) => name !== 'constructor')) return false;
  }
  return true;
}

/** @param {any} value @param {(string | number)[]} path */
function unstorable(value, path) {
  if (typeof value === 'function') return new Unstorable(path, 'a function', 'Keep its name there, and look it up.');
  const what = typeof value === 'object' ? `an instance of ${value.constructor?.name}` : `a ${typeof value}`;
  return new Unstorable(path, what, 'Keep plain objects, arrays, strings and numbers there.');
}
