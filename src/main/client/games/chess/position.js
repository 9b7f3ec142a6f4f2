/** @typedef {Map<string, string>} Position FEN letters by square, such as `e1` to `K`. */

export const FILES = 'abcdefgh';

/** @param {string} piece */
export const isWhite = (piece) => piece < 'a';

/** @param {string} fen @returns {Position} */
export function readFen(fen) {
  const ranks = fen
    .split(' ')[0]
    .replace(/\d/g, (gap) => '.'.repeat(Number(gap)))
    .split('/');
  /** @type {Position} */
  const position = new Map();
  ranks.forEach((rank, row) =>
    [...rank].forEach((piece, file) => piece === '.' || position.set(FILES[file] + (8 - row), piece)),
  );
  return position;
}

/**
 * The position after a move that the server listed as legal, to show until it answers.
 * @param {Position} position @param {{from: string, to: string, promotion?: string}} move
 */
export function after(position, { from, to, promotion }) {
  const next = new Map(position);
  const piece = position.get(from);
  if (!piece) return next;
  const across = FILES.indexOf(to[0]) - FILES.indexOf(from[0]);
  const enPassant = /p/i.test(piece) && across !== 0 && !position.has(to);
  if (enPassant) next.delete(to[0] + from[1]);
  if (/k/i.test(piece) && Math.abs(across) === 2) {
    next.delete((across > 0 ? 'h' : 'a') + from[1]);
    next.set((across > 0 ? 'f' : 'd') + from[1], isWhite(piece) ? 'R' : 'r');
  }
  next.delete(from);
  return next.set(to, promotion ? (isWhite(piece) ? promotion.toUpperCase() : promotion) : piece);
}

/** Where a piece that is put on a square is meant to go: a king on its own rook means to castle.
 * @param {Position} position @param {string | null} from @param {string} to */
export function meant(position, from, to) {
  const pair = `${position.get(from ?? '')}${position.get(to)}`;
  if (from !== `e${to[1]}` || !['KR', 'kr'].includes(pair)) return to;
  return { a: `c${to[1]}`, h: `g${to[1]}` }[to[0]] ?? to;
}
