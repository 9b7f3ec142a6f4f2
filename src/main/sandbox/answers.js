// Checks what the rules return, so that a mistake is named where it is made.

const { stringify } = JSON;

/** Text that can be stored: no control characters, and no half of a pair. */
const REASON = /^[ -~\u00a0-\ud7ff\ue000-\u{10ffff}]{1,100}$/u;

/** A mistake that has no line of its own in the rules. */
export class WrongAnswer extends Error {}

/** @type {(name: string, wanted: string, got: unknown) => never} */
export function wrong(name, wanted, got) {
  const shown = got instanceof Promise ? "a promise: rules can't be async" : String(stringify(got)).slice(0, 200);
  throw new WrongAnswer(`${name} must return ${wanted}, but returned ${shown}`);
}

/** @type {(name: string, value: unknown) => string} */
export function json(name, value) {
  return (value instanceof Promise ? undefined : stringify(value)) ?? wrong(name, 'JSON', value);
}

/** @type {(value: unknown) => boolean} */
export const isObject = (value) =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Promise);

/** @type {(name: string, move: unknown) => string} */
export const moveJson = (name, move) =>
  isObject(move) ? json(name, move) : wrong(name, 'a move, which is an object', move);

/** @type {(moves: unknown) => string} */
export const movesJson = (moves) =>
  Array.isArray(moves) && moves.every(isObject)
    ? json('legalMoves', moves)
    : wrong('legalMoves', 'a list of objects, such as [{ take: 1 }]', moves);

/** @type {(named: unknown, seats: string[]) => named is string[]} */
export const areSeats = (named, seats) => Array.isArray(named) && named.every((seat) => seats.includes(seat));

/** @type {(reason: unknown) => reason is string} */
export const isReason = (reason) => typeof reason === 'string' && REASON.test(reason);

/** @type {(ending: any) => unknown} */
function placesOf(ending) {
  if (ending.winner !== undefined && ending.winner !== null) return [[ending.winner]];
  if (ending.winners) return [ending.winners];
  if (ending.draw === true) return [];
  if (!isObject(ending.scores)) return ending.places;
  /** @type {number[]} */
  const scores = Object.values(ending.scores);
  if (!scores.every(Number.isFinite)) return null;
  return [...new Set(scores)]
    .sort((a, b) => b - a)
    .map((score) => Object.keys(ending.scores).filter((seat) => ending.scores[seat] === score));
}

/**
 * Any of the ways to end, as places with the best first. There are none in a draw, and an empty one where all lose.
 * @type {(ending: any, seats: string[]) => { places: string[][], reason: string } | null}
 */
export function asPlaces(ending, seats) {
  if (!ending) return null;
  const places = isObject(ending) ? placesOf(ending) : null;
  if (!Array.isArray(places) || !places.every((place) => areSeats(place, seats))) {
    return wrong('ending', `null, or winner, winners, draw, places or scores for the seats ${seats.join(', ')}`, ending);
  }
  if (!isReason(ending.reason)) return wrong('ending', 'a reason of 1 to 100 characters', ending);
  const taken = places.filter((place) => place.length);
  return { places: taken.length || !places.length ? taken : [[]], reason: ending.reason };
}
