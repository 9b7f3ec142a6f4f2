/**
 * Number Sort's rules, for the peer.
 *
 * @typedef {{targetPieceCount: number, tubes: {capacity: number, initialPieces: number[]}[]}} Level
 * @typedef {{tubes: number[][], pieceCount: number, bestPieceCount: number, moves: number, stuck: boolean}} Board
 * @typedef {{from: number, to: number}} Move
 */

/**
 * @param {Level} level
 * @returns {Board}
 */
export function startingBoard(level) {
  const tubes = level.tubes.map((tube) => tube.initialPieces);
  const pieceCount = tubes.flat().length;
  return { tubes, pieceCount, bestPieceCount: pieceCount, moves: 0, stuck: false };
}

/**
 * @param {Level} level
 * @param {number[][]} tubes
 * @param {number} from
 * @param {number} to
 * @returns {string | null} why the move is illegal, if it is
 */
export function refusal(level, tubes, from, to) {
  if (!Number.isInteger(from) || !Number.isInteger(to) || !tubes[from] || !tubes[to]) return 'no_such_tube';
  if (from === to) return 'same_tube';
  const source = tubes[from];
  const target = tubes[to];
  if (source.length === 0) return 'empty_tube';
  if (target.length >= level.tubes[to].capacity) return 'tube_full';
  return target.length > 0 && target[target.length - 1] < source[source.length - 1] ? 'piece_too_large' : null;
}

/**
 * Plays a legal move. The old board is left as it was, in case the move can't be stored.
 *
 * @param {Level} level
 * @param {Board} board
 * @param {Move} move
 * @returns {{board: Board, merges: number[]}}
 */
export function play(level, board, { from, to }) {
  const tubes = board.tubes.slice();
  let piece = tubes[from][tubes[from].length - 1];
  tubes[from] = tubes[from].slice(0, -1);
  const target = (tubes[to] = tubes[to].slice());
  const merges = [];
  while (target.length > 0 && target[target.length - 1] === piece) {
    target.pop();
    piece *= 2;
    merges.push(piece);
  }
  target.push(piece);
  const pieceCount = board.pieceCount - merges.length;
  const bestPieceCount = Math.min(pieceCount, board.bestPieceCount);
  const stuck = !tubes.some((_, a) => tubes.some((_, b) => refusal(level, tubes, a, b) === null));
  return { board: { tubes, pieceCount, bestPieceCount, moves: board.moves + 1, stuck }, merges };
}
