import { t } from '../language.js';
import { nameOf } from '../parts/people.js';
import { complain, toast } from '../parts/toasts.js';
import { address, go } from '../router.js';
import { hakem } from '../session.js';
import { store } from '../store.js';

/** The games whose opponent has offered another. */
export const rematchOffers = store(/** @type {string[]} */ ([]));

/** @param {string} gameId the game that has ended */
export async function playAgain(gameId) {
  go(`/games/${(await hakem.rematch(gameId)).id}`);
}

/** An offer shows in the result of its game, and as a notice on any other page. */
export function listenForRematches() {
  hakem.on('rematch', ({ rematchOf, seats, status }) => {
    if (!rematchOf || status !== 'waiting' || seats.host?.id === hakem.player?.id) return;
    rematchOffers.set([...rematchOffers.get(), rematchOf]);
    if (address.get().pathname === `/games/${rematchOf}`) return;
    toast({
      text: t(`${nameOf(seats.host)} wants a rematch`, `${nameOf(seats.host)} rövanş istiyor`),
      action: { label: t('Accept', 'Kabul et'), run: () => playAgain(rematchOf).catch(complain) },
    });
  });
}
