import { address } from '../../core/router.js';
import { hakem } from '../../core/session.js';
import { store } from '../../core/store.js';

/** @typedef {import('hakem').Game} Game */

/** The games in which others wait for this player. */
export const myTurns = store(/** @type {Game[]} */ ([]));

/** @param {{id: string | null}} game */
export const isOnShow = ({ id }) => address.get().pathname === `/games/${id}`;

let asked = 0;

/** A failure means that the connection has gone, and this runs when it is back. */
export async function refreshTurns() {
  const own = ++asked;
  const games = hakem.player
    ? await hakem.all((page) => hakem.games({ ...page, player: 'me', myTurn: true })).catch(myTurns.get)
    : [];
  // Nobody waits in a solo game, or in a race.
  if (own === asked) myTurns.set(games.filter((game) => game.seats.guest && (game.toAct?.length === 1 || game.slow)));
}

export function followTurns() {
  hakem.on('turn', ({ gameId }) => isOnShow({ id: gameId }) || refreshTurns());
  hakem.on('connection', (state) => state === 'open' && refreshTurns());
  hakem.on('session', (session) => session || refreshTurns());
  hakem.on('notice', ({ kind, gameId }) => {
    if (kind === 'game_over' && myTurns.get().some(({ id }) => id === gameId)) refreshTurns();
  });
  // No notice tells of the player's own move on another device, or of a turn that timed out.
  const check = () => myTurns.get().length > 0 && refreshTurns();
  document.addEventListener('visibilitychange', check);
  setInterval(check, 60_000);
}
