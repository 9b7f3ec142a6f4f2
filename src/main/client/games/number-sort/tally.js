import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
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
    t('{n} {n|one:move|moves}', { n: board.moves }),
    you && level?.par && t('par {par}', { par: level.par }),
    board.bestPieceCount < board.pieceCount && t('best {n}', { n: board.bestPieceCount }),
    !you && board.stuck && !hasSolved(game, seat) && !game.result && t('stuck'),
  ];
  return html`<div class="tally">
    <${SeatTag} game=${game} seat=${seat} you=${you}>${notes.filter(Boolean).join(' · ')}<//>
    <p class="counter" aria-live=${you ? 'polite' : undefined} aria-atomic="true">
      ${t('Pieces')}: <b>${board.pieceCount}</b>${
        targetPieceCount === null ? html` <small>${t('goal: one a tube')}</small>` : `/${targetPieceCount}`
      }
    </p>
  </div>`;
}
