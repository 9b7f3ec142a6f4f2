import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { boardOf } from '../boards/boards.js';

/**
 * Says what a TurnBasedGame's stand-in played for the viewer. It stays until they move, since they weren't looking.
 * @param {{game: import('hakem').Game, events: import('hakem').GameEvent[], seat: import('hakem').Seat}} props
 */
export function StandInNotice({ game, events, seat }) {
  const last = events.findLast((event) =>
    event.kind === 'timeout' ? event.effect?.seat === seat : event.kind === 'move' && event.seat === seat,
  );
  if (last?.kind !== 'timeout' || !last.effect.move) return null;
  const move = boardOf(game).describe({ ...last, kind: 'move', seat, move: last.effect.move, effect: null });
  return html`<div class="offer incoming stood-in">
    <span>${t('Time ran out. Played for you: {move}', { move })}</span>
  </div>`;
}
