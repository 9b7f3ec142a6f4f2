import { adminCalls } from './admin.js';
import { chatCalls } from './chat.js';
import { endsSession, HakemError } from './errors.js';
import { updatesUntilFinished } from './follow.js';
import { Http } from './http.js';
import { contacts } from './contacts.js';
import { savedData } from './saved-data.js';
import { Live } from './live.js';
import { unlessDone } from './lost-replies.js';
import { noticeCalls } from './notices.js';
import { searchForMatch } from './quick-match.js';
import { SeenVersions } from './seen-versions.js';
import { newKey, path } from './support.js';
import { tournamentCalls } from './tournaments.js';
/** @import { BuiltInGames } from './built-in-games.js' */
/** @import { Difficulty, Level, LevelEntry, LevelVerdict, NewLevel } from './built-in-games.js' */
/** @import { ChatMessage, GameRatings, NewReport, RatedGame } from './fair-play.js' */
/** @import { BotLevel, Game, GameEvent, GameId, GameOf, GameShapes, GameType, Named, NewGame } from './types.js' */
/** @import { Notices, Page, Player, Query, Search, Seat, Session, Settings, Standing, Update } from './types.js' */
/** @import { Parts, Presence, Wish } from './types.js' */

export * from './built-in-games.js';
export {
  Conflict,
  Forbidden,
  IllegalMove,
  InvalidRequest,
  NotFound,
  RateLimited,
  Unauthenticated,
  Unavailable,
} from './errors.js';
export { HakemError };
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
 * `createGame`, `start`, `addBot`, `draw`, a `rematch` with `again`, leaving a `quickMatch`, `chat.send`,
 * `admin.arrangeGame` and changes to a tournament. Any other call is sent again only after a 429, and rejects at once if
 * the `Retry-After` would go past `retryForMs`.
 *
 * If the reply to `register`, `changePassword` or `resetPassword` is lost, call it again. When the server refuses because
 * the first call worked, the library checks that the password holds, and resolves. So `register` with an account's own
 * name and password signs in to it, unless a guest would be lost.
 * @template {Record<keyof G, GameShapes>} [G=BuiltInGames] the game types that it knows, by id
 */
export class Hakem {
  /** The last move queued for each game. @type {Map<string, Promise<unknown>>} */
  #moves = new Map();
  #seen = new SeenVersions();
  /** The names that password links were found to be for, by token. @type {Map<string, string>} */
  #linkHolders = new Map();
  #closing = new AbortController();
  #session;
  #serviceKey;
  #http;
  #live;

  /**
   * @param {string} [url] the server; by default, the one that served this module
   * @param {Settings} [settings]
   */
  constructor(url = new URL('.', import.meta.url).href, settings = {}) {
    this.url = url.replace(/\/+$/, '');
    this.language = settings.language;
    this.#session = settings.session ?? null;
    this.#serviceKey = settings.serviceKey;
    const filled = { timeoutMs: 10_000, retryForMs: 60_000, heartbeatMs: 15_000, ...settings };
    this.#http = new Http(this, filled, (error, token) => this.#checkSession(error, token));
    this.#live = new Live(this, filled, (error, token) => this.#checkSession(error, token));
  }

  get session() {
    return this.#session;
  }

  /** Restores a kept session, or forgets the present one without telling the server. */
  set session(session) {
    const before = this.#session;
    this.#session = session;
    this.#live.sessionChanged(before, session);
  }

  /** What requests and the socket are signed with. */
  get token() {
    return this.#session?.token ?? this.#serviceKey;
  }

  get player() {
    return this.#session?.player ?? null;
  }

  get connection() {
    return this.#live.socket.state;
  }

  /** The server's time in milliseconds, for countdowns. It is this device's until the socket has been open. */
  now() {
    return Date.now() + this.#live.socket.skew;
  }

  /** @param {Game} game @returns {Seat | null} where the signed-in player sits */
  seatIn({ seats }) {
    const id = this.player?.id;
    return (id && /** @type {Seat[]} */ (Object.keys(seats)).find((seat) => seats[seat]?.id === id)) || null;
  }

  /**
   * Listening for a notice that the server pushes keeps the socket open.
   * @template {keyof Notices} K
   * @param {K} name
   * @param {(value: Notices[K]) => void} listener
   * @returns {() => void} stops listening
   */
  on(name, listener) {
    return this.#live.on(name, (value) => listener(this.#seen.note(value)));
  }

  /** Ends every subscription and search and closes the socket, so that a Node program can exit. */
  close() {
    this.#closing.abort();
    this.#closing = new AbortController();
    this.#live.clear();
  }

  // Accounts

  /** @type {(name?: string) => Promise<Session>} */
  guest = (name) => this.#signIn('guest', { name });
  /** An anonymous player who registers keeps their games. @type {(name: string, password: string) => Promise<Session>} */
  register = (name, password) =>
    unlessDone(this.#signIn('register', { name, password }), 'name_taken', async () => {
      /** @type {Session} */
      const session = await this.#post('/api/auth/login', { name, password });
      // A guest would lose their games to another account, though it be their own.
      if (this.player?.anonymous && this.player.id !== session.player.id) throw new Error('Another account');
      return (this.session = session);
    });
  /** @type {(name: string, password: string) => Promise<Session>} */
  login = (name, password) => this.#signIn('login', { name, password });
  /** @type {() => Promise<Session>} */
  refresh = () => this.#signIn('refresh', {});
  /** @type {(current: string, password: string) => Promise<void>} */
  changePassword = (current, password) =>
    unlessDone(this.#post('/api/auth/password', { current, password }), 'invalid_credentials', () =>
      this.#post('/api/auth/password', { current: password, password }),
    );
  /** @type {() => Promise<Player>} */
  me = () => this.#get('/api/me');

  /** Signs in with an outside provider's token. Call it again with each renewed one. @param {string} token */
  async useToken(token) {
    /** @type {Player} */
    const player = await this.request('GET', '/api/me', { token });
    this.session = { token, player };
    return { token, player };
  }

  /** Whose an admin's password link is. @type {(token: string) => Promise<Player>} */
  checkPasswordLink = async (token) => {
    const player = await this.#post('/api/auth/reset/check', { token });
    this.#linkHolders.set(token, player.name);
    return player;
  };
  /** Uses that link up, and signs in. @type {(token: string, password: string) => Promise<Session>} */
  resetPassword = async (token, password) => {
    const name = this.#linkHolders.get(token) ?? String((await this.checkPasswordLink(token)).name);
    // The first try may have ended this client's token.
    const unsigned = { token: '' };
    return unlessDone(this.#signIn('reset', { token, password }, unsigned), 'not_found', () =>
      this.login(name, password),
    );
  };

  /** A registered player signs in with the new name from then on. @param {string} name */
  async rename(name) {
    /** @type {Player} */
    const player = await this.#post('/api/me/rename', { name });
    if (this.#session?.player.id === player.id) this.session = { ...this.#session, player };
    return player;
  }

  async logout({ everywhere = false } = {}) {
    await this.#post('/api/auth/logout', { everywhere });
    this.session = null;
  }

  async deleteAccount() {
    await this.request('DELETE', '/api/me');
    this.session = null;
  }

  // Games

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
  /** @type {(query?: Query) => Promise<import('./built-in-games.js').Daily>} */
  daily = (query) => this.#get('/api/daily', query);
  /** Asking again gives the same game. @type {() => Promise<import('./types.js').Game>} */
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
  /** @type {import('./contacts.js').Contacts<import('./types.js').Friend>} */
  friends = contacts(this, '/api/me/friends');
  /** @type {import('./contacts.js').Contacts<import('./types.js').BlockedPlayer>} */
  blocks = contacts(this, '/api/me/blocks');
  /** Refuses a challenge or a rematch. @type {(id: string) => Promise<Game>} */
  decline = (id) => this.request('POST', path`/api/games/${id}/decline`, { body: {}, retry: true });
  chat = chatCalls(this);
  /** The signed-in player's inbox. */
  notices = noticeCalls(this, () => this.#live.notices);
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

  /**
   * Sends a move after this game's earlier ones, and retries it under one key, so it is applied at most once.
   * @template {keyof G & string} K
   * @param {GameId<K>} id
   * @param {G[K]['move']} move
   * @param {{key?: string, seen?: number}} [settings] `seen` is the version that the move was made on: by default, the
   *   last that this client has handed over. If the seat's time has run out since, the move is refused as `stale_move`
   * @returns {Promise<{event: GameEvent, game: GameOf<G, K>}>}
   */
  move(id, move, { key = newKey(), seen = this.#seen.of(id) } = {}) {
    const token = this.#session?.token;
    const send = async () =>
      this.#seen.note(await this.#live.move({ gameId: id, move, key, seen }, token)) ??
      this.request('POST', path`/api/games/${id}/move`, { body: move, query: { seen }, key, token });
    const sent = (this.#moves.get(id) ?? Promise.resolve()).then(send, send);
    const forget = () => this.#moves.get(id) === sent && this.#moves.delete(id);
    this.#moves.set(id, sent);
    sent.then(forget, forget);
    return sent;
  }

  /**
   * Waits for opponents. Aborting leaves the queue. It also rejects with the code `search_ended` when another live game
   * starts (the reason `game_started`, with `details.gameId`), or the player searches for something else (`replaced`).
   * @template {keyof G & string} K
   * @param {K} gameType
   * @param {Wish<G[K]['options']> & {signal?: AbortSignal}} [settings]
   * @returns {Promise<GameOf<G, K>>}
   */
  quickMatch(gameType, settings = {}) {
    return searchForMatch(this, gameType, settings, this.#closing.signal);
  }

  /**
   * Takes a ticket, for a page that follows the search itself.
   * @template {keyof G & string} K
   * @param {K} gameType
   * @param {Wish<G[K]['options']>} [settings]
   * @returns {Promise<Search>}
   */
  seek(gameType, { lobby, players, options } = {}) {
    return this.#post('/api/matchmaking', { gameType, lobby, players, options });
  }

  /** How the player's search stands, whichever client began it. @type {() => Promise<Search>} */
  search = () => this.#get('/api/matchmaking');
  /** It is sent even from a page that is closing. @type {(settings?: {retry?: boolean}) => Promise<void>} */
  stopSearch = ({ retry } = {}) => this.request('DELETE', '/api/matchmaking', { retry, keepalive: true });

  /** @type {ReturnType<typeof adminCalls<G>>} */
  admin = adminCalls(this);
  tournaments = tournamentCalls(this, () => this.#live.tournaments);

  // Live updates

  /**
   * Calls `listener` with the game as it is, and then as it changes. Every event after `since` (or after the first
   * update) arrives once and in order, across reconnects. A refusal ends the subscription and goes to `onError`.
   * `onChat` gets the last 50 messages, and then each new one, until an hour after the end.
   * @template {keyof G & string} K
   * @param {GameId<K>} gameId
   * @param {(update: Update<GameOf<G, K>>) => void} listener
   * @param {{since?: number, invite?: string | null, onError?: (error: HakemError) => void,
   *   onPresence?: (presence: Presence) => void, onChat?: (message: ChatMessage) => void}} [settings]
   * @returns {() => void} unsubscribes
   */
  subscribe(gameId, listener, { since, invite, onError, onPresence, onChat } = {}) {
    const show = (/** @type {Update<any>} */ update) => listener(this.#seen.note(update));
    return this.#live.games.add({ gameId, listener: show, version: since, invite, onError, onPresence, onChat });
  }

  /**
   * The updates of {@link subscribe}, for `for await`. It ends with the finished game, or on {@link close}.
   * @template {keyof G & string} K
   * @param {GameId<K>} gameId
   * @param {{since?: number, invite?: string | null}} [settings]
   * @returns {AsyncGenerator<Update<GameOf<G, K>>>}
   */
  async *follow(gameId, settings) {
    yield* updatesUntilFinished(
      (hear) => this.subscribe(gameId, hear, { ...settings, onError: hear }),
      this.#closing.signal,
    );
  }

  /**
   * Calls `listener` when a public game is created, changes status, or gains or loses a player. The lobby has no
   * resume, so `onReady` is called after every connect: list the games then.
   * @param {(game: Game) => void} listener
   * @param {{lobby?: string, maxPlayers?: number, onReady?: () => void}} [settings]
   * @returns {() => void} unsubscribes
   */
  subscribeLobby(listener, settings) {
    return this.#live.lobby.add({ ...settings, listener });
  }

  // HTTP

  /**
   * Every item of a list, page by page: `hakem.all((page) => hakem.levels(page))`.
   * @template T
   * @param {(page: Query) => Promise<Page<T>>} list
   */
  async all(list) {
    let page = await list({ limit: 200 });
    const items = [...page.items];
    while (page.next) {
      page = await list({ limit: 200, cursor: page.next });
      items.push(...page.items);
    }
    return items;
  }

  /**
   * Any route. A request with a `key` is retried while the server is unreachable or busy.
   * @param {string} method
   * @param {string} route
   * @param {Parts} [parts]
   * @returns {Promise<any>}
   */
  async request(method, route, parts = {}) {
    return this.#seen.note(await this.#http.request(method, route, parts));
  }

  /** @param {string} route @param {Query} [query] */
  #get(route, query) {
    return this.request('GET', route, { query });
  }

  /** @param {string} route @param {object} [body] */
  #post(route, body = {}) {
    return this.request('POST', route, { body });
  }

  /** @param {string} route @param {object} body @param {Parts} [parts] */
  async #signIn(route, body, parts) {
    /** @type {Session} */
    const session = await this.request('POST', `/api/auth/${route}`, { ...parts, body });
    this.session = session;
    return session;
  }

  /** A late refusal of an older token must not end the session that replaced it.
   * @param {HakemError} error @param {string | undefined} token */
  #checkSession(error, token) {
    const session = this.#session;
    if (!session || token !== session.token || !endsSession(error)) return;
    if (error.code === 'banned') this.#live.emit('banned', session);
    this.session = null;
  }
}
