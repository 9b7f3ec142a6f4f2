// Puts what went wrong in a bundle at the author's own file and line.
import { originalPositionFor, sourceContentFor, TraceMap } from '@jridgewell/trace-mapping';
import path from 'node:path';

/** @typedef {{seat?: string, move?: object, bot?: string, resign?: true, timeout?: true}} Step */
/**
 * @typedef {object} Problem as the server reports it
 * @property {string} kind
 * @property {string} message
 * @property {string | null} [stack]
 * @property {number | null} [seed]
 * @property {number | null} [players]
 * @property {Step[] | null} [steps]
 */
/** @typedef {Pick<import('./build.js').Built, 'maps' | 'folder'>} Maps */

const TITLES = new Map([
  ['package', 'The package can’t be used'],
  ['load', 'The rules can’t be loaded'],
  ['throw', 'The rules threw'],
  ['endless', 'A game never ends'],
  ['replay', 'A replay differs'],
  ['leak', 'A secret leaks'],
  ['board', 'The board threw'],
]);

/** A place in a bundle, with the address that a browser puts before it. */
const PLACE = /[^\s(]*\b(rules\.js|board\.js):(\d+):(\d+)/;

/** @param {Maps} built @param {string} text */
function origin({ maps, folder }, text) {
  const [, bundle, line, column] = PLACE.exec(text) ?? [];
  if (!maps[bundle] || Number(line) < 1) return null;
  const map = new TraceMap(maps[bundle]);
  const found = originalPositionFor(map, { line: Number(line), column: Math.max(0, Number(column) - 1) });
  if (found.source === null) return null;
  // The maps are relative to a folder of bundles beside the entry.
  const file = found.source.startsWith('../')
    ? path.relative('', path.join(folder, 'out', found.source))
    : found.source;
  return {
    place: `${file}:${found.line}:${found.column + 1}`,
    code: sourceContentFor(map, found.source)?.split('\n')[found.line - 1]?.trim().slice(0, 200),
  };
}

/** Its title, message and stack, less the frames that are not the author's. @param {Maps} built @param {Problem} problem */
export function explained(built, { kind, message, stack }) {
  const frames = (stack ?? '').split('\n').flatMap((frame) => {
    const found = origin(built, frame);
    const [, inV8, inOthers] = /^\s*at (?:Object\.)?(.+?) \(|^(\w+)@/.exec(frame) ?? [];
    return found ? [{ ...found, name: inV8 ?? inOthers }] : [];
  });
  const lines = frames.map(({ name, place }) => `    at ${name ? `${name} (${place})` : place}`);
  if (frames[0]?.code) lines.splice(1, 0, `        ${frames[0].code}`);
  const mapped = message.replace(new RegExp(PLACE, 'g'), (place) => origin(built, place)?.place ?? place);
  return [TITLES.has(kind) ? `${TITLES.get(kind)}: ${mapped}` : mapped, ...lines].join('\n');
}

/** @param {Step} step */
const inWords = ({ seat, move, resign }) =>
  seat ? `${seat} ${resign ? 'resigns' : JSON.stringify(move)}` : 'time runs out';

/** The steps of a game that never ends are thousands. */
const STEPS_AT_EACH_END = 100;

/** With the game in which it came. @param {Maps} built @param {Problem} problem */
export function reported(built, problem) {
  const steps = (problem.steps ?? []).map((step, index) => `${String(index + 1).padStart(6)}. ${inWords(step)}`);
  const between = steps.length - 2 * STEPS_AT_EACH_END;
  if (between > 1) steps.splice(STEPS_AT_EACH_END, between, `        … and ${between} more …`);
  const { seed, players } = problem;
  const game =
    typeof seed === 'number' ? [`  In the game with seed ${seed}, for ${players}${steps.length ? ':' : '.'}`] : [];
  return [explained(built, problem), ...game, ...steps].join('\n');
}
