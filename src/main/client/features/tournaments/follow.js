import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { useNow } from '../../core/hooks.js';
import { t } from '../../core/language.js';
import { address, go, invited, parameter } from '../../core/router.js';
import { hakem } from '../../core/session.js';
import { keptInTab, store } from '../../core/store.js';

/** @typedef {import('hakem').Tournament} Tournament */

/** A phone goes to the table this long before the start. Until then it shows the standings. */
const AT_THE_TABLE_MS = 4000;

/** The id of the tournament whose page, or one of whose finished games, is on show. */
export const tournamentOnShow = store(/** @type {string | null} */ (null));

/**
 * Puts each tag on its player, where names are drawn. Whoever is disqualified loses their name, which may be why.
 * @template {{player: import('hakem').Named, tag: string | null, disqualified: boolean}} T @param {T} row @returns {T}
 */
const tagged = (row) => ({
  ...row,
  player: row.disqualified ? { id: row.player.id, name: t('Removed player') } : { ...row.player, tag: row.tag },
});

/** @param {string} id @param {'whole' | 'mine'} view @param {Pick<typeof hakem, 'tournaments'>} [client] */
export function useTournament(id, view, client = hakem) {
  const [tournament, update] = useState(/** @type {Tournament | null} */ (null));
  const [error, onError] = useState(/** @type {import('hakem').HakemError | null} */ (null));
  /** @param {Tournament} next */
  const show = (next) =>
    update({ ...next, entrants: next.entrants.map(tagged), opponents: next.opponents?.map(tagged) });
  useLayoutEffect(
    () => client.tournaments.subscribe(id, show, { invite: parameter('invite'), view, onError }),
    [id, view],
  );
  return { tournament, error };
}

/** @param {Tournament} tournament */
export const myEntry = ({ entrants }) => entrants.find(({ player }) => player.id === hakem.player?.id);

/** The signed-in player's match in the current round, or their latest in an arena. @param {Tournament} tournament */
export const myMatch = ({ matches, round }) =>
  matches.findLast((match) => match.round === round && match.players.includes(hakem.player?.id ?? ''));

/** The game that the signed-in player should be at, or soon. @param {Tournament | null} tournament */
export function myGame(tournament) {
  const own = tournament && myEntry(tournament);
  const entered = own && (tournament.format === 'arena' ? !own.disqualified : !own.withdrawn);
  const match = entered && tournament.status === 'active' ? myMatch(tournament) : undefined;
  const id = match && !match.done && match.startsAt && match.gameIds.at(-1);
  return id ? { id, startsAt: Date.parse(match.startsAt ?? '') } : null;
}

/** Whoever has been at a table and walked away meant to, and is not taken there again. @param {string} gameId */
export const noteSeated = (gameId) => keptInTab.set('seated', gameId);

/** Back to the tournament's page, leaving no game for the browser's Back to fall into. @param {string} path */
export const leaveTable = (path) => (history.state?.fromTournament ? history.back() : go(path, { replace: true }));

/** Takes an entrant to their game when its time comes, also after a sleep or a reload. @param {Tournament | null} tournament @param {boolean} free whether they may be moved */
export function useNextGame(tournament, free) {
  const game = free ? myGame(tournament) : null;
  const due = useNow(game ? 250 : null) > (game?.startsAt ?? NaN) - AT_THE_TABLE_MS;
  useLayoutEffect(() => {
    tournamentOnShow.set(free ? (tournament?.id ?? null) : null);
    return () => tournamentOnShow.set(null);
  }, [tournament?.id, free]);
  useEffect(() => {
    const { pathname } = address.get();
    if (!game || !due || pathname === `/games/${game.id}` || keptInTab.get('seated') === game.id) return;
    noteSeated(game.id);
    go(
      invited(`/games/${game.id}`, tournament?.invite ?? null),
      pathname.startsWith('/games/') ? { replace: true, state: history.state } : { state: { fromTournament: true } },
    );
  }, [game?.id, due]);
}
