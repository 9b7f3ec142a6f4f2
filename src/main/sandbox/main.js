// What a worker runs in each V8 isolate, before and around a package's rules.js.

import { WrongAnswer } from './answers.js';
import { Refusal, callsOf } from './calls.js';
import { installGlobals, takeLines } from './globals.js';

const { parse, stringify } = JSON;

installGlobals();

/** @param {unknown} thrown */
function failure(thrown) {
  if (!(thrown instanceof Error)) return { message: String(thrown).slice(0, 1000), stack: null };
  const frames = String(thrown.stack)
    .split('\n')
    .filter((line) => /^\s+at .*rules\.js:\d+:\d+\)?$/.test(line))
    .map((line) => line.slice(0, 200));
  return {
    message: (thrown instanceof WrongAnswer ? thrown.message : `${thrown.name}: ${thrown.message}`).slice(0, 1000),
    stack: frames.slice(0, 20).join('\n') || null,
  };
}

/** The reply for rules that have thrown. */
export function threw(/** @type {unknown} */ thrown) {
  const what = thrown instanceof Refusal ? { refused: thrown } : { threw: failure(thrown) };
  return stringify({ ...what, lines: takeLines() });
}

/** The reply for a module that can't be compiled. */
export function malformed(/** @type {string} */ message, /** @type {number} */ line, /** @type {number} */ column) {
  return stringify({ threw: { message, stack: `    at rules.js:${line}:${column}` }, lines: [] });
}

/**
 * Gives the function that answers calls. A request is a line of JSON, and then a board.
 * @param {{ default?: unknown }} module
 */
export function serve(module) {
  const calls = callsOf(module.default);
  return (/** @type {string} */ request) => {
    const end = request.indexOf('\n');
    const call = parse(request.slice(0, end));
    try {
      const answer = calls[call.name](call, request.slice(end + 1));
      return `{"answer":${answer},"lines":${stringify(takeLines())}}`;
    } catch (thrown) {
      return threw(thrown);
    }
  };
}
