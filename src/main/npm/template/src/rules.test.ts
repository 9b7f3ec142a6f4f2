import assert from 'node:assert/strict';
import { test } from 'node:test';
import rules, { type Board, empty, LINE, mark } from './rules.js';

const ending = (board: Board) => rules.ending({ board, seats: ['host', 'guest'] });

test('a diagonal wins once it is long enough', () => {
  const board = empty();
  for (let step = 0; step < LINE; step++) {
    assert.equal(ending(board), null);
    mark(board, 'guest', { row: step, column: step });
  }
  assert.deepEqual(ending(board), { winner: 'guest', reason: 'line' });
});
