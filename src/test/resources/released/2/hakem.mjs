// Hakem's client library, for browsers and Node: one module with no imports. The manual is docs/javascript.md.
// The shapes on the wire, and the settings.

/**
 * @typedef {'host' | 'guest' | `seat${3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16}`} Seat
 * @typedef {'easy' | 'medium' | 'hard'} BotLevel
 * @typedef {'waiting' | 'active' | 'finishing' | 'finished'} Status
 * @typedef {'idle' | 'connecting' | 'open' | 'reconnecting'} Connection
 * @typedef {{id: string, name: string | null}} Named
 * @typedef {Named & {role: 'player' | 'admin' | 'bot', anonymous: boolean}} Player
 * @typedef {Player & {banned: boolean, createdAt: string, externalId: string | null}} Member A player as admins see one.
 * @typedef {{id: string, name: string, createdAt: string}} ServiceKey
 * @typedef {{token: string, player: Player}} Session
 * @typedef {{wins: number, losses: number, draws: number, rating: number | null, deviation: number | null,
 *   rated: boolean}} Standing
 * @typedef {{outcome: 'win' | 'draw' | 'loss' | 'void', winner: Seat | null, reason: string}} Result
 * @typedef {{id: string, name: string, solo: boolean, bot: boolean, rated: boolean, defaultOptions: any,
 *   playerCounts: number[], board: string | null, boardInfo: BoardInfo | null}} GameType
 * @typedef {{picture: string | null, drawsPlayers: boolean, options: BoardOption[] | null,
 *   words: Record<string, Record<string, string>>}} BoardInfo A plugin's board.json.
 * @typedef {{name: string, choices: unknown[] | null, min: number | null, max: number | null}} BoardOption
 * @typedef {{seat: Seat, rank: number, team: number | null}} Place A seat's place in a decided game.
 * @typedef {{gameId: string, version: number, kind: string, status: Status, at: string, seat?: Seat, move?: any,
 *   effect?: any, action?: string, millis?: number, seats?: BySeat<Named>}} GameEvent
 * @typedef {Record<string, string | number | boolean | string[] | null | undefined>} Query
 * @typedef {{gameType: string, lobby: string, players: number, options: any, queuedAt: string,
 *   heldFor: string | null}} Ticket
 * @typedef {{status: 'idle' | 'queued' | 'matched', ticket?: Ticket, game?: Game, interruptedBy?: string}} Search
 * @typedef {{session: Session | null, banned: Session, connection: Connection, matched: Game, started: Game,
 *   seated: Game, turn: {gameId: string, version: number}, rematch: Game, rematch_ended: Game}} Notices
 * @typedef {{online: Seat[], watchers: number}} Presence Who is subscribed to a game: its seats, and how many others.
 */

/**
 * Every game has `host` and `guest`; a larger one has its other seats too. A free seat is null.
 * @template T
 * @typedef {{host: T, guest: T | null} & {[S in Seat]?: T | null}} BySeat
 */

/**
 * @typedef {{options: any, move: any, state: any}} GameShapes The JSON that one game type takes and gives.
 * @typedef {Record<string, GameShapes>} AnyGames Any type at all, unchecked.
 */

/**
 * A string. Taken from a game, it also tells the compiler that game's type.
 * @template {string} [K=string]
 * @typedef {string & {readonly gameType?: K}} GameId
 */

/**
 * Its `state` is null before the start, and in lists.
 * @template {string} [K=string]
 * @template [Options=any]
 * @template [State=any]
 * @typedef {{id: GameId<K>, gameType: K, status: Status, version: number, lobby: string,
 *   visibility: 'public' | 'private', invite: string | null, rated: boolean, metadata: any, rulesVersion: number,
 *   minPlayers: number, maxPlayers: number, seats: BySeat<Named>, teams: {[S in Seat]?: number} | null,
 *   toAct: Seat[] | null, out: Seat[], options: Options, state: State | null, drawOffer: Seat | null,
 *   rematchOf: string | null, arrangedBy: string | null, tournamentId: string | null, startsAt: string | null,
 *   deadline: string | null, result: Result | null, standings: Place[] | null,
 *   createdAt: string, startedAt: string | null, updatedAt: string, finishedAt: string | null}} Game
 */

/**
 * A game of one of the types `K`. Checking its `gameType` narrows it.
 * @template {Record<keyof G, GameShapes>} G
 * @template {keyof G & string} [K=keyof G & string]
 * @typedef {K extends unknown ? Game<K, G[K]['options'], G[K]['state']> : never} GameOf
 */

/**
 * @template {Record<keyof G, GameShapes>} G
 * @template {keyof G & string} K
 * @typedef {{gameType?: K, options?: G[K]['options'], visibility?: 'public' | 'private', lobby?: string,
 *   metadata?: object, opponent?: 'human' | 'bot' | 'none', botLevel?: BotLevel, minPlayers?: number,
 *   maxPlayers?: number, expiresInSeconds?: number}} NewGame
 */

/**
 * @template {Record<keyof G, GameShapes>} G
 * @template {keyof G & string} K
 * @typedef {Pick<NewGame<G, K>, 'gameType' | 'options' | 'visibility' | 'lobby' | 'metadata'> &
 *   {players: ({id: string} | {externalId: string, name?: string})[], rated?: boolean, startsAt?: string}} ArrangedGame
 */

/**
 * What a quick match is to be like. Only equal wishes meet.
 * @template Options
 * @typedef {{lobby?: string, players?: number, options?: Options}} Wish
 */

/**
 * The game now, and the events since the last update.
 * @template [T=Game]
 * @typedef {{game: T, events: GameEvent[]}} Update
 */

/**
 * @template T
 * @typedef {{items: T[], next: string | null}} Page
 */

/**
 * @typedef {object} Settings
 * @property {Session | null} [session] one kept from an earlier visit
 * @property {string} [serviceKey] for a back end, which has no session
 * @property {string} [language] of error messages: `en` or `tr`
 * @property {typeof WebSocket} [WebSocket] where there is no global one, as in Node 20
 * @property {typeof fetch} [fetch]
 * @property {number} [timeoutMs] how long a request or a ping may go unanswered
 * @property {number} [retryForMs] how long a command with an idempotency key is retried
 * @property {number} [heartbeatMs] the time between pings
 */

/** A refusal by the server, or the failure to reach it. */
export class HakemError extends Error {
  /**
   * @param {number} status the HTTP status; 0 when there was no answer
   * @param {Record<string, any>} details the server's error object
   */
  constructor(status, details) {
    super(details.error ?? `HTTP ${status}`);
    this.name = new.target.name;
    this.status = status;
    this.details = details;
    /** @type {string} */
    this.code = details.code ?? 'unavailable';
    /** @type {string | undefined} the part of the request at fault */
    this.field = details.field;
    /** @type {string | undefined} the game's own reason for an illegal move */
    this.reason = details.reason;
    /** @type {number | undefined} seconds */
    this.retryAfter = details.retryAfter;
    /** @type {string | undefined} the idempotency key of a command whose retries ran out */
    this.key = undefined;
  }
}

export class InvalidRequest extends HakemError {}
export class Unauthenticated extends HakemError {}
export class Forbidden extends HakemError {}
export class NotFound extends HakemError {}
export class Conflict extends HakemError {}
export class IllegalMove extends HakemError {}
export class RateLimited extends HakemError {}
/** No answer, or a 502, 503 or 504: the command may or may not have been stored. */
export class Unavailable extends HakemError {}

/** @type {(status: number, details: Record<string, any>) => HakemError} */
function refusal(status, details) {
  /** @type {Record<number, typeof HakemError>} */
  const kinds = { 401: Unauthenticated, 403: Forbidden, 404: NotFound, 409: Conflict, 429: RateLimited };
  if (details.code === 'illegal_move') return new IllegalMove(status, details);
  if ([400, 413, 422].includes(status)) return new InvalidRequest(status, details);
  if ([0, 502, 503, 504].includes(status)) return new Unavailable(status, details);
  return new (kinds[status] ?? HakemError)(status, details);
}

/** @type {(error: unknown) => error is HakemError} */
const isTransient = (error) => error instanceof Unavailable || error instanceof RateLimited;
/** @type {(error: HakemError) => boolean} */
const endsSession = (error) => error.code === 'unauthenticated' || error.code === 'banned';

// The options, moves and states of the game types that every server has.

/**
 * @typedef {{
 *   'number-sort': {options: NumberSortOptions, move: NumberSortMove, state: NumberSortState},
 *   chess: {options: ChessOptions, move: ChessMove, state: ChessState},
 *   'score-duel': {options: ScoreDuelOptions, move: ScoreDuelMove, state: ScoreDuelState},
 *   'trip-draft': {options: TripDraftOptions, move: TripDraftMove, state: TripDraftState}}} BuiltInGames
 */

/**
 * @typedef {'easy' | 'medium' | 'hard'} Difficulty
 * @typedef {'piece_count' | 'one_per_tube'} Goal
 * @typedef {{capacity: number, initialPieces?: number[], row?: 'top' | 'bottom' | null}} Tube
 * @typedef {{id?: string | number | null, name?: string | null, difficulty?: string | null, goal?: Goal | null,
 *   targetPieceCount?: number | null, tubes: Tube[]}} NewLevel
 * @typedef {{id: string, number: number, listed: boolean, name: string | null, turkishName: string | null,
 *   difficulty: Difficulty, label: string | null, par: number, parIsOptimal: boolean, goal: Goal,
 *   targetPieceCount: number | null, tubes: Required<Tube>[]}} Level
 * @typedef {{status: 'solvable', problem: null, par: number, parIsOptimal: boolean, difficulty: Difficulty,
 *   traps: number | null, luck: number, solution: {from: number, to: number}[]}
 *   | {status: 'starts_solved' | 'unsolvable' | 'unknown', problem: string}} LevelVerdict
 * @typedef {{reference: string | number, level: NewLevel | null,
 *   problems: {field: string | null, message: string}[]}} LevelEntry
 * @typedef {{difficulty?: Difficulty | null, levelId?: string | null, level?: NewLevel | null,
 *   timeLimitSeconds?: number, blind?: boolean, untimed?: boolean, graceSeconds?: number,
 *   unlisted?: boolean}} NumberSortOptions
 * @typedef {{from: number, to: number} | {restart: true}} NumberSortMove
 * @typedef {{tubes: number[][] | null, pieceCount: number, bestPieceCount: number, moves: number,
 *   stuck: boolean}} NumberSortBoard
 * @typedef {{level: {id: string | null, name: string | null, difficulty: Difficulty, par: number}, goal: Goal,
 *   targetPieceCount: number | null, capacities: number[], rows: ('top' | 'bottom' | null)[] | null,
 *   boards: BySeat<NumberSortBoard>, solvers?: Seat[]}} NumberSortState
 */

/**
 * @typedef {{baseSeconds?: number, incrementSeconds?: number, hostColor?: 'white' | 'black' | 'random',
 *   fen?: string | null, daysPerMove?: number | null}} ChessOptions
 * @typedef {{from: string, to: string, promotion?: 'q' | 'r' | 'b' | 'n'}} ChessMove
 * @typedef {{fen: string, white: 'host' | 'guest', turn: 'host' | 'guest', check: boolean, legalMoves: string[],
 *   clocks: {host: number, guest: number}}} ChessState
 */

/**
 * @typedef {{title?: string | null, maxScore?: number | null, timeLimitSeconds?: number}} ScoreDuelOptions
 * @typedef {{score: number, round?: number | null}} LiveScore
 * @typedef {{score: number, roundsWon?: number | null, durationMs?: number | null}} FinalScore
 * @typedef {{liveSubmission: LiveScore} | {scoreSubmission: FinalScore} | {gameState: object}
 *   | {move: string}} ScoreDuelMove
 * @typedef {{live: LiveScore | null, final: FinalScore | null, gameState: Record<string, unknown> | null,
 *   lastMove: string | null}} ScoreDuelProgress
 * @typedef {{seats: {host: ScoreDuelProgress, guest: ScoreDuelProgress}}} ScoreDuelState
 */

/**
 * @typedef {{days?: number, maxPerDay?: number, turnSeconds?: number, firstPick?: 'host' | 'guest'}} TripDraftOptions
 * @typedef {{place: string, day: number} | {startPoint: string} | {pass: true}} TripDraftMove
 * @typedef {{id: string, name: string, type: string, score: number, timeBlock?: 'sunrise' | 'daytime'}} TripPlace
 * @typedef {{startPoint: TripPlace | null, days: {day: number, stops: TripPlace[]}[], score: number, done: boolean,
 *   missed?: number | null}} DraftedTrip
 * @typedef {{turn: 'host' | 'guest' | null, pool: TripPlace[], trips: {host: DraftedTrip, guest: DraftedTrip},
 *   missLimit?: number}} TripDraftState
 */

// The shapes of reports, rating changes and blocked words.


/**
 * @typedef {{before: number, after: number}} RatingChange
 * @typedef {{annulled: boolean, changes: {[S in Seat]?: RatingChange} | null}} GameRatings
 * @typedef {RatingChange & {gameId: string | null, gameType: string, at: string, annulled: boolean}} RatedGame
 * @typedef {{playerId: string, gameId?: string | null, reason: 'cheating' | 'name' | 'other', note?: string}} NewReport
 * @typedef {{rule: 'too_fast' | 'no_thought', par: number, moves: number, millis: number, limitMillis: number}} Finding
 * @typedef {{id: string, status: 'open' | 'closed', resolution: 'dismissed' | 'renamed' | 'banned' | 'annulled' | null,
 *   reason: NewReport['reason'], playerId: string, player: Named, banned: boolean, reportedName: string | null,
 *   gameId: string | null, game: Game | null, finding: Finding | null, reporters: number,
 *   filings: {by: Named, note: string | null, at: string}[], createdAt: string, updatedAt: string}} PlayerReport
 * @typedef {{id: string, word: string, anywhere: boolean}} BlockedWord
 */


/**
 * A subscription's updates, until the game is finished or the signal aborts. A refusal is thrown.
 * @template {Update} U
 * @param {(hear: (item: U | HakemError) => void) => () => void} subscribe
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<U>}
 */
async function* updatesUntilFinished(subscribe, signal) {
  /** @type {(U | HakemError)[]} */
  const queue = [];
  let wake = () => {};
  const stop = subscribe((item) => {
    queue.push(item);
    wake();
  });
  const onAbort = () => wake();
  signal.addEventListener('abort', onAbort);
  try {
    while (!signal.aborted) {
      const item = queue.shift();
      if (item instanceof HakemError) throw item;
      if (item) yield item;
      else await new Promise((resolve) => (wake = () => resolve(null)));
      if (item?.game.status === 'finished') return;
    }
  } finally {
    signal.removeEventListener('abort', onAbort);
    stop();
  }
}


/**
 * @typedef {{gameId: string, version?: number, invite?: string | null, delivery: Promise<void>,
 *   listener: (update: Update<any>) => void, onError?: (error: HakemError) => void,
 *   onPresence?: (presence: Presence) => void}} Subscriber
 */

/** Gives each subscriber of a game every event once and in order, across reconnects. */
class GameFeed {
  /** @type {Set<Subscriber>} */
  #subscribers = new Set();
  #socket;
  #hooks;

  /**
   * @param {LiveSocket} socket
   * @param {{changed: () => void,
   *   eventsAfter: (gameId: string, after: number, invite?: string | null) => Promise<GameEvent[]>}} hooks
   */
  constructor(socket, hooks) {
    this.#socket = socket;
    this.#hooks = hooks;
  }

  get wanted() {
    return this.#subscribers.size > 0;
  }

  /** @param {string} gameId */
  follows(gameId) {
    return this.#subscribersOf(gameId).length > 0;
  }

  /** @param {Omit<Subscriber, 'delivery'>} wish @returns {() => void} unsubscribes */
  add(wish) {
    const subscriber = { ...wish, delivery: Promise.resolve() };
    this.#subscribers.add(subscriber);
    this.#hooks.changed();
    this.#join(subscriber.gameId);
    return () => this.#leave(subscriber);
  }

  resume() {
    for (const gameId of new Set([...this.#subscribers].map((each) => each.gameId))) this.#join(gameId);
  }

  /** @param {Game} game @param {GameEvent} event */
  pushed(game, event) {
    for (const subscriber of this.#subscribersOf(game.id)) this.#deliver(subscriber, game, [event], false);
  }

  /** @param {string} gameId @param {Presence} presence */
  present(gameId, { online, watchers }) {
    for (const { onPresence } of this.#subscribersOf(gameId)) tell(onPresence, { online, watchers });
  }

  clear() {
    this.#subscribers.clear();
  }

  /** @param {string} gameId */
  #subscribersOf(gameId) {
    return [...this.#subscribers].filter((each) => each.gameId === gameId);
  }

  /** A socket has one subscription to a game, so it starts from the subscriber that is furthest behind.
   * @param {string} gameId */
  #join(gameId) {
    const subscribers = this.#subscribersOf(gameId);
    const versions = subscribers.flatMap((each) => each.version ?? []);
    const since = versions.length ? Math.min(...versions) : undefined;
    const invite = subscribers.find((each) => each.invite)?.invite;
    const presence = subscribers.some((each) => each.onPresence) || undefined;
    this.#socket.ask({ type: 'subscribe', gameId, since, invite, lean: true, presence }, (reply) => {
      const error = reply.type === 'error' && refusal(reply.httpStatus, reply);
      if (error && (error.status >= 500 || error.status === 429)) return this.#socket.drop();
      for (const subscriber of subscribers) {
        if (error) this.#fail(subscriber, error);
        else this.#deliver(subscriber, reply.game, reply.missed ?? [], true);
      }
      if (reply.presence) this.present(gameId, reply.presence);
    });
  }

  /**
   * Deliveries wait for each other, because one may have to fetch more events than a snapshot carries.
   * @param {Subscriber} subscriber @param {Game} game @param {GameEvent[]} known @param {boolean} snapshot
   */
  #deliver(subscriber, game, known, snapshot) {
    subscriber.delivery = subscriber.delivery.then(async () => {
      const after = subscriber.version ?? game.version;
      // A snapshot counts even at the same version: it may be another player's view.
      if (!this.#subscribers.has(subscriber) || (!snapshot && game.version <= after)) return;
      const fresh = (/** @type {GameEvent} */ event) => event.version > after && event.version <= game.version;
      let events = known.filter(fresh);
      try {
        if (events.length < game.version - after) {
          const { invite } = subscriber;
          events = (await this.#hooks.eventsAfter(game.id, after, invite)).filter(fresh);
        }
      } catch (error) {
        if (!isTransient(error)) this.#fail(subscriber, /** @type {HakemError} */ (error));
        else if (this.#subscribers.has(subscriber)) this.#socket.drop();
        return;
      }
      subscriber.version = game.version;
      if (this.#subscribers.has(subscriber)) tell(subscriber.listener, { game, events });
    });
  }

  /** @param {Subscriber} subscriber @param {HakemError} error */
  #fail(subscriber, error) {
    if (!this.#subscribers.has(subscriber)) return;
    this.#leave(subscriber);
    tellOfRefusal(subscriber.onError, error);
  }

  /** @param {Subscriber} subscriber */
  #leave(subscriber) {
    const { gameId } = subscriber;
    if (this.#subscribers.delete(subscriber) && !this.#subscribersOf(gameId).length) {
      this.#socket.unsubscribe(gameId);
    }
    this.#hooks.changed();
  }
}


/**
 * @typedef {{query?: Query, body?: object, key?: string, token?: string, text?: boolean, timeoutMs?: number,
 *   retry?: boolean, keepalive?: boolean}} Parts
 */

/** Sends requests, and retries those that have a key or ask for it. */
class Http {
  #client;
  #settings;
  #refused;

  /**
   * @param {{url: string, language?: string, session: Session | null, token?: string}} client read afresh for each request
   * @param {{fetch?: typeof fetch, timeoutMs: number, retryForMs: number}} settings
   * @param {(error: HakemError, token: string | undefined) => void} refused hears of each refusal of a token
   */
  constructor(client, settings, refused) {
    this.#client = client;
    this.#settings = settings;
    this.#refused = refused;
  }

  /** @param {string} method @param {string} route @param {Parts} parts @returns {Promise<any>} */
  async request(method, route, parts) {
    const client = this.#client;
    const { query = {}, body, key, token = client.token, text, timeoutMs, retry = Boolean(key), keepalive } = parts;
    const url = new URL(client.url + route);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined && value !== null && value !== '') url.searchParams.set(name, String(value));
    }
    const headers = {
      ...(body && { 'Content-Type': 'application/json' }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && { 'Idempotency-Key': key }),
      ...(client.language && { 'Accept-Language': client.language }),
    };
    const init = { method, headers, keepalive, body: body instanceof Blob ? body : JSON.stringify(body) };
    const giveUpAt = Date.now() + this.#settings.retryForMs;
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.#send(url, init, timeoutMs ?? this.#settings.timeoutMs, text);
      } catch (error) {
        if (error instanceof HakemError && route !== '/api/auth/login') this.#refused(error, token);
        // What is public can still be read by someone whose session has just ended.
        const lapsed = error instanceof HakemError && endsSession(error) && !client.session;
        if (lapsed && method === 'GET' && token && !parts.token) return this.request(method, route, parts);
        if (!retry || !isTransient(error)) throw error;
        const wait = Math.max(backoff(attempt), (error.retryAfter ?? 0) * 1000);
        if (Date.now() + wait > giveUpAt) throw Object.assign(error, { key });
        await pause(wait);
      }
    }
  }

  /** @param {URL} url @param {RequestInit} init @param {number} timeoutMs @param {boolean} [asText] */
  async #send(url, init, timeoutMs, asText) {
    let response, text, json;
    try {
      response = await (this.#settings.fetch ?? fetch)(url, { ...init, signal: AbortSignal.timeout(timeoutMs) });
      text = await response.text();
    } catch (cause) {
      const error = this.#client.language === 'tr' ? 'Sunucuya ulaşılamıyor' : 'The server cannot be reached';
      throw refusal(0, { error, code: 'unreachable', cause });
    }
    if (response.ok && asText) return text;
    try {
      json = text ? JSON.parse(text) : undefined;
    } catch {
      // Not Hakem's answer: a proxy's error page, or a Wi-Fi portal.
      throw refusal(response.ok ? 502 : response.status, {});
    }
    if (response.ok) return json;
    throw refusal(response.status, { ...json, retryAfter: Number(response.headers.get('Retry-After')) || undefined });
  }
}


const OFFER_NOTICES = ['rematch', 'rematch_ended'];
const PUSHED_NOTICES = ['matched', 'started', 'seated', 'turn', ...OFFER_NOTICES];

/** Shares one socket among a client's subscriptions and listeners, and keeps it signed in. */
class Live {
  /** @type {Set<{name: keyof Notices, listener: (value: any) => void}>} */
  #listeners = new Set();
  #client;
  #settings;
  #refused;
  #offers;
  #moves;
  /** The token that the server has accepted on this socket. @type {string | undefined} */
  #signedWith;
  /** The language of this socket's refusals. @type {string | undefined} */
  #language;

  /**
   * @param {Hakem<any>} client
   * @param {{WebSocket?: typeof WebSocket, timeoutMs: number, heartbeatMs: number}} settings
   * @param {(error: HakemError, token: string) => void} refused hears of each refusal of a token
   */
  constructor(client, settings, refused) {
    this.#client = client;
    this.#settings = settings;
    this.#refused = refused;
    this.socket = new LiveSocket({
      ...settings,
      dial: () => this.#dial(),
      opened: () => this.#resume(),
      pushed: (message) => this.#pushed(message),
      changed: (state) => {
        if (state !== 'open') this.#moves.hungUp();
        this.#catchUpOnOffers();
        this.emit('connection', state);
      },
    });
    this.#moves = new SocketMoves(this.socket);
    this.games = new GameFeed(this.socket, {
      changed: () => this.#keepSocket(),
      eventsAfter: (id, after, invite) => client.all((page) => client.events(id, { ...page, after, invite })),
    });
    this.lobby = new LobbyFeed(this.socket, () => this.#keepSocket());
    this.tournaments = new TournamentFeed(this.socket, () => this.#keepSocket());
    this.#offers = new OfferFeed({
      list: () => client.all(client.rematchOffers),
      read: (id) => client.game(id),
      emit: (name, game) => this.emit(name, game),
    });
  }

  /** @param {keyof Notices} name @param {(value: any) => void} listener */
  on(name, listener) {
    const entry = { name, listener };
    const heardOffers = this.#listensFor(OFFER_NOTICES);
    this.#listeners.add(entry);
    this.#keepSocket();
    if (!heardOffers) {
      this.#offers.clear();
      this.#catchUpOnOffers();
    }
    return () => {
      this.#listeners.delete(entry);
      this.#keepSocket();
    };
  }

  /**
   * Moves over the socket, if that will bring the event and the words that HTTP would.
   * @param {string} gameId @param {unknown} move @param {string} key @param {string | undefined} token
   * @returns {Promise<any>} null when HTTP must be asked
   */
  async move(gameId, move, key, token) {
    const same = token && token === this.#signedWith && this.#language === this.#client.language;
    return same && this.socket.state === 'open' && this.games.follows(gameId)
      ? this.#moves.send(gameId, move, key)
      : null;
  }

  /** @param {Session | null} before @param {Session | null} session */
  sessionChanged(before, session) {
    if (before?.player.id !== session?.player.id) {
      this.#offers.clear();
      // A socket belongs to one player for life.
      this.socket.redial();
    } else if (before?.token !== session?.token) this.#authenticate();
    this.emit('session', session);
  }

  clear() {
    for (const each of [this.games, this.lobby, this.tournaments, this.#offers, this.#listeners]) each.clear();
    this.#keepSocket();
  }

  #dial() {
    const Socket = this.#settings.WebSocket ?? globalThis.WebSocket;
    if (!Socket) throw new TypeError('There is no WebSocket here: pass one, as in new Hakem(url, { WebSocket })');
    const { url, language } = this.#client;
    this.#language = language;
    return new Socket(url.replace(/^http/, 'ws') + (language ? path`/ws?lang=${language}` : '/ws'));
  }

  /** @param {string[]} names */
  #listensFor(names) {
    return [...this.#listeners].some(({ name }) => names.includes(name));
  }

  #keepSocket() {
    this.socket.want(
      this.#listensFor(PUSHED_NOTICES) || this.games.wanted || this.lobby.wanted || this.tournaments.wanted,
    );
  }

  #catchUpOnOffers() {
    if (this.socket.state !== 'open' || !this.#client.session || !this.#listensFor(OFFER_NOTICES)) return;
    this.#offers.catchUp().catch((error) => isTransient(error) && this.socket.state === 'open' && this.socket.drop());
  }

  #resume() {
    this.#authenticate();
    this.games.resume();
    this.lobby.resume();
    this.tournaments.resume();
  }

  #authenticate() {
    const token = this.#client.token;
    this.#signedWith = undefined;
    if (!token) return;
    this.socket.ask({ type: 'auth', token }, (reply) => {
      this.#signedWith = reply.type === 'error' ? undefined : token;
      if (reply.type !== 'error') return;
      const error = refusal(reply.httpStatus, reply);
      if (endsSession(error)) this.#refused(error, token);
      else this.socket.drop();
    });
  }

  /** @param {any} message */
  #pushed(message) {
    const { type, game, event, gameId } = message;
    if (type === 'event') this.#moves.pushed(game, event);
    if (type === 'event') this.games.pushed(game, event);
    else if (type === 'presence') this.games.present(gameId, message);
    else if (type === 'tournament') this.tournaments.pushed(message.tournament);
    else if (type === 'turn') this.emit(type, { gameId, version: message.version });
    else if (type === 'lobby') this.lobby.pushed(game);
    else if (PUSHED_NOTICES.includes(type)) {
      // An offer that is accepted ends by starting.
      if (game.rematchOf) this.#offers.pushed(game);
      if (!OFFER_NOTICES.includes(type)) this.emit(type, game);
    }
  }

  /** @template {keyof Notices} K @param {K} name @param {Notices[K]} value */
  emit(name, value) {
    for (const entry of [...this.#listeners]) if (entry.name === name) tell(entry.listener, value);
  }
}


/** @typedef {{lobby?: string, maxPlayers?: number, listener: (game: Game) => void, onReady?: () => void}} LobbyWatcher */

const MOST_SEATS = 16;

/** Serves any number of lobby watchers from a socket's one lobby subscription. */
class LobbyFeed {
  /** @type {Set<LobbyWatcher>} */
  #watchers = new Set();
  #socket;
  #changed;

  /** @param {LiveSocket} socket @param {() => void} changed */
  constructor(socket, changed) {
    this.#socket = socket;
    this.#changed = changed;
  }

  get wanted() {
    return this.#watchers.size > 0;
  }

  /** @param {LobbyWatcher} watcher @returns {() => void} unsubscribes */
  add(watcher) {
    const { maxPlayers = 2 } = watcher;
    // The server would refuse the one subscription, which the other watchers share.
    if (!Number.isInteger(maxPlayers) || maxPlayers < 1 || maxPlayers > MOST_SEATS) {
      throw new RangeError(`maxPlayers must be a whole number from 1 to ${MOST_SEATS}, not ${maxPlayers}`);
    }
    this.#watchers.add(watcher);
    this.#changed();
    this.resume();
    return () => {
      if (this.#watchers.delete(watcher) && !this.wanted) this.#socket.ask({ type: 'unsubscribe_lobby' });
      this.#changed();
    };
  }

  resume() {
    if (!this.wanted) return;
    const watchers = [...this.#watchers];
    const lobby = watchers.every((each) => each.lobby === watchers[0].lobby) ? watchers[0].lobby : undefined;
    const most = Math.max(...watchers.map((each) => each.maxPlayers ?? 2));
    this.#socket.ask({ type: 'subscribe_lobby', lobby, maxPlayers: most > 2 ? most : undefined }, (reply) => {
      if (reply.httpStatus >= 500 || reply.httpStatus === 429) return this.#socket.drop();
      for (const watcher of this.#watchers) tell(watcher.onReady, undefined);
    });
  }

  /** @param {Game} game */
  pushed(game) {
    for (const { lobby, maxPlayers = 2, listener } of this.#watchers) {
      if (game.maxPlayers > maxPlayers) continue;
      if (!lobby || lobby === game.lobby) tell(listener, game);
    }
  }

  clear() {
    this.#watchers.clear();
  }
}


/** Tells of each rematch offer to the player once, and once of its end, whether or not the socket was up then. */
class OfferFeed {
  /** @type {Set<string>} */
  #open = new Set();
  /** The offers that pushes have spoken of since a list was asked for, which may be older. @type {Set<string>} */
  #pushed = new Set();
  #hooks;

  /**
   * @param {{list: () => Promise<Game[]>, read: (id: string) => Promise<Game>,
   *   emit: (name: 'rematch' | 'rematch_ended', game: Game) => void}} hooks
   */
  constructor(hooks) {
    this.#hooks = hooks;
  }

  /** @param {Game} game an offer in any status */
  pushed(game) {
    this.#pushed.add(game.id);
    this.#note(game);
  }

  async catchUp() {
    const pushed = (this.#pushed = new Set());
    const listed = await this.#hooks.list();
    const gone = [...this.#open].filter((id) => !listed.some((game) => game.id === id));
    const games = [...(await Promise.all(gone.map(this.#hooks.read))), ...listed.reverse()];
    // A later catching up, or another player, has taken over.
    if (pushed !== this.#pushed) return;
    for (const game of games) if (!pushed.has(game.id)) this.#note(game);
  }

  clear() {
    this.#open.clear();
    this.#pushed = new Set();
  }

  /** @param {Game} game */
  #note(game) {
    if (game.status !== 'waiting') {
      if (this.#open.delete(game.id)) this.#hooks.emit('rematch_ended', game);
    } else if (!this.#open.has(game.id)) {
      this.#open.add(game.id);
      this.#hooks.emit('rematch', game);
    }
  }
}

/** Turns a socket's `patch` pushes back into the `event` pushes that they stand for. */
class Patches {
  /** Each game as its last push left it. Listeners get copies, which they may change. @type {Map<string, any>} */
  #games = new Map();

  /** @param {any} message @returns {any} the message, whole; null for a patch of a game that is no longer followed */
  expand(message) {
    if (message.type !== 'event' && message.type !== 'patch') return message;
    const whole = message.type === 'event' ? message : this.#spell(message);
    if (!whole) return null;
    const { game } = whole;
    if (game.status === 'finished') this.#games.delete(game.id);
    else this.#games.set(game.id, game);
    return { ...whole, game: JSON.parse(JSON.stringify(game)) };
  }

  /** @param {any} message a patch, which is always of a move that play goes on from */
  #spell({ gameId, version, after, seat, move, effect, patch }) {
    const before = this.#games.get(gameId);
    if (!before) return null;
    const at = new Date(Date.parse(before.updatedAt) + after).toISOString();
    const event = {
      gameId,
      version,
      kind: 'move',
      status: 'active',
      at,
      seat,
      move,
      ...(effect !== undefined && { effect }),
    };
    return { type: 'event', event, game: Object.assign(patched(before, patch), { version, updatedAt: at }) };
  }

  /** @param {string} [gameId] without it, every game */
  forget(gameId) {
    if (gameId === undefined) this.#games.clear();
    else this.#games.delete(gameId);
  }
}

/** @param {any} value changed in place, where it can be @param {any} patch */
function patched(value, patch) {
  if (Array.isArray(patch)) return patch[0];
  if (patch === null || typeof patch !== 'object') return patch;
  for (const [key, part] of Object.entries(patch)) value[key] = patched(value[key], part);
  return value;
}


const ASK_EVERY_MS = 3000;

/** @param {Hakem<any>} hakem @param {string} [gameId] the game that interrupted it; without one, it was replaced */
function searchEnded({ language }, gameId) {
  const [english, turkish] = gameId
    ? ['The search ended because another game started', 'Başka bir oyun başladığı için arama bitti']
    : ['Another search of this player’s replaced this one', 'Oyuncunun başka bir araması bunun yerini aldı'];
  const error = language === 'tr' ? turkish : english;
  return refusal(409, { error, code: 'search_ended', reason: gameId ? 'game_started' : 'replaced', gameId });
}

/** A game's options may say more than the ticket's did, so only a ticket's are compared.
 * @param {Game | Ticket} now @param {Ticket} mine */
function isAskedFor(now, mine) {
  if (now.gameType !== mine.gameType || now.lobby !== mine.lobby) return false;
  if ('seats' in now) return now.maxPlayers === mine.players;
  return now.players === mine.players && JSON.stringify(now.options) === JSON.stringify(mine.options);
}

/**
 * Holds a ticket until it is matched, replaced or interrupted, or until a signal aborts.
 * @param {Hakem<any>} hakem
 * @param {string} gameType
 * @param {Wish<any> & {signal?: AbortSignal}} wish
 * @param {AbortSignal} closing
 * @returns {Promise<any>} the game
 */
async function searchForMatch(hakem, gameType, { signal, ...wish }, closing) {
  const signals = signal ? [closing, signal] : [closing];
  const aborted = () => signals.find((each) => each.aborted);
  /** @type {Game | undefined} */
  let pushed;
  let news = false;
  let resume = () => {};
  const wake = () => {
    news = true;
    resume();
  };
  const onMatched = (/** @type {Game} */ game) => {
    pushed = game;
    wake();
  };
  const stops = [hakem.on('matched', onMatched), hakem.on('started', wake)];
  for (const each of signals) each.addEventListener('abort', wake);
  try {
    /** @type {Search} */
    let search = aborted() ? { status: 'idle' } : await hakem.seek(gameType, wish);
    // As the server spells it.
    const mine = search.ticket;
    for (;;) {
      const game = search.game ?? pushed;
      const now = game ?? search.ticket;
      if (mine && now && !isAskedFor(now, mine)) throw searchEnded(hakem);
      if (game) return game;
      if (search.interruptedBy) throw searchEnded(hakem, search.interruptedBy);
      if (aborted()) break;
      if (!news) {
        await new Promise((resolve) => {
          const timer = setTimeout(resolve, ASK_EVERY_MS);
          resume = () => resolve(clearTimeout(timer));
        });
      }
      news = false;
      if (pushed) continue;
      try {
        // Asking keeps the ticket alive and covers a lost push; a ticket that lapsed is taken again.
        search = await hakem.search();
        const lapsed = search.status === 'idle' && !search.interruptedBy;
        if (lapsed && !pushed && !aborted()) search = await hakem.seek(gameType, wish);
      } catch (error) {
        if (!isTransient(error)) throw error;
      }
    }
    // A program that is closing must be able to exit.
    await hakem.stopSearch({ retry: !closing.aborted });
    // A match made just before leaving is a real game, with an opponent waiting in it.
    const { game } = await hakem.search();
    if (game) return game;
    throw aborted()?.reason;
  } finally {
    for (const each of signals) each.removeEventListener('abort', wake);
    for (const stop of stops) stop();
  }
}


/** @typedef {{event: GameEvent, game: Game}} Played */

/** Short, since HTTP may get through while the socket has died unnoticed. */
const MOVE_PATIENCE_MS = 2000;
/** Well within the server's usual limit, past which it closes the socket where HTTP would give a 413. */
const MOVE_CHARS = 16_000;
/** A header may drop or alter other keys, and the retry would then count as another move. */
const PLAIN_KEY = /^[!-~]+$/;
/** The refusals that are final, and worded as over HTTP. */
const FINAL_STATUSES = [403, 404, 409, 422];

/** Tries a move over the socket. Whatever that leaves in doubt is for HTTP to settle, under the same key. */
class SocketMoves {
  /** The server takes a socket's messages in turn, so a move that would wait behind another goes over HTTP. */
  #unanswered = false;
  /** @type {{gameId: string, hear: (played: Played) => void, giveUp: () => void} | null} */
  #flight = null;
  #socket;

  /** @param {LiveSocket} socket */
  constructor(socket) {
    this.#socket = socket;
  }

  /**
   * The socket must be open, signed in as the mover and subscribed to the game.
   * @param {string} gameId @param {unknown} move @param {string} key
   * @returns {Promise<Played | null>} null when HTTP must be asked
   */
  async send(gameId, move, key) {
    const message = { type: 'move', gameId, move, key };
    if (this.#unanswered || this.#flight) return null;
    if (!PLAIN_KEY.test(key ?? '') || JSON.stringify(message).length > MOVE_CHARS) return null;
    let timer;
    try {
      return await new Promise((resolve, reject) => {
        /** The event may come before the ack that names it, or after. @type {Map<number, Played>} */
        const heard = new Map();
        let version = 0;
        const giveUp = () => resolve(null);
        const settle = () => {
          const played = heard.get(version);
          // A push has no state when a plugin failed to show it.
          if (played) resolve(played.game.state === null ? null : played);
        };
        const hear = (/** @type {Played} */ played) => {
          heard.set(played.event.version, played);
          settle();
        };
        this.#flight = { gameId, hear, giveUp };
        timer = setTimeout(giveUp, MOVE_PATIENCE_MS);
        this.#unanswered = true;
        this.#socket.ask(message, (reply) => {
          this.#unanswered = false;
          if (reply.type === 'error') return isFinal(reply) ? reject(moveRefusal(reply)) : giveUp();
          // A repeated key's event is not pushed again.
          if (reply.replayed) return giveUp();
          version = reply.version;
          settle();
        });
      });
    } finally {
      clearTimeout(timer);
      this.#flight = null;
    }
  }

  /** The mover gets a copy, since listeners may change theirs. @param {Game} game @param {GameEvent} event */
  pushed(game, event) {
    if (this.#flight?.gameId === game.id) this.#flight.hear(JSON.parse(JSON.stringify({ event, game })));
  }

  hungUp() {
    this.#unanswered = false;
    this.#flight?.giveUp();
  }
}

/** @param {Record<string, any>} reply */
function isFinal(reply) {
  return FINAL_STATUSES.includes(reply.httpStatus) && !endsSession(refusal(reply.httpStatus, reply));
}

/** @param {Record<string, any>} reply */
function moveRefusal(reply) {
  const body = Object.entries(reply).filter(([name]) => !['type', 'id', 'httpStatus'].includes(name));
  return refusal(reply.httpStatus, { ...Object.fromEntries(body), retryAfter: undefined });
}


/** One socket that keeps itself alive while it is wanted. */
class LiveSocket {
  /** @type {Connection} */
  state = 'idle';
  /** The server's clock less this one's. */
  skew = 0;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (reply: any) => void>} */
  #asked = new Map();
  #nextId = 1;
  #failures = 0;
  /** The one thing that is due next: a ping, giving up on an answer, or dialling again. @type {any} */
  #timer;
  #hooks;
  #patches = new Patches();

  /**
   * @param {{dial: () => WebSocket, opened: () => void, pushed: (message: any) => void,
   *   changed: (state: Connection) => void, timeoutMs: number, heartbeatMs: number}} hooks
   */
  constructor(hooks) {
    this.#hooks = hooks;
  }

  /** @param {boolean} wanted */
  want(wanted) {
    if (wanted === (this.state !== 'idle')) return;
    if (wanted) this.#dial();
    else this.#hangUp();
    const listen = wanted ? 'addEventListener' : 'removeEventListener';
    for (const name of ['online', 'offline', 'pageshow', 'visibilitychange']) globalThis[listen]?.(name, this.#wake);
    this.#become(wanted ? 'connecting' : 'idle');
  }

  redial() {
    if (this.state === 'idle') return;
    this.#dial();
    if (this.state === 'open') this.#become('connecting');
  }

  /** For a socket that is open but of no use. */
  drop() {
    this.#hangUp();
    this.#after(backoff(this.#failures++), () => this.#dial());
    this.#become('reconnecting');
  }

  /**
   * Does nothing while the socket is down: whatever matters is asked again when it opens.
   * @param {object} message
   * @param {(reply: any) => void} [answered] called before any later frame is read
   */
  ask(message, answered = () => {}) {
    if (this.#socket?.readyState !== 1) return;
    const id = this.#nextId++;
    this.#asked.set(id, answered);
    this.#socket.send(JSON.stringify({ ...message, id }));
  }

  /** @param {string} gameId */
  unsubscribe(gameId) {
    this.ask({ type: 'unsubscribe', gameId }, () => this.#patches.forget(gameId));
  }

  /** A phone that slept still calls its socket open, so ask rather than wait for the next heartbeat. */
  #wake = () => {
    if (this.state === 'open') this.#ping(Math.min(this.#hooks.timeoutMs, 3000));
    else if (!this.#socket) this.#dial();
  };

  #dial() {
    this.#hangUp();
    const socket = this.#hooks.dial();
    this.#socket = socket;
    this.#after(this.#hooks.timeoutMs, () => this.drop());
    socket.onclose = socket.onerror = () => this.drop();
    socket.onopen = () => {
      this.#hooks.opened();
      // The pong follows the replies to everything just asked, so `open` means caught up.
      this.#ping(this.#hooks.timeoutMs);
    };
    socket.onmessage = ({ data }) => {
      const message = this.#patches.expand(JSON.parse(data));
      if (!message) return;
      const answered = this.#asked.get(message.id) ?? this.#hooks.pushed;
      this.#asked.delete(message.id);
      answered(message);
    };
  }

  /** @param {number} patience */
  #ping(patience) {
    const sent = Date.now();
    this.#after(patience, () => this.drop());
    this.ask({ type: 'ping' }, (pong) => {
      const trip = Date.now() - sent;
      const skew = Date.parse(pong.at) - (sent + trip / 2);
      // A sample is only good to half its round trip; within that, the countdown shouldn't jump.
      if (Math.abs(skew - this.skew) > trip / 2) this.skew = skew;
      this.#failures = 0;
      this.#after(this.#hooks.heartbeatMs, () => this.#ping(this.#hooks.timeoutMs));
      this.#become('open');
    });
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#asked.clear();
    this.#patches.forget();
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onclose = socket.onerror = socket.onmessage = () => {};
    // Browsers log an error for a socket closed during its handshake.
    socket.onopen = () => socket.close();
    if (socket.readyState === 1) socket.close();
  }

  /** @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  /** @param {Connection} state */
  #become(state) {
    if (state === this.state) return;
    this.state = state;
    this.#hooks.changed(state);
  }
}

/** Jitter keeps a room full of phones from coming back in step. @type {(attempt: number) => number} */
const backoff = (attempt) => Math.min(250 * 2 ** attempt, 5000) * (0.5 + Math.random() / 2);
/** @type {(ms: number) => Promise<void>} */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
/** Not randomUUID: pages served over plain HTTP on a local network lack it. */
const newKey = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join('-');
/** A template tag that escapes ids. @type {(parts: TemplateStringsArray, ...ids: string[]) => string} */
const path = (parts, ...ids) => String.raw(parts, ...ids.map(encodeURIComponent));

/** A listener that throws is reported, and stops neither the library nor other listeners.
 * @type {<T>(listener: ((value: T) => void) | undefined, value: T) => void} */
function tell(listener, value) {
  try {
    listener?.(value);
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}

/** One that nobody listens for must still be seen. @type {<E>(onError: ((error: E) => void) | undefined, error: E) => void} */
const tellOfRefusal = (onError, error) => tell(onError ?? ((unheard) => void Promise.reject(unheard)), error);


/** @typedef {{id: string, invite?: string | null, listener: (tournament: Tournament) => void, onError?: (error: HakemError) => void}} TournamentWatcher */

/** Serves any number of watchers from a socket's one subscription to each tournament. */
class TournamentFeed {
  /** @type {Set<TournamentWatcher>} */
  #watchers = new Set();
  #socket;
  #changed;

  /** @param {LiveSocket} socket @param {() => void} changed */
  constructor(socket, changed) {
    this.#socket = socket;
    this.#changed = changed;
  }

  get wanted() {
    return this.#watchers.size > 0;
  }

  /** @param {TournamentWatcher} watcher @returns {() => void} unsubscribes */
  add(watcher) {
    this.#watchers.add(watcher);
    this.#changed();
    this.#join(watcher);
    return () => this.#leave(watcher);
  }

  resume() {
    for (const watcher of this.#watchers) this.#join(watcher);
  }

  /** @param {Tournament} tournament */
  pushed(tournament) {
    for (const { id, listener } of [...this.#watchers]) if (id === tournament.id) tell(listener, tournament);
  }

  clear() {
    this.#watchers.clear();
  }

  /** @param {TournamentWatcher} watcher */
  #join(watcher) {
    this.#socket.ask({ type: 'subscribe_tournament', tournamentId: watcher.id, invite: watcher.invite }, (reply) => {
      if (reply.type !== 'error' || !this.#watchers.has(watcher)) return;
      if (reply.httpStatus >= 500 || reply.httpStatus === 429) return this.#socket.drop();
      this.#leave(watcher);
      tellOfRefusal(watcher.onError, refusal(reply.httpStatus, reply));
    });
  }

  /** @param {TournamentWatcher} watcher */
  #leave(watcher) {
    if (this.#watchers.delete(watcher) && ![...this.#watchers].some(({ id }) => id === watcher.id)) {
      this.#socket.ask({ type: 'unsubscribe_tournament', tournamentId: watcher.id });
    }
    this.#changed();
  }
}


/**
 * @typedef {'knockout' | 'swiss' | 'round_robin'} TournamentFormat
 * @typedef {{name: string, gameType?: string, options?: object, lobby?: string, visibility?: 'public' | 'private',
 *   format?: TournamentFormat, rounds?: number, bestOf?: 1 | 3 | 5 | 7, maxEntrants?: number, startsAt?: string,
 *   breakSeconds?: number, rated?: boolean}} NewTournament
 * @typedef {{player: Named, rank: number, points: number, tiebreak: number, withdrawn: boolean, seed: number | null}} Entrant
 * @typedef {{round: number, board: number, players: string[], gameIds: string[], winner: string | null, drawn: boolean,
 *   done: boolean, score: number[], startsAt: string | null}} Match
 * @typedef {{id: string, name: string, gameType: string, options: any, lobby: string, visibility: 'public' | 'private',
 *   invite: string | null, format: TournamentFormat, rounds: number | null, bestOf: number, maxEntrants: number,
 *   startsAt: string | null, breakSeconds: number, rated: boolean, organiser: Named,
 *   status: 'waiting' | 'active' | 'finished' | 'cancelled', paused: boolean, round: number, entrantCount: number,
 *   createdAt: string, finishedAt: string | null}} TournamentSummary
 * @typedef {TournamentSummary & {entrants: Entrant[], matches: Match[]}} Tournament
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
     * @type {(id: string, listener: (tournament: Tournament) => void,
     *   settings?: {invite?: string | null, onError?: (error: HakemError) => void}) => () => void}
     */
    subscribe: (id, listener, settings) => feed().add({ ...settings, id, listener }),
  };
}



/**
 * One player's, or one spectator's, connection to a server.
 * @template {Record<keyof G, GameShapes>} [G=BuiltInGames] the game types that it knows, by id
 */
export class Hakem {
  /** The last move queued for each game. @type {Map<string, Promise<unknown>>} */
  #moves = new Map();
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
    return this.#live.on(name, listener);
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
  register = (name, password) => this.#signIn('register', { name, password });
  /** @type {(name: string, password: string) => Promise<Session>} */
  login = (name, password) => this.#signIn('login', { name, password });
  /** @type {() => Promise<Session>} */
  refresh = () => this.#signIn('refresh', {});
  /** @type {(current: string, password: string) => Promise<void>} */
  changePassword = (current, password) => this.#post('/api/auth/password', { current, password });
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
  checkPasswordLink = (token) => this.#post('/api/auth/reset/check', { token });
  /** Uses that link up, and signs in. @type {(token: string, password: string) => Promise<Session>} */
  resetPassword = (token, password) => this.#signIn('reset', { token, password });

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

  /** @type {() => Promise<{signUp: boolean, outsideAccounts: boolean, version: string, publicUrl: string | null}>} */
  server = () => this.#get('/api/server');
  /** @type {() => Promise<Page<GameType>>} */
  gameTypes = () => this.#get('/api/game-types');
  /** @type {<K extends keyof G & string = keyof G & 'number-sort'>(request?: NewGame<G, K>, retry?: {key?: string}) => Promise<GameOf<G, K>>} */
  createGame = (request = {}, { key = newKey() } = {}) => this.request('POST', '/api/games', { body: request, key });
  /** Games of one or two seats, unless `query.maxPlayers` asks for larger ones. @type {(query?: Query) => Promise<Page<GameOf<G>>>} */
  games = (query) => this.#get('/api/games', query);
  /** @type {<K extends keyof G & string>(id: GameId<K>, query?: {invite?: string | null, version?: number}) => Promise<GameOf<G, K>>} */
  game = (id, query) => this.#get(path`/api/games/${id}`, query);
  /** @type {(id: string, query?: Query) => Promise<Page<GameEvent>>} */
  events = (id, query) => this.#get(path`/api/games/${id}/events`, query);
  /** @type {<K extends keyof G & string>(id: GameId<K>, invite?: string | null) => Promise<GameOf<G, K>>} */
  join = (id, invite) => this.#post(path`/api/games/${id}/join`, { invite });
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
  /** @type {(level: NewLevel) => Promise<LevelVerdict>} */
  checkLevel = (level) => this.#post('/api/levels/check', level);
  /** A Blob goes byte for byte, whatever its encoding. @type {(file: Blob | object) => Promise<{items: LevelEntry[]}>} */
  readLevels = (file) => this.#post('/api/levels/read', file);
  /** @type {(difficulty?: Difficulty) => Promise<NewLevel>} */
  generateLevel = (difficulty) => this.#post('/api/levels/generate', { difficulty });
  /** @type {(id: string) => Promise<Player & {records: Record<string, Standing>}>} */
  profile = (id) => this.#get(path`/api/players/${id}`);
  /** @type {(gameType: string, query?: Query) => Promise<Page<Standing & {rank: number, player: Named}>>} */
  leaderboard = (gameType, query) => this.#get(path`/api/leaderboards/${gameType}`, query);
  /** What a game did to its players' ratings. @type {(id: string, query?: {invite?: string | null}) => Promise<GameRatings>} */
  ratings = (id, query) => this.#get(path`/api/games/${id}/ratings`, query);
  /** A player's rated games, newest first. @type {(id: string, query?: Query) => Promise<Page<RatedGame>>} */
  ratingHistory = (id, query) => this.#get(path`/api/players/${id}/ratings`, query);
  /** Asks the admins to look at a player. @type {(report: NewReport, retry?: {key?: string}) => Promise<NewReport & {id: string}>} */
  report = (report, { key = newKey() } = {}) => this.request('POST', '/api/reports', { body: report, key });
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
   * @returns {Promise<{event: GameEvent, game: GameOf<G, K>}>}
   */
  move(id, move, { key = newKey() } = {}) {
    const token = this.#session?.token;
    const send = async () =>
      (await this.#live.move(id, move, key, token)) ??
      this.request('POST', path`/api/games/${id}/move`, { body: move, key, token });
    const sent = (this.#moves.get(id) ?? Promise.resolve()).then(send, send);
    const forget = () => this.#moves.get(id) === sent && this.#moves.delete(id);
    this.#moves.set(id, sent);
    sent.then(forget, forget);
    return sent;
  }

  /**
   * Waits for opponents. Aborting leaves the queue. Another live game, or another search, ends it with a Conflict.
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
  async seek(gameType, { lobby, players, options } = {}) {
    const take = () => this.#post('/api/matchmaking', { gameType, lobby, players, options });
    const search = await take();
    if (!search.ticket?.heldFor) return search;
    // The server took this for an automatic retry, but it is meant.
    await this.stopSearch();
    return take();
  }

  /** How the player's search stands, whichever client began it. @type {() => Promise<Search>} */
  search = () => this.#get('/api/matchmaking');
  /** It is sent even from a page that is closing. @type {(settings?: {retry?: boolean}) => Promise<void>} */
  stopSearch = ({ retry = false } = {}) => this.request('DELETE', '/api/matchmaking', { retry, keepalive: true });

  /** @type {ReturnType<typeof adminCalls<G>>} */
  admin = adminCalls(this);
  tournaments = tournamentCalls(this, () => this.#live.tournaments);

  // Live updates

  /**
   * Calls `listener` with the game as it is, and then as it changes. Every event after `since` (or after the first
   * update) arrives once and in order, across reconnects. A refusal ends the subscription and goes to `onError`.
   * @template {keyof G & string} K
   * @param {GameId<K>} gameId
   * @param {(update: Update<GameOf<G, K>>) => void} listener
   * @param {{since?: number, invite?: string | null, onError?: (error: HakemError) => void,
   *   onPresence?: (presence: Presence) => void}} [settings]
   * @returns {() => void} unsubscribes
   */
  subscribe(gameId, listener, { since, invite, onError, onPresence } = {}) {
    return this.#live.games.add({ gameId, listener, version: since, invite, onError, onPresence });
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
  request(method, route, parts = {}) {
    return this.#http.request(method, route, parts);
  }

  /** @param {string} route @param {Query} [query] */
  #get(route, query) {
    return this.request('GET', route, { query });
  }

  /** @param {string} route @param {object} [body] */
  #post(route, body = {}) {
    return this.request('POST', route, { body });
  }

  /** @param {string} route @param {object} body */
  async #signIn(route, body) {
    /** @type {Session} */
    const session = await this.#post(`/api/auth/${route}`, body);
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

/** What `hakem.admin` holds.
 * @template {Record<keyof G, GameShapes>} G
 * @param {Pick<Hakem<G>, 'request' | 'finish'>} hakem */
function adminCalls(hakem) {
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
    /** With the unlisted ones. @type {(query?: Query) => Promise<Page<Level>>} */
    levels: (query) => get('/api/admin/levels', query),
    /** @type {(id: string, change: {name?: string, listed?: boolean}) => Promise<Level>} */
    editLevel: (id, change) => hakem.request('PATCH', path`/api/admin/levels/${id}`, { body: change, retry: true }),
  };
}

