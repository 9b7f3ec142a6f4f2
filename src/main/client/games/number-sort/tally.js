import { html } from '../../core/html.js';
import { count, t } from '../../core/language.js';
import { SeatTag } from '../../features/boards/seats.js';
import { hasSolved } from './ranking.js';

/**
 * Whose board it is, and how far along.
 * @param {{game: import('hakem').Game, seat: import('hakem').Seat, you: boolean,
 *   board: {pieceCount: number, bestPieceCount: number, moves: number, stuck: boolean}}} props
 */
export function Tally({ game, seat, you, board }) {
  const { targetPieceCount, level } = game.state;
  const notes = [
    count(board.moves, 'move', 'hamle'),
    you && level?.par && t(`par ${level.par}`, `en kısa ${level.par}`),
    board.bestPieceCount < board.pieceCount && t(`best ${board.bestPieceCount}`, `en az ${board.bestPieceCount} taş`),
    !you && board.stuck && !hasSolved(game, seat) && !game.result && t('stuck', 'tıkandı'),
  ];
  return html`<div class="tally">
    <${SeatTag} game=${game} seat=${seat} you=${you}>${notes.filter(Boolean).join(' · ')}<//>
    <p class="counter" aria-live=${you ? 'polite' : undefined} aria-atomic="true">
      ${t('Pieces', 'Taşlar')}: <b>${board.pieceCount}</b>${
        targetPieceCount === null
          ? html` <small>${t('goal: one a tube', 'hedef: her tüpte bir')}</small>`
          : `/${targetPieceCount}`
      }
    </p>
  </div>`;
}
