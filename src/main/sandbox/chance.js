// Stored games replay through these numbers, so the same key must give the same ones for ever.

const SIGMA = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];

/** ChaCha20's columns, then its diagonals. */
const QUARTERS = [
  [0, 4, 8, 12],
  [1, 5, 9, 13],
  [2, 6, 10, 14],
  [3, 7, 11, 15],
  [0, 5, 10, 15],
  [1, 6, 11, 12],
  [2, 7, 8, 13],
  [3, 4, 9, 14],
];

/** @type {(word: number, by: number) => number} */
const rotate = (word, by) => (word << by) | (word >>> (32 - by));

/**
 * One block of ChaCha20, so that the cards which a player sees tell nothing of the others.
 * @param {number[]} key eight words
 * @param {number} counter
 */
function block(key, counter) {
  const start = [...SIGMA, ...key, counter, 0, 0, 0];
  const x = [...start];
  for (let round = 0; round < 10; round++) {
    for (const [a, b, c, d] of QUARTERS) {
      x[d] = rotate(x[d] ^ (x[a] = (x[a] + x[b]) | 0), 16);
      x[b] = rotate(x[b] ^ (x[c] = (x[c] + x[d]) | 0), 12);
      x[d] = rotate(x[d] ^ (x[a] = (x[a] + x[b]) | 0), 8);
      x[b] = rotate(x[b] ^ (x[c] = (x[c] + x[d]) | 0), 7);
    }
  }
  return x.map((word, i) => (word + start[i]) >>> 0);
}

const NO_KEY = [0, 0, 0, 0, 0, 0, 0, 0];

let key = NO_KEY;
let blocks = 0;
/** @type {number[]} */
let words = [];
let used = 0;

/** Starts the stream again. A function that is given no chance always draws the same numbers. */
export function reseed(/** @type {number[] | null | undefined} */ next) {
  key = next ?? NO_KEY;
  blocks = used = 0;
  words = [];
}

export function word() {
  if (used === words.length) {
    words = block(key, blocks++);
    used = 0;
  }
  return words[used++];
}

/** From 0 up to, but not including, 1. */
export const fraction = () => ((word() >>> 5) * 2 ** 26 + (word() >>> 6)) / 2 ** 53;

/** @param {number} bound */
function below(bound) {
  if (!Number.isSafeInteger(bound) || bound < 1) {
    throw new RangeError(`chance.below needs a whole number from 1, not ${bound}`);
  }
  return Math.floor(fraction() * bound);
}

export const chance = Object.freeze({
  below,

  /** @type {<T>(choices: T[]) => T} */
  pick(choices) {
    if (!choices.length) throw new RangeError('chance.pick needs a list with something in it');
    return choices[below(choices.length)];
  },

  /** @type {<T>(items: Iterable<T>) => T[]} */
  shuffled(items) {
    const copy = [...items];
    for (let i = copy.length - 1; i > 0; i--) {
      const other = below(i + 1);
      [copy[i], copy[other]] = [copy[other], copy[i]];
    }
    return copy;
  },
});
