import { savedData } from './saved-data.js';
import { newKey, path } from './support.js';
/** @import { Level } from './built-in-games.js' */
/** @import { BlockedWord, GameRatings, PlayerReport } from './fair-play.js' */
/** @import { Hakem } from './hakem.js' */
/** @import { ArrangedGame, GameOf, GameShapes } from './types.js' */
/** @import { Game, Member, PackageType, PackageVersion, Page, Query, Seat, ServiceKey, Session } from './types.js' */

/** What `hakem.admin` holds.
 * @template {Record<keyof G, GameShapes>} G
 * @param {Pick<Hakem<G>, 'request' | 'finish'>} hakem */
export function adminCalls(hakem) {
  /** @type {(route: string, query?: Query) => Promise<any>} */
  const get = (route, query) => hakem.request('GET', route, { query });
  /** @type {(route: string, body?: object) => Promise<any>} */
  const post = (route, body = {}) => hakem.request('POST', route, { body });
  return {
    /** @type {(query?: Query) => Promise<Page<Game>>} */
    games: (query) => get('/api/admin/games', query),
    /** @type {(query?: Query) => Promise<Page<Member>>} */
    players: (query) => get('/api/admin/players', query),
    /** @type {(query?: Query) => Promise<Page<any>>} */
    audit: (query) => get('/api/admin/audit', query),
    /** @type {(query?: Query) => Promise<Page<any>>} */
    webhooks: (query) => get('/api/admin/webhooks', query),
    /** @type {() => Promise<any>} */
    metrics: () => get('/api/admin/metrics'),
    /** @type {(id: string, ruling?: {winner?: Seat, note?: string}) => Promise<Game>} */
    forceClose: (id, ruling) => hakem.finish(id, { ...ruling, reason: 'force_close' }),
    /** @type {(id: string, note?: string, also?: {annulWins?: boolean}) => Promise<unknown>} */
    ban: (id, note, { annulWins } = {}) => post(path`/api/admin/players/${id}/ban`, { note, annulWins }),
    /** What a ban with `annulWins` would annul. @type {(id: string, query?: Query) => Promise<Page<Game>>} */
    recentWins: (id, query) => get(path`/api/admin/players/${id}/recent-wins`, query),
    /** @type {(id: string, note?: string) => Promise<GameRatings>} */
    annul: (id, note) => post(path`/api/admin/games/${id}/annul`, { note }),
    /** @type {(query?: Query) => Promise<Page<PlayerReport>>} */
    reports: (query) => get('/api/admin/reports', query),
    /** @type {(id: string) => Promise<PlayerReport>} */
    report: (id) => get(path`/api/admin/reports/${id}`),
    /** @type {(id: string, note?: string) => Promise<PlayerReport>} */
    dismissReport: (id, note) => post(path`/api/admin/reports/${id}/dismiss`, { note }),
    /** @type {(id: string, name: string) => Promise<Member>} */
    rename: (id, name) => post(path`/api/admin/players/${id}/rename`, { name }),
    /** @type {(id: string) => Promise<{token: string, path: string, expiresAt: string}>} */
    passwordLink: (id) => post(path`/api/admin/players/${id}/password-link`),
    /** @type {(query?: Query) => Promise<Page<BlockedWord>>} */
    blockedWords: (query) => get('/api/admin/blocked-words', query),
    /** @type {(word: string, settings?: {anywhere?: boolean}) => Promise<BlockedWord>} */
    blockWord: (word, { anywhere } = {}) => post('/api/admin/blocked-words', { word, anywhere }),
    /** @type {(id: string) => Promise<void>} */
    unblockWord: (id) => hakem.request('DELETE', path`/api/admin/blocked-words/${id}`),
    /** @type {(id: string, note?: string) => Promise<unknown>} */
    unban: (id, note) => post(path`/api/admin/players/${id}/unban`, { note }),
    /** @type {(id: string, role: 'player' | 'admin') => Promise<unknown>} */
    setRole: (id, role) => post(path`/api/admin/players/${id}/role`, { role }),
    /** @type {(id: string) => Promise<void>} */
    deletePlayer: (id) => hakem.request('DELETE', path`/api/admin/players/${id}`),
    /** A player's saved data. @type {(playerId: string) => ReturnType<typeof savedData>} */
    data: (playerId) => savedData(hakem, path`/api/admin/players/${playerId}/data`),
    /** @type {(query?: Query) => Promise<Page<ServiceKey>>} */
    keys: (query) => get('/api/admin/keys', query),
    /** @type {(name: string, retry?: {key?: string}) => Promise<{id: string, name: string, key: string}>} */
    createKey: (name, { key = newKey() } = {}) => hakem.request('POST', '/api/admin/keys', { body: { name }, key }),
    /** @type {(id: string) => Promise<void>} */
    revokeKey: (id) => hakem.request('DELETE', path`/api/admin/keys/${id}`),
    /** Seats these players. @type {<K extends keyof G & string = keyof G & 'number-sort'>(request: ArrangedGame<G, K>, retry?: {key?: string}) => Promise<GameOf<G, K>>} */
    arrangeGame: (request, { key = newKey() } = {}) =>
      hakem.request('POST', '/api/admin/games', { body: request, key }),
    /** Signs in one of your own users, whose client takes it as its `session`. @type {(externalId: string, name?: string) => Promise<Session>} */
    issueToken: (externalId, name) =>
      hakem.request('POST', '/api/admin/tokens', { body: { externalId, name }, retry: true }),
    /**
     * A Blob goes byte for byte, whatever its encoding.
     * @type {(file: Blob | object, how?: {listed?: boolean}) => Promise<{items: Level[], added: string[]}>}
     */
    importLevels: (file, query) =>
      hakem.request('POST', '/api/admin/levels', { query, body: file, timeoutMs: 600_000 }),
    /**
     * Publishes a zip or a rules.js as its type's next version.
     * @type {(file: Blob, retry?: {key?: string}) => Promise<{id: string, rulesVersion: number, hash: string}>}
     */
    publish: (file, { key = newKey() } = {}) =>
      hakem.request('POST', '/api/admin/game-types', { body: file, key, timeoutMs: 600_000 }),
    /** With the withdrawn ones. @type {(query?: Query) => Promise<Page<PackageType>>} */
    packages: (query) => get('/api/admin/game-types', query),
    /** @type {(id: string, query?: Query) => Promise<Page<PackageVersion>>} */
    packageVersions: (id, query) => get(path`/api/admin/game-types/${id}/versions`, query),
    /** For new games. Null withdraws the type. @type {(id: string, rulesVersion: number | null) => Promise<unknown>} */
    chooseVersion: (id, rulesVersion) =>
      hakem.request('POST', path`/api/admin/game-types/${id}/current`, { body: { rulesVersion }, retry: true }),
    /** @type {(id: string, rulesVersion: number) => Promise<{upgraded: number, kept: number}>} */
    upgradeGames: (id, rulesVersion) =>
      hakem.request('POST', path`/api/admin/game-types/${id}/upgrade`, { body: { rulesVersion }, timeoutMs: 600_000 }),
    /** With the unlisted ones. @type {(query?: Query) => Promise<Page<Level>>} */
    levels: (query) => get('/api/admin/levels', query),
    /** @type {(id: string, change: {name?: string, listed?: boolean}) => Promise<Level>} */
    editLevel: (id, change) => hakem.request('PATCH', path`/api/admin/levels/${id}`, { body: change, retry: true }),
  };
}
