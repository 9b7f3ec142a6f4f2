import { fraction, word } from './chance.js';

const MOST_LINES = 50;
const LONGEST_LINE = 1000;

/** They hold memory outside the heap, wait, or tell the real time or the garbage collector's. */
const REMOVED = ['WebAssembly', 'SharedArrayBuffer', 'Atomics', 'WeakRef', 'FinalizationRegistry', 'Temporal'];

let now = 0;
/** @type {string[]} */
let lines = [];

export function setTime(/** @type {number} */ at) {
  now = at;
}

/** What the rules have logged since this was last called. */
export function takeLines() {
  const taken = lines;
  lines = [];
  return taken;
}

/** @param {unknown} value */
function describe(value) {
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  try {
    return JSON.stringify(value, (_, each) => (each instanceof Map || each instanceof Set ? [...each] : each));
  } catch {
    return '[no JSON]';
  }
}

/** @param {unknown[]} values */
function log(...values) {
  if (lines.length < MOST_LINES) lines.push(values.map(describe).join(' ').slice(0, LONGEST_LINE));
}

/** @type {(value: any, copies?: Map<object, unknown>) => any} */
function clone(value, copies = new Map()) {
  if (typeof value === 'function') throw new TypeError("structuredClone can't copy a function");
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (value instanceof Date) return new Date(value.getTime());
  if (value instanceof Map) return new Map([...value].map((entry) => clone(entry, copies)));
  if (value instanceof Set) return new Set([...value].map((item) => clone(item, copies)));
  if (ArrayBuffer.isView(value)) return /** @type {Uint8Array} */ (value).slice();
  /** @type {any} */
  const copy = Array.isArray(value) ? [] : {};
  copies.set(value, copy);
  for (const key of Object.keys(value)) copy[key] = clone(value[key], copies);
  return copy;
}

/** @param {ArrayBufferView} array */
function getRandomValues(array) {
  const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  for (let i = 0; i < bytes.length; i++) bytes[i] = word();
  return array;
}

function randomUUID() {
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (digit) =>
    (digit === 'x' ? word() & 15 : 8 + (word() & 3)).toString(16),
  );
}

/** Makes chance and time follow from the call, so that a replay sees what the game saw. */
export function installGlobals() {
  const world = /** @type {Record<string, any>} */ (globalThis);
  for (const name of REMOVED) delete world[name];
  Math.random = fraction;
  Date.now = () => now;
  world.Date = Date.prototype.constructor = new Proxy(Date, {
    construct: (real, parts, subclass) => Reflect.construct(real, parts.length ? parts : [now], subclass),
    apply: (real) => new real(now).toString(),
  });
  world.crypto = { getRandomValues, randomUUID };
  world.structuredClone = (/** @type {unknown} */ value) => clone(value);
  for (const name of ['log', 'info', 'warn', 'error', 'debug', 'trace', 'table', 'dir']) world.console[name] = log;
}
