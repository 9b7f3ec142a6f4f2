// The server judges. This copy of the rules only lets a move show before its answer arrives.

/** @typedef {number[][]} Tubes Each from bottom to top. */
/** @typedef {{from: number, to: number}} Move */

/** @param {Tubes} tubes @param {number[]} capacities @param {Move} move */
export function refusal(tubes, capacities, { from, to }) {
  if (from === to) return 'same_tube';
  const piece = tubes[from].at(-1);
  if (piece === undefined) return 'empty_tube';
  if (tubes[to].length >= capacities[to]) return 'tube_full';
  return piece > (tubes[to].at(-1) ?? Infinity) ? 'piece_too_large' : null;
}

/** @param {Tubes} tubes @param {Move} move a legal one */
export function moved(tubes, { from, to }) {
  const next = tubes.map((tube) => [...tube]);
  const merges = [];
  let piece = /** @type {number} */ (next[from].pop());
  while (next[to].at(-1) === piece) {
    next[to].pop();
    merges.push((piece *= 2));
  }
  next[to].push(piece);
  return { tubes: next, merges };
}

/** @param {Tubes} tubes @param {number[]} capacities */
const legalMoves = (tubes, capacities) =>
  tubes.flatMap((_, from) => tubes.map((__, to) => ({ from, to }))).filter((move) => !refusal(tubes, capacities, move));

/** The one move that leads from a position to another, if there is one.
 * @param {Tubes} before @param {Tubes} after @param {number[]} capacities */
export function moveBetween(before, after, capacities) {
  const wanted = JSON.stringify(after);
  return legalMoves(before, capacities).find((move) => JSON.stringify(moved(before, move).tubes) === wanted);
}

/** @param {Tubes} tubes @param {number | null} target null for one piece to a tube */
export const isSolved = (tubes, target) =>
  target === null ? tubes.every((tube) => tube.length <= 1) : tubes.flat().length <= target;

/**
 * A board with the moves that are still on their way played on it.
 * @param {{tubes: Tubes, moves: number, earlier?: Tubes[]}} board with the positions that undos lead back to
 * @param {number[]} capacities @param {Tubes | undefined} start
 * @param {(Move | {restart: true} | {undo: true})[]} pending
 */
export function foreseen(board, capacities, start, pending) {
  let { tubes } = board;
  let earlier = [...(board.earlier ?? [])];
  for (const move of pending) {
    if ('restart' in move) [tubes, earlier] = [start ?? tubes, []];
    else if ('undo' in move) tubes = earlier.pop() ?? tubes;
    else if (!refusal(tubes, capacities, move)) {
      earlier.push(tubes);
      ({ tubes } = moved(tubes, move));
    }
  }
  const stuck = legalMoves(tubes, capacities).length === 0;
  return { ...board, tubes, earlier, pieceCount: tubes.flat().length, moves: board.moves + pending.length, stuck };
}
