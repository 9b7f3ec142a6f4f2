import { t } from '../../core/language.js';
import { address, go } from '../../core/router.js';
import { hakem } from '../../core/session.js';
import { store } from '../../core/store.js';
import { toast } from '../../core/toasts.js';
import { nameOf } from '../../ui/people.js';

/** @typedef {import('hakem').Game} Game */

/** The rematches that wait for this player's answer. */
export const rematchOffers = store(/** @type {Game[]} */ ([]));

/** A larger room goes on waiting for the others once this player has answered. @param {string} id */
export const forgetOffer = (id) => rematchOffers.set(rematchOffers.get().filter((each) => each.id !== id));

/** @param {string} gameId the game that has ended */
export async function playAgain(gameId) {
  await hakem.rematch(gameId, { again: true }).then(({ id }) => go(`/games/${id}`), watchIfLeftOut);
}

/** @param {import('hakem').HakemError} error */
function watchIfLeftOut(error) {
  if (error.code !== 'game_full' || !error.details.gameId) throw error;
  go(`/games/${error.details.gameId}`);
  toast({
    text: t('The rematch started without you, so you are watching.', 'Rövanş siz olmadan başladı; izliyorsunuz.'),
  });
}

/** By joining, so that accepting one that was just withdrawn doesn't make an offer instead. @param {Game} offer */
export async function acceptRematch(offer) {
  try {
    go(`/games/${(await hakem.join(offer.id)).id}`);
    forgetOffer(offer.id);
  } catch (thrown) {
    const error = /** @type {import('hakem').HakemError} */ (thrown);
    if (error.code === 'invalid_status_transition') return ended(offer);
    watchIfLeftOut(error);
    forgetOffer(offer.id);
  }
}

/** @param {Game} offer */
function ended({ id, seats, startedAt }) {
  forgetOffer(id);
  if (startedAt || address.get().pathname === `/games/${id}`) return;
  const name = nameOf(seats.host);
  toast({
    text: t(`${name}’s rematch offer no longer stands.`, `${name} adlı oyuncunun rövanş önerisi artık geçerli değil.`),
  });
}

export function followRematches() {
  let playerId = hakem.player?.id;
  hakem.on('session', (session) => {
    if (session?.player.id !== playerId) rematchOffers.set([]);
    playerId = session?.player.id;
  });
  hakem.on('rematch', (offer) => rematchOffers.set([...rematchOffers.get(), offer]));
  hakem.on('rematch_ended', ended);
}
