import { useState } from 'preact/hooks';
import { useAction } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { Dismiss } from '../../ui/toasts.js';
import { boardOf } from '../boards/boards.js';
import { NoticeActions, NoticeWords } from '../notices/parts.js';
import { acceptOffer, declineOffer, useOffers } from './rematch.js';

/** More would cover the page, and the inbox has them all. */
const OFFERS_SHOWN = 2;

/** @param {{notice: import('hakem').Notice}} props */
export function OfferActions({ notice }) {
  const { run, busy } = useAction();
  if (!useOffers().some(({ id }) => id === notice.id)) return null;
  return html`<button class="button gold small" aria-busy=${busy} onClick=${() => run(() => acceptOffer(notice))}>${t('Accept')}</button>
    <button class="button small decline" aria-busy=${busy} onClick=${() => run(() => declineOffer(notice))}>${t('Decline')}</button>`;
}

/** @param {{path: string}} props */
export function OfferNotices({ path }) {
  const [dismissed, setDismissed] = useState(/** @type {number[]} */ ([]));
  // The inbox, the result of the last game and the room itself have buttons of their own.
  const offers = useOffers().filter(
    ({ id, gameId, rematchOf }) =>
      !dismissed.includes(id) && !['/notices', `/games/${gameId}`, `/games/${rematchOf}`].includes(path),
  );
  return html`${offers.slice(0, OFFERS_SHOWN).map(
    (offer) => html`<div class="toast offer" key=${offer.id}>
      <span><${NoticeWords} notice=${offer} /><small>${boardOf(String(offer.gameType)).name()}</small></span>
      <${NoticeActions} notice=${offer} />
      <${Dismiss} onClick=${() => setDismissed([...dismissed, offer.id])} />
    </div>`,
  )}`;
}
