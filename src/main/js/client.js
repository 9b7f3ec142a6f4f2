import { endsSession } from './errors.js';
import { updatesUntilFinished } from './follow.js';
import { Http } from './http.js';
import { Live } from './live.js';
import { noticeCalls } from './notices.js';
import { searchForMatch } from './quick-match.js';
import { SeenVersions } from './seen-versions.js';
import { newKey, path } from './support.js';
import { tournamentCalls } from './tournaments.js';
/** @import { HakemError } from './errors.js' */
/** @import { ChatMessage } from './fair-play.js' */
/** @import { Game, GameEvent, GameId, GameOf, GameShapes, Notices, Page, Parts, Presence } from './types.js' */
/** @import { Query, Search, Seat, Settings, Update, Wish } from './types.js' */

/**
 * The part of `Hakem` that holds the session and the socket, with the calls that need the socket.
 * @template {Record<keyof G, GameShapes>} G
 */
export class Client {
  /** The last move queued for each game. @type {Map<string, Promise<unknown>>} */
  #moves = new Map();
  #seen = new SeenVersions();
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
    return this.request('POST', '/api/matchmaking', { body: { gameType, lobby, players, options } });
  }

  /** How the player's search stands, whichever client began it. @type {() => Promise<Search>} */
  search = () => this.request('GET', '/api/matchmaking');
  /** It is sent even from a page that is closing. @type {(settings?: {retry?: boolean}) => Promise<void>} */
  stopSearch = ({ retry } = {}) => this.request('DELETE', '/api/matchmaking', { retry, keepalive: true });

  /** The signed-in player's inbox. */
  notices = noticeCalls(this, () => this.#live.notices);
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

  /** A late refusal of an older token must not end the session that replaced it.
   * @param {HakemError} error @param {string | undefined} token */
  #checkSession(error, token) {
    const session = this.#session;
    if (!session || token !== session.token || !endsSession(error)) return;
    if (error.code === 'banned') this.#live.emit('banned', session);
    this.session = null;
  }
}
