// The engine keeps a whole state for each step of undo and redo. Stored, each is only how it differs from the one nearer
// the present. Parts are compared by identity, which is quick, and brings back just what the engine's states shared.
/** @import { Position } from './types.js' */

/** @typedef {{is?: unknown} | {parts: Record<string, Change>, keys?: string[], length?: number}} Change */

/** A turn may last all game, so the steps furthest back are dropped past either of these. */
const MAX_STEPS = 50;
const MAX_CHARACTERS = 100_000;

/** @param {Position} now @param {object[]} steps the nearest first @returns {Change[]} */
export function packSteps({ G, ctx, plugins }, steps) {
  const packed = [];
  let size = 0;
  /** @type {object} */
  let nearer = { G, ctx, plugins };
  // The first is the present itself.
  for (const step of steps.slice(0, MAX_STEPS + 1)) {
    const change = between(nearer, step);
    if (packed.length) size += JSON.stringify(change).length;
    if (size > MAX_CHARACTERS) break;
    packed.push(change);
    nearer = step;
  }
  return packed;
}

/** @param {object} now @param {Change[]} packed */
export const unpackSteps = (now, packed) => packed.map((change) => (now = changed(now, change)));

/** @param {any} value */
const isPlain = (value) => value !== null && typeof value === 'object' && !(value instanceof Date);

/** @param {any} from @param {any} to @returns {Change} */
function between(from, to) {
  if (!isPlain(from) || !isPlain(to) || Array.isArray(from) !== Array.isArray(to)) return { is: to };
  const keys = Object.keys(to);
  if (keys.includes('__proto__')) return { is: to };
  /** @type {Record<string, Change>} */
  const parts = {};
  for (const key of keys) {
    if (!Object.hasOwn(from, key)) parts[key] = { is: to[key] };
    else if (!Object.is(from[key], to[key])) parts[key] = between(from[key], to[key]);
  }
  if (Array.isArray(to)) {
    // With holes, or with most of its items moved along, an array is shorter whole.
    const whole = keys.length < to.length || Object.keys(parts).length > Math.max(4, to.length / 2);
    return whole ? { is: to } : { parts, length: to.length };
  }
  const before = Object.keys(from);
  return keys.length === before.length && keys.every((key, at) => key === before[at]) ? { parts } : { parts, keys };
}

/** @param {any} from @param {Change} change @returns {any} */
function changed(from, change) {
  if (!('parts' in change)) return change.is;
  const { parts, keys, length } = change;
  /** @type {any} */
  const to = length === undefined ? {} : from.slice(0, length);
  if (length === undefined) for (const key of keys ?? Object.keys(from)) to[key] = from[key];
  for (const key of Object.keys(parts)) to[key] = changed(from[key], parts[key]);
  return to;
}
