import { Accounts } from './accounts.js';
import { adminCalls } from './admin.js';
import { chatCalls } from './chat.js';
import { contacts } from './contacts.js';
import { savedData } from './saved-data.js';
import { newKey, path } from './support.js';
/** @import { BuiltInGames, Daily, Difficulty, Level, LevelEntry, LevelVerdict, NewLevel } from './built-in-games.js' */
/** @import { Contacts } from './contacts.js' */
/** @import { GameRatings, NewReport, RatedGame } from './fair-play.js' */
/** @import { BlockedPlayer, BotLevel, Friend, Game, GameEvent, GameId, GameOf, GameShapes } from './types.js' */
/** @import { GameType, Named, NewGame, Page, Player, Presence, Query, Seat, Standing } from './types.js' */

export * from './built-in-games.js';
export {
  Conflict,
  Forbidden,
  HakemError,
  IllegalMove,
  InvalidRequest,
  NotFound,
  RateLimited,
  Unauthenticated,
  Unavailable,
} from './errors.js';
export * from './fair-play.js';
export * from './tournament-types.js';
export * from './types.js';

/**
 * One player's, or one spectator's, connection to a server.
 *
 * A lost socket is dialled again after a wait that doubles from 250 ms to 5 s. A dead one is found by an unanswered
 * ping. When a page becomes visible or its network changes, that ping goes at once and has 3 s.
 *
 * A move goes by the socket if that is subscribed to the game and has no other move unanswered. Otherwise, or if it gets
 * no answer in 2 s, it goes over HTTP, where it is retried after no answer, a 429, a 502, a 503 or a 504. So are
 * `createGame`, `start`, `addBot`, `draw`, `decline`, `report`, a `rematch` with `again`, leaving a `quickMatch`,
 * `chat.send`, changes to friends, blocks or a tournament, and `admin`'s `arrangeGame`, `createKey`, `issueToken`,
 * `publish`, `chooseVersion` and `editLevel`. Any other call is sent again only after a 429, and rejects at once if the
 * `Retry-After` would go past `retryForMs`.
 *
 * If the reply to `register`, `changePassword` or `resetPassword` is lost, call it again. When the server refuses because
 * the first call worked, the library checks that the password holds, and resolves. So `register` with an account's own
 * name and password signs in to it, unless a guest would be lost.
 * @template {Record<keyof G, GameShapes>} [G=BuiltInGames] the game types that it knows, by id
 * @extends {Accounts<G>}
 */
export class Hakem extends Accounts {
  /** @type {() => Promise<{signUp: boolean, outsideAccounts: boolean, chat: 'text' | 'emotes' | 'off', version: string, publicUrl: string | null, pushKey: string, brand: {name: string, logo: string, colour: string}, languages: string[]}>} */
  server = () => this.#get('/api/server');
  /** @type {(query?: Query) => Promise<Page<GameType>>} */
  gameTypes = (query) => this.#get('/api/game-types', query);
  /** @type {(id: string, query?: {rulesVersion?: number}) => Promise<GameType>} */
  gameType = (id, query) => this.#get(path`/api/game-types/${id}`, query);
  /** @type {<K extends keyof G & string = keyof G & 'number-sort'>(request?: NewGame<G, K>, retry?: {key?: string}) => Promise<GameOf<G, K>>} */
  createGame = (request = {}, { key = newKey() } = {}) => this.request('POST', '/api/games', { body: request, key });
  /** @type {(query?: Query) => Promise<Page<GameOf<G>>>} */
  games = (query) => this.#get('/api/games', query);
  /** @type {<K extends keyof G & string>(id: GameId<K>, query?: {invite?: string | null, version?: number, as?: Seat}) => Promise<GameOf<G, K>>} */
  game = (id, query) => this.#get(path`/api/games/${id}`, query);
  /** @type {(id: string, query?: Query) => Promise<Page<GameEvent>>} */
  events = (id, query) => this.#get(path`/api/games/${id}/events`, query);
  /**
   * Takes the `seat` named, or moves to it. Without one, any that is free.
   * @type {<K extends keyof G & string>(id: GameId<K>, invite?: string | null, choice?: {seat?: Seat}) => Promise<GameOf<G, K>>}
   */
  join = (id, invite, { seat } = {}) => this.#post(path`/api/games/${id}/join`, { invite, seat });
  /** The host starts a room with those who have come. @type {<K extends keyof G & string>(id: GameId<K>) => Promise<GameOf<G, K>>} */
  start = (id) => this.request('POST', path`/api/games/${id}/start`, { body: {}, retry: true });
  /** Gives up a seat in a room. The host may free another's. @type {(id: string, seat?: Seat) => Promise<Game>} */
  leave = (id, seat) => this.#post(path`/api/games/${id}/leave`, { seat });
  /** @type {(id: string, level?: BotLevel, retry?: {key?: string}) => Promise<Game>} */
  addBot = (id, level, { key = newKey() } = {}) =>
    this.request('POST', path`/api/games/${id}/bots`, { body: { level }, key });
  /** @type {(id: string, action: 'offer' | 'accept' | 'reject' | 'cancel', retry?: {key?: string}) => Promise<Game>} */
  draw = (id, action, { key = newKey() } = {}) =>
    this.request('POST', path`/api/games/${id}/draw`, { body: { action }, key });
  /** @type {(id: string, request?: {reason?: string, winner?: Seat, note?: string}) => Promise<Game>} */
  finish = (id, request) => this.#post(path`/api/games/${id}/finish`, request);
  /** @type {(id: string) => Promise<Game>} */
  resign = (id) => this.finish(id, { reason: 'resign' });
  /** Puts out the opponents who are absent. @type {(id: string) => Promise<Game>} */
  claim = (id) => this.finish(id, { reason: 'claim' });
  /** @type {(id: string, query?: {invite?: string | null}) => Promise<Presence & {absentAt: {[S in Seat]?: string}}>} */
  presence = (id, query) => this.#get(path`/api/games/${id}/presence`, query);
  /** @type {(id: string) => Promise<Game>} */
  cancel = (id) => this.finish(id, { reason: 'cancel' });
  /**
   * Offers a rematch, or accepts the one on offer. With `again`, a new one follows one that has ended.
   * @type {<K extends keyof G & string>(id: GameId<K>, settings?: {again?: boolean, key?: string}) => Promise<GameOf<G, K>>}
   */
  rematch = (id, { again, key = again ? newKey() : undefined } = {}) =>
    this.request('POST', path`/api/games/${id}/rematch`, { body: { again }, key });
  /** The offers that wait for this player's answer. @type {(query?: Query) => Promise<Page<Game>>} */
  rematchOffers = (query) => this.#get('/api/rematches', query);
  /** @type {<K extends keyof G & string>(id: GameId<K>) => Promise<{move: G[K]['move'] | null, solvable: boolean | null, movesLeft: number | null}>} */
  hint = (id) => this.#get(path`/api/games/${id}/hint`);
  /** @type {(id: string, query?: {invite?: string | null}) => Promise<string>} */
  exportGame = (id, query) => this.request('GET', path`/api/games/${id}/export`, { query, text: true });
  /** @type {(query?: Query) => Promise<Page<Level>>} */
  levels = (query) => this.#get('/api/levels', query);
  /** @type {(id: string) => Promise<Level>} */
  level = (id) => this.#get(path`/api/levels/${id}`);
  /** @type {(query?: Query) => Promise<Daily>} */
  daily = (query) => this.#get('/api/daily', query);
  /** Asking again gives the same game. @type {() => Promise<Game>} */
  playDaily = () => this.#post('/api/daily', {});
  /** @type {(level: NewLevel) => Promise<LevelVerdict>} */
  checkLevel = (level) => this.#post('/api/levels/check', level);
  /** A Blob goes byte for byte, whatever its encoding. @type {(file: Blob | object) => Promise<{items: LevelEntry[]}>} */
  readLevels = (file) => this.#post('/api/levels/read', file);
  /** @type {(difficulty?: Difficulty) => Promise<NewLevel>} */
  generateLevel = (difficulty) => this.#post('/api/levels/generate', { difficulty });
  /** @type {(id: string) => Promise<Player & {records: Record<string, Standing>}>} */
  profile = (id) => this.#get(path`/api/players/${id}`);
  /** @type {(gameType: string, query?: Query) => Promise<Page<Standing & {rank: number, player: Named, provisional: boolean}>>} */
  leaderboard = (gameType, query) => this.#get(path`/api/leaderboards/${gameType}`, query);
  /** @type {Contacts<Friend>} */
  friends = contacts(this, '/api/me/friends');
  /** @type {Contacts<BlockedPlayer>} */
  blocks = contacts(this, '/api/me/blocks');
  /** Refuses a challenge or a rematch. @type {(id: string) => Promise<Game>} */
  decline = (id) => this.request('POST', path`/api/games/${id}/decline`, { body: {}, retry: true });
  chat = chatCalls(this);
  /** The signed-in player's saved data. @type {ReturnType<typeof savedData>} */
  data = savedData(this, '/api/me/data');
  /** What a game did to its players' ratings. @type {(id: string, query?: {invite?: string | null}) => Promise<GameRatings>} */
  ratings = (id, query) => this.#get(path`/api/games/${id}/ratings`, query);
  /** A player's rated games, newest first. @type {(id: string, query?: Query) => Promise<Page<RatedGame>>} */
  ratingHistory = (id, query) => this.#get(path`/api/players/${id}/ratings`, query);
  /** Asks the admins to look at a player. @type {(report: NewReport, settings?: {key?: string, invite?: string | null}) => Promise<NewReport & {id: string}>} */
  report = (report, { key = newKey(), invite } = {}) =>
    this.request('POST', '/api/reports', { body: report, query: { invite }, key });
  /** @type {(query?: {lobby?: string, since?: string}) => Promise<Page<{rank: number, player: Named, wins: number, draws: number, losses: number}>>} */
  lobbyTable = (query) => this.#get('/api/lobby-table', query);
  /** @type {(request: object) => Promise<any>} */
  planTrip = (request) => this.#post('/api/trips/plan', request);
  /** @type {(request: object) => Promise<any>} */
  checkTrip = (request) => this.#post('/api/trips/check', request);
  /** @type {ReturnType<typeof adminCalls<G>>} */
  admin = adminCalls(this);

  /** @param {string} route @param {Query} [query] */
  #get(route, query) {
    return this.request('GET', route, { query });
  }

  /** @param {string} route @param {object} [body] */
  #post(route, body = {}) {
    return this.request('POST', route, { body });
  }
}
