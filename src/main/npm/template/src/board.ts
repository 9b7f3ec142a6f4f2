import type { ViewOf } from 'hakem/board';
import rules, { mark } from './rules.js';

export function render({ root, game, seat, playing, pending, play, t }: ViewOf<typeof rules>) {
  // The rules show a move at once, while the server is still judging it.
  const board = structuredClone(game.state.board);
  for (const move of pending) mark(board, seat!, move);
  const myTurn = playing && pending.length === 0;

  // The buttons are made once, so that the keyboard's focus stays.
  const size = board.rows.length;
  if (!root.firstChild) root.append(...board.rows.flat().map(() => document.createElement('button')));
  root.style.setProperty('--size', `${size}`);
  root.querySelectorAll('button').forEach((button, index) => {
    const move = { row: Math.floor(index / size), column: index % size };
    const owner = board.rows[move.row][move.column];
    const legal = myTurn && game.state.legalMoves.some(({ row, column }) => row === move.row && column === move.column);
    button.textContent = owner ? t(`mark.${owner}`) : '';
    button.className = owner ?? '';
    button.ariaLabel = `${t('cell', { row: move.row + 1, column: move.column + 1 })}: ${button.textContent || t('free')}`;
    button.ariaDisabled = String(!legal);
    button.onclick = () => legal && play(move);
  });
}
