import { newKey, path } from './support.js';
/** @import { HakemError } from './errors.js' */
/** @import { Client } from './client.js' */
/** @import { TournamentFeed } from './tournament-feed.js' */
/** @import { Correction, NewTournament, Tournament, TournamentSummary } from './tournament-types.js' */
/** @import { Page, Query } from './types.js' */

/** What `hakem.tournaments` holds. @param {Pick<Client<any>, 'request'>} hakem @param {() => Pick<TournamentFeed, 'add'>} feed */
export function tournamentCalls(hakem, feed) {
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
    /**
     * Its results as CSV. A Turkish spreadsheet needs semicolons.
     * @type {(id: string, invite?: string | null, separator?: 'comma' | 'semicolon') => Promise<string>}
     */
    export: (id, invite, separator = 'comma') =>
      hakem.request('GET', path`/api/tournaments/${id}/export`, { query: { invite, separator }, text: true }),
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
    /** Gives a finished match another result. @type {(id: string, correction: Correction) => Promise<Tournament>} */
    correct: (id, correction) => deed(id, 'results', correction),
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
