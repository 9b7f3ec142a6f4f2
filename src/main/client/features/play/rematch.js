import { t } from '../../core/language.js';
import { go } from '../../core/router.js';
import { hakem } from '../../core/session.js';
import { store } from '../../core/store.js';
import { toast } from '../../core/toasts.js';
import { nameOf } from '../../ui/people.js';
import { inbox } from '../notices/inbox.js';
import { wordsFor } from '../notices/words.js';
import { isOnShow } from './turns.js';

/** @typedef {import('hakem').Notice} Notice */

/** The games whose offers this page has answered. A larger room goes on waiting for the others. */
const answered = store(/** @type {(string | null)[]} */ ([]));

/** @param {string | null} gameId */
export const forgetOffer = (gameId) => answered.set([...answered.get(), gameId]);

/** A hook: the challenges and rematches that wait for this player's answer, newest first. */
export function useOffers() {
  const done = answered.use();
  return inbox
    .use()
    .filter(({ kind, open, gameId }) => open && ['challenge', 'rematch'].includes(kind) && !done.includes(gameId));
}

/** @param {string} gameId the game that has ended */
export async function playAgain(gameId) {
  await hakem.rematch(gameId, { again: true }).then(({ id }) => go(`/games/${id}`), watchIfLeftOut);
}

/** @param {import('hakem').HakemError} error */
function watchIfLeftOut(error) {
  if (error.code !== 'game_full' || !error.details.gameId) throw error;
  go(`/games/${error.details.gameId}`);
  toast({ text: t('The rematch started without you, so you are watching.') });
}

/** By joining, so that accepting a rematch that was just withdrawn doesn't make an offer instead. @param {Notice} offer */
export async function acceptOffer(offer) {
  try {
    go(`/games/${(await hakem.join(String(offer.gameId))).id}`);
  } catch (thrown) {
    const error = /** @type {import('hakem').HakemError} */ (thrown);
    if (error.code === 'invalid_status_transition') sayEnded({ ...offer, kind: `${offer.kind}_ended` });
    else watchIfLeftOut(error);
  }
  forgetOffer(offer.gameId);
}

/** @param {Notice} offer */
export async function declineOffer({ gameId }) {
  await hakem.decline(String(gameId));
  forgetOffer(gameId);
}

/** @param {Notice} notice */
const sayEnded = (notice) => toast({ text: `${wordsFor(notice, t, nameOf(notice.from))}.` });

export function followOffers() {
  hakem.on('session', (session) => session || answered.set([]));
  hakem.on('notice', (notice) => {
    // One that ends with no reason has started without the player.
    const withdrawn = notice.kind.endsWith('_ended') && notice.reason && notice.reason !== 'declined';
    if (withdrawn && !isOnShow({ id: notice.gameId })) sayEnded(notice);
  });
}
