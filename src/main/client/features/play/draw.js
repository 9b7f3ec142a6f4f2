import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { useAction } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { toast } from '../../core/toasts.js';
import { Icon } from '../../ui/icon.js';
import { NAME, nameOf, withName } from '../../ui/people.js';
import { shieldTaps } from '../../ui/tap-shield.js';
import { opposite } from '../boards/seats.js';

/** @typedef {import('hakem').Game} Game */
/** @typedef {import('hakem').GameEvent} GameEvent */
/** @typedef {import('hakem').Seat} Seat */
/** @typedef {{game: Game, seat: Seat, update: (game: Game) => void}} Props */

/** The event that ended the latest offer, unless the viewer has moved since. @param {GameEvent[]} events @param {Seat} seat */
function endOfOffer(events, seat) {
  let offerer, end;
  for (const event of events) {
    if (event.action === 'offer') [offerer, end] = [event.seat, undefined];
    else if (event.kind === 'draw') [offerer, end] = [undefined, event];
    else if (event.kind === 'move' && offerer && event.seat !== offerer) [offerer, end] = [undefined, event];
    else if (event.kind === 'move' && event.seat === seat) end = undefined;
  }
  return end;
}

/** Nothing for the viewer's own answer. @param {GameEvent} end @param {Game} game @param {Seat} seat */
function endInWords({ kind, action, seat: by }, game, seat) {
  if (by === seat) return kind === 'move' && t('You played on, so the draw offer lapsed.');
  const who = nameOf(game.seats[opposite(seat)]);
  if (action === 'reject') return t('{who} declined the draw.', { who });
  if (action === 'cancel') return t('{who} withdrew the draw offer.', { who });
  return t('{who} played on, so your draw offer lapsed.', { who });
}

/** Makes and withdraws the viewer's offer, and tells what became of anyone's. @param {Props & {events: GameEvent[]}} props */
export function DrawButton({ game, events, seat, update }) {
  const { run, busy } = useAction();
  const end = endOfOffer(events, seat);
  useEffect(() => {
    const text = end && endInWords(end, game, seat);
    if (text) toast({ text });
  }, [end?.version]);

  /** @param {'offer' | 'cancel'} action */
  async function send(action) {
    const after = await hakem.draw(game.id, action);
    update(after);
    if (action === 'offer' && !after.drawOffer && after.version === game.version) {
      toast({ text: t('No offer was made: you have offered three since the last move.') });
    }
  }
  const mine = game.drawOffer === seat;
  return html`<div class=${mine ? 'offer own' : undefined}>
    <span role="status">${mine && t('You offered a draw.')}</span>
    <button
      class="button small"
      disabled=${Boolean(game.drawOffer) && !mine}
      aria-busy=${busy}
      onClick=${() => run(() => send(mine ? 'cancel' : 'offer'))}
    >
      ${mine ? t('Withdraw [an offer]') : html`<${Icon} name="equal" />${t('Offer a draw')}`}
    </button>
  </div>`;
}

/** The opponent's offer. It lies over the heading, where it moves nothing and no thumb is at play. @param {Props} props */
export function DrawOffer({ game, seat, update }) {
  const { run, busy } = useAction();
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  const who = nameOf(game.seats[opposite(seat)]);
  useLayoutEffect(() => {
    shieldTaps(panel.current);
    if ((panel.current?.getBoundingClientRect().top ?? 0) >= 0) return;
    toast({ text: t('{who} offers a draw. Answer above the board.', { who }) });
  }, []);
  /** @type {(action: 'accept' | 'reject', look: string, label: string) => import('preact').VNode} */
  const answer = (action, look, label) =>
    html`<button
      class=${look}
      aria-busy=${busy}
      onClick=${() => run(() => hakem.draw(game.id, action).then(update))}
    >
      ${label}
    </button>`;
  return html`<div class="offer incoming" ref=${panel}>
    <span>${withName(t('{name} offers a draw.', { name: NAME }), who)}</span>
    ${[answer('accept', 'button small primary', t('Accept')), answer('reject', 'button small', t('Decline'))]}
  </div>`;
}
