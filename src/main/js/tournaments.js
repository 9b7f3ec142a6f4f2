import { newKey, path } from './support.js';
/** @import { HakemError } from './errors.js' */
/** @import { Hakem } from './hakem.js' */
/** @import { TournamentFeed } from './tournament-feed.js' */
/** @import { Named, Page, Query } from './types.js' */

/**
 * @typedef {'knockout' | 'swiss' | 'round_robin'} TournamentFormat
 * @typedef {{name: string, gameType?: string, options?: object, lobby?: string, visibility?: 'public' | 'private',
 *   format?: TournamentFormat, rounds?: number, bestOf?: 1 | 3 | 5 | 7, maxEntrants?: number, startsAt?: string,
 *   breakSeconds?: number, rated?: boolean}} NewTournament
 * @typedef {{player: Named, tag: string | null, rank: number, points: number, tiebreak: number, withdrawn: boolean,
 *   disqualified: boolean, seed: number | null}} Entrant
 * @typedef {{round: number, board: number, players: string[], gameIds: string[], winner: string | null, drawn: boolean,
 *   done: boolean, score: number[], startsAt: string | null}} Match
 * @typedef {{id: string, name: string, gameType: string, options: any, lobby: string, visibility: 'public' | 'private',
 *   invite: string | null, format: TournamentFormat, rounds: number | null, bestOf: number, maxEntrants: number,
 *   startsAt: string | null, breakSeconds: number, rated: boolean, organiser: Named,
 *   status: 'waiting' | 'active' | 'finished' | 'cancelled', paused: boolean, round: number, entrantCount: number,
 *   cancelReason: 'called_off' | 'too_few_players' | 'expired' | null, createdAt: string, finishedAt: string | null}} TournamentSummary
 * @typedef {TournamentSummary & {entrants: Entrant[], matches: Match[],
 *   opponents?: {player: Named, tag: string | null}[]}} Tournament
 */

/** What `hakem.tournaments` holds. @param {Pick<Hakem<any>, 'request'>} hakem @param {() => Pick<TournamentFeed, 'add'>} feed */
function tournamentCalls(hakem, feed) {
  /** Each is safe to repeat. @type {(id: string, action: string, body?: object) => Promise<Tournament>} */
  const deed = (id, action, body = {}) =>
    hakem.request('POST', path`/api/tournaments/${id}/${action}`, { body, retry: true });
  return {
    /** @type {(request: NewTournament, retry?: {key?: string}) => Promise<Tournament>} */
    create: (request, { key = newKey() } = {}) => hakem.request('POST', '/api/tournaments', { body: request, key }),
    /** @type {(query?: Query) => Promise<Page<TournamentSummary>>} */
    list: (query) => hakem.request('GET', '/api/tournaments', { query }),
    /** @type {(id: string, invite?: string | null) => Promise<Tournament>} */
    get: (id, invite) => hakem.request('GET', path`/api/tournaments/${id}`, { query: { invite } }),
    /** Its results as CSV. @type {(id: string, invite?: string | null) => Promise<string>} */
    export: (id, invite) =>
      hakem.request('GET', path`/api/tournaments/${id}/export`, { query: { invite }, text: true }),
    /** @type {(id: string, invite?: string | null) => Promise<Tournament>} */
    join: (id, invite) => deed(id, 'join', { invite }),
    /** @type {(id: string, invite?: string | null) => Promise<Tournament>} */
    leave: (id, invite) => deed(id, 'leave', { invite }),
    /** @param {string} id */
    start: (id) => deed(id, 'start'),
    /** @param {string} id */
    pause: (id) => deed(id, 'pause'),
    /** @param {string} id */
    resume: (id) => deed(id, 'resume'),
    /** @param {string} id */
    cancel: (id) => deed(id, 'cancel'),
    /** @type {(id: string, playerId: string) => Promise<Tournament>} */
    remove: (id, playerId) =>
      hakem.request('DELETE', path`/api/tournaments/${id}/entrants/${playerId}`, { retry: true }),
    /**
     * Calls `listener` with the tournament as it is, after each change, and after each reconnect. It returns what unsubscribes.
     * The view `mine` has only the top ten and your own part, unless another listener here wants the whole.
     * @type {(id: string, listener: (tournament: Tournament) => void,
     *   settings?: {invite?: string | null, view?: 'whole' | 'mine', onError?: (error: HakemError) => void}) => () => void}
     */
    subscribe: (id, listener, settings) => feed().add({ ...settings, id, listener }),
  };
}

export { tournamentCalls };
