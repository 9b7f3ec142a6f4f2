import { useState } from 'preact/hooks';
import { useAction } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { nameOf } from '../../ui/people.js';
import { Dismiss } from '../../ui/toasts.js';
import { boardOf } from '../boards/boards.js';
import { acceptRematch, rematchOffers } from './rematch.js';

/** @param {{offer: import('hakem').Game, path: string}} props */
function OfferNotice({ offer, path }) {
  const [dismissed, setDismissed] = useState(false);
  const { run, busy } = useAction();
  // The result of the last game, and the room itself, have buttons of their own.
  if (dismissed || [offer.id, offer.rematchOf].some((id) => path === `/games/${id}`)) return null;
  return html`<div class="toast">
    <span>
      <b><bdi>${nameOf(offer.seats.host)}</bdi>${t(' wants a rematch', ' rövanş istiyor')}</b>
      <small>${boardOf(offer.gameType).name()}</small>
    </span>
    <button class="button gold small" aria-busy=${busy} onClick=${() => run(() => acceptRematch(offer))}>
      ${t('Accept', 'Kabul et')}
    </button>
    <${Dismiss} onClick=${() => setDismissed(true)} />
  </div>`;
}

/** @param {{path: string}} props */
export function OfferNotices({ path }) {
  return html`${rematchOffers.use().map((offer) => html`<${OfferNotice} key=${offer.id} offer=${offer} path=${path} />`)}`;
}
