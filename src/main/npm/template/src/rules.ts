import { defineRules, type Seat } from 'hakem/rules';

export const SIZE = 3;
export const LINE = 3;

/** Row by row, the seat that has taken each cell. */
export type Board = { rows: (Seat | null)[][] };
export type Move = { row: number; column: number };

export const empty = (): Board => ({ rows: Array.from({ length: SIZE }, () => Array(SIZE).fill(null)) });

export function mark(board: Board, seat: Seat, { row, column }: Move) {
  board.rows[row][column] = seat;
}

const cells = ({ rows }: Board) => rows.flatMap((line, row) => line.map((owner, column) => ({ row, column, owner })));

function hasLine(board: Board, seat: Seat) {
  const run = (row: number, column: number, down: number, right: number): number =>
    board.rows[row]?.[column] === seat ? 1 + run(row + down, column + right, down, right) : 0;
  return cells(board).some(({ row, column }) =>
    [run(row, column, 0, 1), run(row, column, 1, 0), run(row, column, 1, 1), run(row, column, 1, -1)].includes(LINE),
  );
}

export default defineRules({
  id: 'my-game',
  name: 'My Game',
  playerCounts: [2],

  setUp: () => empty(),

  legalMoves: ({ board }) => cells(board).flatMap(({ row, column, owner }) => (owner ? [] : [{ row, column }])),

  play: ({ board, seat, move }) => mark(board, seat, move),

  ending({ board, seats }) {
    const winner = seats.find((seat) => hasLine(board, seat));
    if (winner) return { winner, reason: 'line' };
    return cells(board).every(({ owner }) => owner) ? { draw: true, reason: 'full' } : null;
  },
});
