import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { useNow } from '../hooks.js';
import { address, go, parameter } from '../router.js';
import { hakem } from '../session.js';
import { store } from '../store.js';

/** @typedef {import('../../hakem.js').Tournament} Tournament */

/** A phone goes to the table this long before the start. Until then it shows the standings. */
const AT_THE_TABLE_MS = 4000;

/** The id of the tournament whose page, or one of whose finished games, is on show. */
export const tournamentOnShow = store(/** @type {string | null} */ (null));

/** A path with the invite that let the viewer in, which is the same for a tournament and its games. @param {string} path @param {string | null} invite */
export const invited = (path, invite = parameter('invite')) =>
  invite ? `${path}?invite=${encodeURIComponent(invite)}` : path;

/** @param {string} id @param {Pick<typeof hakem, 'tournaments'>} [client] */
export function useTournament(id, client = hakem) {
  const [tournament, update] = useState(/** @type {Tournament | null} */ (null));
  const [error, onError] = useState(/** @type {import('../../hakem.js').HakemError | null} */ (null));
  /** @param {Tournament} next */
  const show = (next) =>
    update({
      ...next,
      entrants: next.entrants.map((each) => ({ ...each, player: { ...each.player, tag: each.tag } })),
    });
  useLayoutEffect(() => client.tournaments.subscribe(id, show, { invite: parameter('invite'), onError }), [id]);
  return { tournament, error };
}

/** The signed-in player's match in the current round. @param {Tournament} tournament */
export const myMatch = ({ matches, round }) =>
  matches.find((match) => match.round === round && match.players.includes(hakem.player?.id ?? ''));

/** Takes an entrant to their game when its time comes, also after a sleep or a reload. @param {Tournament | null} tournament @param {boolean} free whether they may be moved */
export function useNextGame(tournament, free) {
  const entered = tournament?.entrants.some(({ player, withdrawn }) => player.id === hakem.player?.id && !withdrawn);
  const match = free && entered && tournament?.status === 'active' ? myMatch(tournament) : undefined;
  const gameId = match && !match.done && match.gameIds.at(-1);
  const due = useNow(gameId ? 250 : null) > Date.parse(match?.startsAt ?? '') - AT_THE_TABLE_MS;
  useLayoutEffect(() => {
    tournamentOnShow.set(free ? (tournament?.id ?? null) : null);
    return () => tournamentOnShow.set(null);
  }, [tournament?.id, free]);
  useEffect(() => {
    if (gameId && due && address.get().pathname !== `/games/${gameId}`)
      go(invited(`/games/${gameId}`, tournament?.invite ?? null), { replace: true });
  }, [gameId, due]);
}
