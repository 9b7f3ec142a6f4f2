// Hakem's client library, for browsers and Node. The manual is docs/studios/javascript.md.

// src/main/js/support.js
var backoff = (attempt) => Math.min(250 * 2 ** attempt, 5e3) * (0.5 + Math.random() / 2);
var pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
var newKey = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("-");
var path = (parts, ...ids) => String.raw(parts, ...ids.map(encodeURIComponent));
function tell(listener, value) {
  try {
    listener?.(value);
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}
var tellOfRefusal = (onError, error) => tell(onError ?? ((unheard) => void Promise.reject(unheard)), error);

// src/main/js/saved-data.js
function savedData(hakem, base) {
  const call = (method, key, parts) => hakem.request(method, base + path`/${key}`, parts);
  const read = (value, headers) => ({
    value,
    etag: String(headers.get("ETag")),
    readOnly: headers.get("Read-Only") === "true"
  });
  const onlyIf = (etag) => etag === void 0 ? {} : { [etag === null ? "If-None-Match" : "If-Match"]: etag ?? "*" };
  return {
    /** @type {(query?: Query) => Promise<Page<{key: string, etag: string, readOnly: boolean, bytes: number, updatedAt: string}>>} */
    keys: (query) => hakem.request("GET", base, { query }),
    /** Null where nothing is saved. @type {<T = any>(key: string) => Promise<Saved<T> | null>} */
    get: (key) => call("GET", key, { read }).catch((error) => error.code === "not_found" ? null : Promise.reject(error)),
    /**
     * With an `etag`, it is rejected as `precondition_failed` unless the data is still what was read; null means that there
     * was none. `readOnly` is for a back end.
     * @type {<T>(key: string, value: T, how?: {etag?: string | null, readOnly?: boolean}) => Promise<Saved<T>>}
     */
    put: (key, value, { etag, readOnly } = {}) => call("PUT", key, { body: new Blob([JSON.stringify(value)]), query: { readOnly }, headers: onlyIf(etag), read }),
    /** @type {(key: string, how?: {etag?: string}) => Promise<void>} */
    delete: (key, { etag } = {}) => call("DELETE", key, { headers: onlyIf(etag) })
  };
}

// src/main/js/admin.js
function adminCalls(hakem) {
  const get = (route, query) => hakem.request("GET", route, { query });
  const post = (route, body = {}) => hakem.request("POST", route, { body });
  return {
    /** @type {(query?: Query) => Promise<Page<Game>>} */
    games: (query) => get("/api/admin/games", query),
    /** @type {(query?: Query) => Promise<Page<Member>>} */
    players: (query) => get("/api/admin/players", query),
    /** @type {(query?: Query) => Promise<Page<any>>} */
    audit: (query) => get("/api/admin/audit", query),
    /** @type {(query?: Query) => Promise<Page<any>>} */
    webhooks: (query) => get("/api/admin/webhooks", query),
    /** @type {() => Promise<any>} */
    metrics: () => get("/api/admin/metrics"),
    /** @type {(id: string, ruling?: {winner?: Seat, note?: string}) => Promise<Game>} */
    forceClose: (id, ruling) => hakem.finish(id, { ...ruling, reason: "force_close" }),
    /** @type {(id: string, note?: string, also?: {annulWins?: boolean}) => Promise<unknown>} */
    ban: (id, note, { annulWins } = {}) => post(path`/api/admin/players/${id}/ban`, { note, annulWins }),
    /** What a ban with `annulWins` would annul. @type {(id: string, query?: Query) => Promise<Page<Game>>} */
    recentWins: (id, query) => get(path`/api/admin/players/${id}/recent-wins`, query),
    /** @type {(id: string, note?: string) => Promise<GameRatings>} */
    annul: (id, note) => post(path`/api/admin/games/${id}/annul`, { note }),
    /** @type {(query?: Query) => Promise<Page<PlayerReport>>} */
    reports: (query) => get("/api/admin/reports", query),
    /** @type {(id: string) => Promise<PlayerReport>} */
    report: (id) => get(path`/api/admin/reports/${id}`),
    /** @type {(id: string, note?: string) => Promise<PlayerReport>} */
    dismissReport: (id, note) => post(path`/api/admin/reports/${id}/dismiss`, { note }),
    /** @type {(id: string, name: string) => Promise<Member>} */
    rename: (id, name) => post(path`/api/admin/players/${id}/rename`, { name }),
    /** @type {(id: string) => Promise<{token: string, path: string, expiresAt: string}>} */
    passwordLink: (id) => post(path`/api/admin/players/${id}/password-link`),
    /** @type {(query?: Query) => Promise<Page<BlockedWord>>} */
    blockedWords: (query) => get("/api/admin/blocked-words", query),
    /** @type {(word: string, settings?: {anywhere?: boolean}) => Promise<BlockedWord>} */
    blockWord: (word, { anywhere } = {}) => post("/api/admin/blocked-words", { word, anywhere }),
    /** @type {(id: string) => Promise<void>} */
    unblockWord: (id) => hakem.request("DELETE", path`/api/admin/blocked-words/${id}`),
    /** @type {(id: string, note?: string) => Promise<unknown>} */
    unban: (id, note) => post(path`/api/admin/players/${id}/unban`, { note }),
    /** @type {(id: string, role: 'player' | 'admin') => Promise<unknown>} */
    setRole: (id, role) => post(path`/api/admin/players/${id}/role`, { role }),
    /** @type {(id: string) => Promise<void>} */
    deletePlayer: (id) => hakem.request("DELETE", path`/api/admin/players/${id}`),
    /** A player's saved data. @type {(playerId: string) => ReturnType<typeof savedData>} */
    data: (playerId) => savedData(hakem, path`/api/admin/players/${playerId}/data`),
    /** @type {(query?: Query) => Promise<Page<ServiceKey>>} */
    keys: (query) => get("/api/admin/keys", query),
    /** @type {(name: string, retry?: {key?: string}) => Promise<{id: string, name: string, key: string}>} */
    createKey: (name, { key = newKey() } = {}) => hakem.request("POST", "/api/admin/keys", { body: { name }, key }),
    /** @type {(id: string) => Promise<void>} */
    revokeKey: (id) => hakem.request("DELETE", path`/api/admin/keys/${id}`),
    /** Seats these players. @type {<K extends keyof G & string = keyof G & 'number-sort'>(request: ArrangedGame<G, K>, retry?: {key?: string}) => Promise<GameOf<G, K>>} */
    arrangeGame: (request, { key = newKey() } = {}) => hakem.request("POST", "/api/admin/games", { body: request, key }),
    /** Signs in one of your own users, whose client takes it as its `session`. @type {(externalId: string, name?: string) => Promise<Session>} */
    issueToken: (externalId, name) => hakem.request("POST", "/api/admin/tokens", { body: { externalId, name }, retry: true }),
    /**
     * A Blob goes byte for byte, whatever its encoding.
     * @type {(file: Blob | object, how?: {listed?: boolean}) => Promise<{items: Level[], added: string[]}>}
     */
    importLevels: (file, query) => hakem.request("POST", "/api/admin/levels", { query, body: file, timeoutMs: 6e5 }),
    /**
     * Publishes a zip or a rules.js as its type's next version.
     * @type {(file: Blob, retry?: {key?: string}) => Promise<{id: string, rulesVersion: number, hash: string}>}
     */
    publish: (file, { key = newKey() } = {}) => hakem.request("POST", "/api/admin/game-types", { body: file, key, timeoutMs: 6e5 }),
    /** With the withdrawn ones. @type {(query?: Query) => Promise<Page<PackageType>>} */
    packages: (query) => get("/api/admin/game-types", query),
    /** @type {(id: string, query?: Query) => Promise<Page<PackageVersion>>} */
    packageVersions: (id, query) => get(path`/api/admin/game-types/${id}/versions`, query),
    /** For new games. Null withdraws the type. @type {(id: string, rulesVersion: number | null) => Promise<unknown>} */
    chooseVersion: (id, rulesVersion) => hakem.request("POST", path`/api/admin/game-types/${id}/current`, { body: { rulesVersion }, retry: true }),
    /** @type {(id: string, rulesVersion: number) => Promise<{upgraded: number, kept: number}>} */
    upgradeGames: (id, rulesVersion) => hakem.request("POST", path`/api/admin/game-types/${id}/upgrade`, { body: { rulesVersion }, timeoutMs: 6e5 }),
    /** With the unlisted ones. @type {(query?: Query) => Promise<Page<Level>>} */
    levels: (query) => get("/api/admin/levels", query),
    /** @type {(id: string, change: {name?: string, listed?: boolean}) => Promise<Level>} */
    editLevel: (id, change) => hakem.request("PATCH", path`/api/admin/levels/${id}`, { body: change, retry: true })
  };
}

// src/main/js/chat.js
var chatCalls = (hakem) => ({
  /** What the caller may read, newest first. @type {(gameId: string, query?: Query) => Promise<Page<ChatMessage>>} */
  list: (gameId, query) => hakem.request("GET", path`/api/games/${gameId}/chat`, { query }),
  /** It is retried under one key, so it is said once.
   * @type {(gameId: string, message: {text: string} | {emote: string}, settings?: {invite?: string | null, key?: string}) => Promise<ChatMessage>} */
  send: (gameId, message, { invite, key = newKey() } = {}) => hakem.request("POST", path`/api/games/${gameId}/chat`, { body: message, query: { invite }, key })
});

// src/main/js/errors.js
var HakemError = class extends Error {
  /**
   * @param {number} status the HTTP status; 0 when there was no answer
   * @param {Record<string, any>} details the server's error object
   */
  constructor(status, details) {
    super(details.error ?? `HTTP ${status}`);
    this.name = new.target.name;
    this.status = status;
    this.details = details;
    this.code = details.code ?? "unavailable";
    this.field = details.field;
    this.reason = details.reason;
    this.retryAfter = details.retryAfter;
    this.key = void 0;
  }
};
var InvalidRequest = class extends HakemError {
};
var Unauthenticated = class extends HakemError {
};
var Forbidden = class extends HakemError {
};
var NotFound = class extends HakemError {
};
var Conflict = class extends HakemError {
};
var IllegalMove = class extends HakemError {
};
var RateLimited = class extends HakemError {
};
var Unavailable = class extends HakemError {
};
function refusal(status, details) {
  const kinds = { 401: Unauthenticated, 403: Forbidden, 404: NotFound, 409: Conflict, 429: RateLimited };
  if (details.code === "illegal_move") return new IllegalMove(status, details);
  if ([400, 413, 422].includes(status)) return new InvalidRequest(status, details);
  if ([0, 502, 503, 504].includes(status)) return new Unavailable(status, details);
  return new (kinds[status] ?? HakemError)(status, details);
}
var isTransient = (error) => error instanceof Unavailable || error instanceof RateLimited;
var endsSession = (error) => error.code === "unauthenticated" || error.code === "banned";

// src/main/js/follow.js
async function* updatesUntilFinished(subscribe, signal) {
  const queue = [];
  let wake = () => {
  };
  const stop = subscribe((item) => {
    queue.push(item);
    wake();
  });
  const onAbort = () => wake();
  signal.addEventListener("abort", onAbort);
  try {
    while (!signal.aborted) {
      const item = queue.shift();
      if (item instanceof HakemError) throw item;
      if (item) yield item;
      else await new Promise((resolve) => wake = () => resolve(null));
      if (item?.game.status === "finished") return;
    }
  } finally {
    signal.removeEventListener("abort", onAbort);
    stop();
  }
}

// src/main/js/http.js
var Http = class {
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
    const { query = {}, body, key, token = client.token, timeoutMs, retry, keepalive } = parts;
    const url = new URL(client.url + route);
    for (const [name, value] of Object.entries(query)) {
      if (value !== void 0 && value !== null && value !== "") url.searchParams.set(name, String(value));
    }
    const headers = {
      ...parts.headers,
      ...body && { "Content-Type": "application/json" },
      ...token && { Authorization: `Bearer ${token}` },
      ...key && { "Idempotency-Key": key },
      ...client.language && { "Accept-Language": client.language }
    };
    const init = { method, headers, keepalive, body: body instanceof Blob ? body : JSON.stringify(body) };
    const giveUpAt = Date.now() + this.#settings.retryForMs;
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.#send(url, init, timeoutMs ?? this.#settings.timeoutMs, parts);
      } catch (error) {
        if (error instanceof HakemError && route !== "/api/auth/login") this.#refused(error, token);
        const lapsed = error instanceof HakemError && endsSession(error) && !client.session;
        if (lapsed && method === "GET" && token && !parts.token) return this.request(method, route, parts);
        if (!isTransient(error) || !(retry ?? (Boolean(key) || error instanceof RateLimited))) throw error;
        const wait = Math.max(backoff(attempt), (error.retryAfter ?? 0) * 1e3);
        if (Date.now() + wait > giveUpAt) throw Object.assign(error, { key });
        await pause(wait);
      }
    }
  }
  /** @param {URL} url @param {RequestInit} init @param {number} timeoutMs @param {Parts} parts */
  async #send(url, init, timeoutMs, { text: asText, read }) {
    let response, text, json;
    try {
      response = await (this.#settings.fetch ?? fetch)(url, { ...init, signal: AbortSignal.timeout(timeoutMs) });
      text = await response.text();
    } catch (cause) {
      const error = this.#client.language === "tr" ? "Sunucuya ulaşılamıyor" : "The server cannot be reached";
      throw refusal(0, { error, code: "unreachable", cause });
    }
    if (response.ok && asText) return text;
    try {
      json = text ? JSON.parse(text) : void 0;
    } catch {
      throw refusal(response.ok ? 502 : response.status, {});
    }
    if (response.ok) return read ? read(json, response.headers) : json;
    throw refusal(response.status, { ...json, retryAfter: Number(response.headers.get("Retry-After")) || void 0 });
  }
};

// src/main/js/contacts.js
var contacts = (hakem, base) => ({
  list: (query) => hakem.request("GET", base, { query }),
  add: (playerId) => hakem.request("PUT", base + path`/${playerId}`, { retry: true }),
  remove: (playerId) => hakem.request("DELETE", base + path`/${playerId}`, { retry: true })
});

// src/main/js/game-feed.js
var GameFeed = class {
  /** @type {Set<Subscriber>} */
  #subscribers = /* @__PURE__ */ new Set();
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
  /** @param {string} gameId @param {ChatMessage} message */
  said(gameId, message) {
    for (const subscriber of this.#subscribersOf(gameId)) {
      if (message.id <= (subscriber.heard ?? 0)) continue;
      subscriber.heard = message.id;
      tell(subscriber.onChat, message);
    }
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
    const since = versions.length ? Math.min(...versions) : void 0;
    const invite = subscribers.find((each) => each.invite)?.invite;
    const presence = subscribers.some((each) => each.onPresence) || void 0;
    const chat = subscribers.some((each) => each.onChat) || void 0;
    this.#socket.ask({ type: "subscribe", gameId, since, invite, lean: true, presence, chat }, (reply) => {
      const error = reply.type === "error" && refusal(reply.httpStatus, reply);
      if (error && (error.status >= 500 || error.status === 429)) return this.#socket.drop();
      for (const subscriber of subscribers) {
        if (error) this.#fail(subscriber, error);
        else this.#deliver(subscriber, reply.game, reply.missed ?? [], true);
      }
      if (reply.presence) this.present(gameId, reply.presence);
      for (const message of reply.chat ?? []) this.said(gameId, message);
    });
  }
  /**
   * Deliveries wait for each other, because one may have to fetch more events than a snapshot carries.
   * @param {Subscriber} subscriber @param {Game} game @param {GameEvent[]} known @param {boolean} snapshot
   */
  #deliver(subscriber, game, known, snapshot) {
    subscriber.delivery = subscriber.delivery.then(async () => {
      const after = subscriber.version ?? game.version;
      if (!this.#subscribers.has(subscriber) || !snapshot && game.version <= after) return;
      const fresh = (event) => event.version > after && event.version <= game.version;
      let events = known.filter(fresh);
      try {
        if (events.length < game.version - after) {
          const { invite } = subscriber;
          events = (await this.#hooks.eventsAfter(game.id, after, invite)).filter(fresh);
        }
      } catch (error) {
        if (!isTransient(error)) this.#fail(
          subscriber,
          /** @type {HakemError} */
          error
        );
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
};

// src/main/js/lobby-feed.js
var MOST_SEATS = 16;
var LobbyFeed = class {
  /** @type {Set<LobbyWatcher>} */
  #watchers = /* @__PURE__ */ new Set();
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
    const { maxPlayers = MOST_SEATS } = watcher;
    if (!Number.isInteger(maxPlayers) || maxPlayers < 1 || maxPlayers > MOST_SEATS) {
      throw new RangeError(`maxPlayers must be a whole number from 1 to ${MOST_SEATS}, not ${maxPlayers}`);
    }
    this.#watchers.add(watcher);
    this.#changed();
    this.resume();
    return () => {
      if (this.#watchers.delete(watcher) && !this.wanted) this.#socket.ask({ type: "unsubscribe_lobby" });
      this.#changed();
    };
  }
  resume() {
    if (!this.wanted) return;
    const watchers = [...this.#watchers];
    const lobby = watchers.every((each) => each.lobby === watchers[0].lobby) ? watchers[0].lobby : void 0;
    const most = Math.max(...watchers.map((each) => each.maxPlayers ?? MOST_SEATS));
    this.#socket.ask({ type: "subscribe_lobby", lobby, maxPlayers: most }, (reply) => {
      if (reply.httpStatus >= 500 || reply.httpStatus === 429) return this.#socket.drop();
      for (const watcher of this.#watchers) tell(watcher.onReady, void 0);
    });
  }
  /** @param {Game} game */
  pushed(game) {
    for (const { lobby, maxPlayers = MOST_SEATS, listener } of this.#watchers) {
      if (game.maxPlayers > maxPlayers) continue;
      if (!lobby || lobby === game.lobby) tell(listener, game);
    }
  }
  clear() {
    this.#watchers.clear();
  }
};

// src/main/js/notice-feed.js
var MOST = 200;
var OFFERS = ["challenge", "rematch"];
var closes = (later, earlier) => later.gameId === earlier.gameId && later.id > earlier.id && (later.kind === "game_over" || later.kind === earlier.kind || OFFERS.includes(earlier.kind));
var NoticeFeed = class {
  /** Newest first. @type {Notice[]} */
  #notices = [];
  #loaded = false;
  /** What has been pushed since the list was asked for, which may lack it. @type {Notice[]} */
  #pushed = [];
  /** The rematches that were told of as on offer, by their games. @type {Set<string>} */
  #offers = /* @__PURE__ */ new Set();
  /** The latest catching up. */
  #asked = {};
  #hooks;
  /**
   * @param {{list: (query: {limit: number}) => Promise<{items: Notice[]}>, readGame: (id: string) => Promise<Game>,
   *   wantsOffers: () => boolean, renamed: (name: string) => void, emit: (name: any, value: any) => void}} hooks
   */
  constructor(hooks) {
    this.#hooks = hooks;
  }
  /** @param {Notice} notice */
  pushed(notice) {
    this.#pushed = [...this.#pushed, notice].slice(-MOST);
    this.#show(this.#notices, [notice]);
  }
  /** @param {'rematch' | 'rematch_ended'} name @param {Game} game */
  offerPushed(name, game) {
    const stands = name === "rematch";
    if (stands === this.#offers.has(game.id)) return;
    this.#offers[stands ? "add" : "delete"](game.id);
    this.#hooks.emit(name, game);
  }
  async catchUp() {
    const own = this.#asked = {};
    this.#pushed = [];
    const { items } = await this.#hooks.list({ limit: MOST });
    if (own !== this.#asked) return;
    this.#show(items, this.#pushed);
    this.#loaded = true;
    if (this.#hooks.wantsOffers()) await this.#tellOfOffers(own);
  }
  /** @param {number} upTo @param {string} [gameId] */
  markRead(upTo, gameId) {
    const marked = (each) => each.id <= upTo && (!gameId || each.gameId === gameId) ? { ...each, read: true } : each;
    this.#pushed = this.#pushed.map(marked);
    this.#show(this.#notices.map(marked), []);
  }
  /** So that a first listener hears of those that stand. */
  forgetOffers() {
    this.#offers.clear();
  }
  clear() {
    this.#asked = {};
    this.#loaded = false;
    this.#pushed = [];
    this.forgetOffers();
    this.#show([], []);
  }
  /** @param {Notice[]} listed @param {Notice[]} pushed */
  #show(listed, pushed) {
    const known = new Set(this.#notices.map(({ id }) => id));
    const all = [...new Map([...pushed, ...listed].map((each) => [each.id, each])).values()];
    this.#notices = all.map((each) => each.open && all.some((later) => closes(later, each)) ? { ...each, open: false } : each).sort((a, b) => b.id - a.id).slice(0, MOST);
    const fresh = this.#notices.filter(({ id }) => !known.has(id));
    const name = fresh.find(({ action }) => action === "renamed")?.name;
    if (name) this.#hooks.renamed(name);
    const news = fresh.filter(({ id }) => this.#loaded || pushed.some((each) => each.id === id));
    for (const notice of news.reverse()) this.#hooks.emit("notice", notice);
    this.#hooks.emit("inbox", this.#notices);
  }
  /** @param {object} own */
  async #tellOfOffers(own) {
    const standing = () => this.#notices.flatMap(({ kind, open, gameId }) => kind === "rematch" && open && gameId ? [gameId] : []);
    const [before, now] = [[...this.#offers], standing().reverse()];
    for (const id of [...before.filter((id2) => !now.includes(id2)), ...now.filter((id2) => !before.includes(id2))]) {
      const game = await this.#hooks.readGame(id);
      if (own !== this.#asked) return;
      this.offerPushed(standing().includes(id) && game.status === "waiting" ? "rematch" : "rematch_ended", game);
    }
  }
};

// src/main/js/socket-moves.js
var MOVE_PATIENCE_MS = 2e3;
var MOVE_CHARS = 16e3;
var PLAIN_KEY = /^[!-~]+$/;
var FINAL_STATUSES = [403, 404, 409, 422];
var SocketMoves = class {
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
   * @param {{gameId: string, move: unknown, key: string, seen?: number}} fields
   * @returns {Promise<Played | null>} null when HTTP must be asked
   */
  async send(fields) {
    const { gameId, key } = fields;
    const message = { type: "move", ...fields };
    if (this.#unanswered || this.#flight) return null;
    if (!PLAIN_KEY.test(key ?? "") || JSON.stringify(message).length > MOVE_CHARS) return null;
    let timer;
    try {
      return await new Promise((resolve, reject) => {
        const heard = /* @__PURE__ */ new Map();
        let version = 0;
        const giveUp = () => resolve(null);
        const settle = () => {
          const played = heard.get(version);
          if (played) resolve(played.game.state === null ? null : played);
        };
        const hear = (played) => {
          heard.set(played.event.version, played);
          settle();
        };
        this.#flight = { gameId, hear, giveUp };
        timer = setTimeout(giveUp, MOVE_PATIENCE_MS);
        this.#unanswered = true;
        this.#socket.ask(message, (reply) => {
          this.#unanswered = false;
          if (reply.type === "error") return isFinal(reply) ? reject(moveRefusal(reply)) : giveUp();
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
};
function isFinal(reply) {
  return FINAL_STATUSES.includes(reply.httpStatus) && !endsSession(refusal(reply.httpStatus, reply));
}
function moveRefusal(reply) {
  const body = Object.entries(reply).filter(([name]) => !["type", "id", "httpStatus"].includes(name));
  return refusal(reply.httpStatus, { ...Object.fromEntries(body), retryAfter: void 0 });
}

// src/main/js/patches.js
var Patches = class {
  /** Each game as its last push left it. Listeners get copies, which they may change. @type {Map<string, any>} */
  #games = /* @__PURE__ */ new Map();
  /** @param {any} message @returns {any} the message, whole; null for a patch of a game that is no longer followed */
  expand(message) {
    if (message.type !== "event" && message.type !== "patch") return message;
    const whole = message.type === "event" ? message : this.#spell(message);
    if (!whole) return null;
    const { game } = whole;
    if (game.status === "finished") this.#games.delete(game.id);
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
      kind: "move",
      status: "active",
      at,
      seat,
      move,
      ...effect !== void 0 && { effect }
    };
    return { type: "event", event, game: Object.assign(patched(before, patch), { version, updatedAt: at }) };
  }
  /** @param {string} [gameId] without it, every game */
  forget(gameId) {
    if (gameId === void 0) this.#games.clear();
    else this.#games.delete(gameId);
  }
};
function patched(value, patch) {
  if (Array.isArray(patch)) return patch[0];
  if (patch === null || typeof patch !== "object") return patch;
  for (const [key, part] of Object.entries(patch)) value[key] = patched(value[key], part);
  return value;
}

// src/main/js/socket.js
var LiveSocket = class {
  /** @type {Connection} */
  state = "idle";
  /** The server's clock less this one's. */
  skew = 0;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (reply: any) => void>} */
  #asked = /* @__PURE__ */ new Map();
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
    if (wanted === (this.state !== "idle")) return;
    if (wanted) this.#dial();
    else this.#hangUp();
    const listen = wanted ? "addEventListener" : "removeEventListener";
    for (const name of ["online", "offline", "pageshow", "visibilitychange"]) globalThis[listen]?.(name, this.#wake);
    this.#become(wanted ? "connecting" : "idle");
  }
  redial() {
    if (this.state === "idle") return;
    this.#dial();
    if (this.state === "open") this.#become("connecting");
  }
  /** For a socket that is open but of no use. */
  drop() {
    this.#hangUp();
    this.#after(backoff(this.#failures++), () => this.#dial());
    this.#become("reconnecting");
  }
  /**
   * Does nothing while the socket is down: whatever matters is asked again when it opens.
   * @param {object} message
   * @param {(reply: any) => void} [answered] called before any later frame is read
   */
  ask(message, answered = () => {
  }) {
    if (this.#socket?.readyState !== 1) return;
    const id = this.#nextId++;
    this.#asked.set(id, answered);
    this.#socket.send(JSON.stringify({ ...message, id }));
  }
  /** @param {string} gameId */
  unsubscribe(gameId) {
    this.ask({ type: "unsubscribe", gameId }, () => this.#patches.forget(gameId));
  }
  /** A phone that slept still calls its socket open, so ask rather than wait for the next heartbeat. */
  #wake = () => {
    if (this.state === "open") this.#ping(Math.min(this.#hooks.timeoutMs, 3e3));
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
    this.ask({ type: "ping" }, (pong) => {
      const trip = Date.now() - sent;
      const skew = Date.parse(pong.at) - (sent + trip / 2);
      if (Math.abs(skew - this.skew) > trip / 2) this.skew = skew;
      this.#failures = 0;
      this.#after(this.#hooks.heartbeatMs, () => this.#ping(this.#hooks.timeoutMs));
      this.#become("open");
    });
  }
  #hangUp() {
    clearTimeout(this.#timer);
    this.#asked.clear();
    this.#patches.forget();
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onclose = socket.onerror = socket.onmessage = () => {
    };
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
};

// src/main/js/tournament-feed.js
var TournamentFeed = class {
  /** @type {Set<TournamentWatcher>} */
  #watchers = /* @__PURE__ */ new Set();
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
    for (const { id, view, listener } of [...this.#watchers]) {
      if (id === tournament.id && (view === "mine" || !tournament.opponents)) tell(listener, tournament);
    }
  }
  clear() {
    this.#watchers.clear();
  }
  /** @param {TournamentWatcher} watcher */
  #join(watcher) {
    const { id, invite } = watcher;
    const view = this.#watchersOf(id).every((each) => each.view === "mine") ? "mine" : void 0;
    this.#socket.ask({ type: "subscribe_tournament", tournamentId: id, invite, view }, (reply) => {
      if (reply.type !== "error" || !this.#watchers.has(watcher)) return;
      if (reply.httpStatus >= 500 || reply.httpStatus === 429) return this.#socket.drop();
      this.#leave(watcher);
      tellOfRefusal(watcher.onError, refusal(reply.httpStatus, reply));
    });
  }
  /** @param {TournamentWatcher} watcher */
  #leave(watcher) {
    if (this.#watchers.delete(watcher)) {
      const others = this.#watchersOf(watcher.id);
      if (others.length === 0) this.#socket.ask({ type: "unsubscribe_tournament", tournamentId: watcher.id });
      else if (watcher.view !== "mine" && others.every(({ view }) => view === "mine")) this.#join(others[0]);
    }
    this.#changed();
  }
  /** @param {string} id */
  #watchersOf(id) {
    return [...this.#watchers].filter((each) => each.id === id);
  }
};

// src/main/js/live.js
var OFFER_NOTICES = ["rematch", "rematch_ended"];
var FROM_INBOX = ["notice", "inbox", ...OFFER_NOTICES];
var PUSHED_NOTICES = ["matched", "started", "seated", "turn", ...FROM_INBOX];
var Live = class {
  /** @type {Set<{name: keyof Notices, listener: (value: any) => void}>} */
  #listeners = /* @__PURE__ */ new Set();
  #client;
  #settings;
  #refused;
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
        if (state !== "open") this.#moves.hungUp();
        this.#catchUp();
        this.emit("connection", state);
      }
    });
    this.#moves = new SocketMoves(this.socket);
    this.games = new GameFeed(this.socket, {
      changed: () => this.#keepSocket(),
      eventsAfter: (id, after, invite) => client.all((page) => client.events(id, { ...page, after, invite }))
    });
    this.lobby = new LobbyFeed(this.socket, () => this.#keepSocket());
    this.tournaments = new TournamentFeed(this.socket, () => this.#keepSocket());
    this.notices = new NoticeFeed({
      list: (query) => client.notices.list(query),
      readGame: (id) => client.game(id),
      wantsOffers: () => this.#listensFor(OFFER_NOTICES),
      renamed: (name) => {
        const { session } = client;
        if (session && session.player.name !== name)
          client.session = { ...session, player: { ...session.player, name } };
      },
      emit: (name, value) => this.emit(name, value)
    });
  }
  /** @param {keyof Notices} name @param {(value: any) => void} listener */
  on(name, listener) {
    const entry = { name, listener };
    const heardOffers = this.#listensFor(OFFER_NOTICES);
    this.#listeners.add(entry);
    this.#keepSocket();
    if (!heardOffers) this.notices.forgetOffers();
    if (FROM_INBOX.includes(name)) this.#catchUp();
    return () => {
      this.#listeners.delete(entry);
      this.#keepSocket();
    };
  }
  /**
   * Moves over the socket, if that will bring the event and the words that HTTP would.
   * @param {Parameters<SocketMoves['send']>[0]} move @param {string | undefined} token
   * @returns {Promise<any>} null when HTTP must be asked
   */
  async move(move, token) {
    const same = token && token === this.#signedWith && this.#language === this.#client.language;
    return same && this.socket.state === "open" && this.games.follows(move.gameId) ? this.#moves.send(move) : null;
  }
  /** @param {Session | null} before @param {Session | null} session */
  sessionChanged(before, session) {
    if (before?.player.id !== session?.player.id) {
      this.notices.clear();
      this.socket.redial();
    } else if (before?.token !== session?.token) this.#authenticate();
    this.emit("session", session);
  }
  clear() {
    for (const each of [this.games, this.lobby, this.tournaments, this.#listeners, this.notices]) each.clear();
    this.#keepSocket();
  }
  #dial() {
    const Socket = this.#settings.WebSocket ?? globalThis.WebSocket;
    if (!Socket) throw new TypeError("There is no WebSocket here: pass one, as in new Hakem(url, { WebSocket })");
    const { url, language } = this.#client;
    this.#language = language;
    return new Socket(url.replace(/^http/, "ws") + (language ? path`/ws?lang=${language}` : "/ws"));
  }
  /** @param {string[]} names */
  #listensFor(names) {
    return [...this.#listeners].some(({ name }) => names.includes(name));
  }
  #keepSocket() {
    this.socket.want(
      this.#listensFor(PUSHED_NOTICES) || this.games.wanted || this.lobby.wanted || this.tournaments.wanted
    );
  }
  #catchUp() {
    if (this.socket.state !== "open" || !this.#client.session || !this.#listensFor(FROM_INBOX)) return;
    this.notices.catchUp().catch((error) => isTransient(error) && this.socket.state === "open" && this.socket.drop());
  }
  #resume() {
    this.#authenticate();
    this.games.resume();
    this.lobby.resume();
    this.tournaments.resume();
  }
  #authenticate() {
    const token = this.#client.token;
    this.#signedWith = void 0;
    if (!token) return;
    this.socket.ask({ type: "auth", token }, (reply) => {
      this.#signedWith = reply.type === "error" ? void 0 : token;
      if (reply.type !== "error") return;
      const error = refusal(reply.httpStatus, reply);
      if (endsSession(error)) this.#refused(error, token);
      else this.socket.drop();
    });
  }
  /** @param {any} message */
  #pushed(message) {
    const { type, game, event, gameId } = message;
    if (type === "event") this.#moves.pushed(game, event);
    if (type === "event") this.games.pushed(game, event);
    else if (type === "presence") this.games.present(gameId, message);
    else if (type === "chat") this.games.said(gameId, message.message);
    else if (type === "tournament") this.tournaments.pushed(message.tournament);
    else if (type === "turn") this.emit(type, { gameId, version: message.version });
    else if (type === "lobby") this.lobby.pushed(game);
    else if (type === "notice") this.notices.pushed(message.notice);
    else if (OFFER_NOTICES.includes(type)) this.notices.offerPushed(type, game);
    else if (PUSHED_NOTICES.includes(type)) {
      this.notices.offerPushed("rematch_ended", game);
      this.emit(type, game);
    }
  }
  /** @template {keyof Notices} K @param {K} name @param {Notices[K]} value */
  emit(name, value) {
    for (const entry of [...this.#listeners]) if (entry.name === name) tell(entry.listener, value);
  }
};

// src/main/js/lost-replies.js
async function unlessDone(call, code, done) {
  try {
    return await call;
  } catch (refused) {
    if (!(refused instanceof HakemError) || refused.code !== code) throw refused;
    return done().catch((error) => Promise.reject(isTransient(error) ? error : refused));
  }
}

// src/main/js/notices.js
var noticeCalls = (hakem, feed) => ({
  /** Newest first. @type {(query?: Query) => Promise<Page<Notice>>} */
  list: (query) => hakem.request("GET", "/api/me/notices", { query }),
  /** Marks those up to this id, or only one game's among them. @type {(upTo: number, only?: {gameId?: string}) => Promise<void>} */
  read: async (upTo, { gameId } = {}) => {
    await hakem.request("POST", "/api/me/notices/read", { body: { upTo, gameId } });
    feed().markRead(upTo, gameId);
  },
  /** Has them sent to a browser's `PushSubscription` while the player has no socket. @type {(subscription: object) => Promise<void>} */
  startPush: (subscription) => hakem.request("PUT", "/api/me/push", { body: subscription }),
  /** Without a subscription, it ends all of the player's. @type {(subscription?: object) => Promise<void>} */
  stopPush: (subscription = {}) => hakem.request("DELETE", "/api/me/push", { body: subscription })
});

// src/main/js/quick-match.js
var ASK_EVERY_MS = 3e3;
function searchEnded({ language }, gameId) {
  const [english, turkish] = gameId ? ["The search ended because another game started", "Başka bir oyun başladığı için arama bitti"] : ["Another search of this player’s replaced this one", "Oyuncunun başka bir araması bunun yerini aldı"];
  const error = language === "tr" ? turkish : english;
  return refusal(409, { error, code: "search_ended", reason: gameId ? "game_started" : "replaced", gameId });
}
function isAskedFor(now, mine) {
  if (now.gameType !== mine.gameType || now.lobby !== mine.lobby) return false;
  if ("seats" in now) return now.maxPlayers === mine.players;
  return now.players === mine.players && JSON.stringify(now.options) === JSON.stringify(mine.options);
}
async function searchForMatch(hakem, gameType, { signal, ...wish }, closing) {
  const signals = signal ? [closing, signal] : [closing];
  const aborted = () => signals.find((each) => each.aborted);
  let pushed;
  let news = false;
  let resume = () => {
  };
  const wake = () => {
    news = true;
    resume();
  };
  const onMatched = (game) => {
    pushed = game;
    wake();
  };
  const stops = [hakem.on("matched", onMatched), hakem.on("started", wake)];
  for (const each of signals) each.addEventListener("abort", wake);
  try {
    let search = aborted() ? { status: "idle" } : await hakem.seek(gameType, wish);
    const mine = search.ticket;
    for (; ; ) {
      const game2 = search.game ?? pushed;
      const now = game2 ?? search.ticket;
      if (mine && now && !isAskedFor(now, mine)) throw searchEnded(hakem);
      if (game2) return game2;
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
        search = await hakem.search();
        const lapsed = search.status === "idle" && !search.interruptedBy;
        if (lapsed && !pushed && !aborted()) search = await hakem.seek(gameType, wish);
      } catch (error) {
        if (!isTransient(error)) throw error;
      }
    }
    await hakem.stopSearch({ retry: !closing.aborted });
    const { game } = await hakem.search();
    if (game) return game;
    throw aborted()?.reason;
  } finally {
    for (const each of signals) each.removeEventListener("abort", wake);
    for (const stop of stops) stop();
  }
}

// src/main/js/seen-versions.js
var MAX_GAMES_SEEN = 1e4;
var SeenVersions = class {
  /** @type {Map<string, number>} */
  #versions = /* @__PURE__ */ new Map();
  /** @param {string} gameId */
  of(gameId) {
    return this.#versions.get(gameId);
  }
  /**
   * @template T
   * @param {T} shown a game, an event or a notice, or a reply or an update that holds some
   * @returns {T}
   */
  note(shown) {
    const { game, items } = (
      /** @type {any} */
      shown ?? {}
    );
    for (const each of [shown, game, ...Array.isArray(items) ? items : []]) {
      const id = each?.gameId ?? (each?.gameType && each.id);
      if (!id || !Number.isInteger(each.version) || "read" in each) continue;
      const version = Math.max(each.version, this.of(id) ?? 0);
      this.#versions.delete(id);
      if (each.status !== "finished") this.#versions.set(id, version);
      if (this.#versions.size > MAX_GAMES_SEEN) this.#versions.delete(String(this.#versions.keys().next().value));
    }
    return shown;
  }
};

// src/main/js/tournaments.js
function tournamentCalls(hakem, feed) {
  const deed = (id, action, body = {}) => hakem.request("POST", path`/api/tournaments/${id}/${action}`, { body, retry: true });
  return {
    /** @type {(request: NewTournament, retry?: {key?: string}) => Promise<Tournament>} */
    create: (request, { key = newKey() } = {}) => hakem.request("POST", "/api/tournaments", { body: request, key }),
    /** @type {(query?: Query) => Promise<Page<TournamentSummary>>} */
    list: (query) => hakem.request("GET", "/api/tournaments", { query }),
    /** @type {(id: string, invite?: string | null) => Promise<Tournament>} */
    get: (id, invite) => hakem.request("GET", path`/api/tournaments/${id}`, { query: { invite } }),
    /**
     * Its results as CSV. A Turkish spreadsheet needs semicolons.
     * @type {(id: string, invite?: string | null, separator?: 'comma' | 'semicolon') => Promise<string>}
     */
    export: (id, invite, separator = "comma") => hakem.request("GET", path`/api/tournaments/${id}/export`, { query: { invite, separator }, text: true }),
    /** @type {(id: string, invite?: string | null) => Promise<Tournament>} */
    join: (id, invite) => deed(id, "join", { invite }),
    /** @type {(id: string, invite?: string | null) => Promise<Tournament>} */
    leave: (id, invite) => deed(id, "leave", { invite }),
    /** @param {string} id */
    start: (id) => deed(id, "start"),
    /** @param {string} id */
    pause: (id) => deed(id, "pause"),
    /** @param {string} id */
    resume: (id) => deed(id, "resume"),
    /** @param {string} id */
    cancel: (id) => deed(id, "cancel"),
    /** Gives a finished match another result. @type {(id: string, correction: Correction) => Promise<Tournament>} */
    correct: (id, correction) => deed(id, "results", correction),
    /** @type {(id: string, playerId: string) => Promise<Tournament>} */
    remove: (id, playerId) => hakem.request("DELETE", path`/api/tournaments/${id}/entrants/${playerId}`, { retry: true }),
    /**
     * Calls `listener` with the tournament as it is, after each change, and after each reconnect. It returns what unsubscribes.
     * The view `mine` has only the top ten and your own part, unless another listener here wants the whole.
     * @type {(id: string, listener: (tournament: Tournament) => void,
     *   settings?: {invite?: string | null, view?: 'whole' | 'mine', onError?: (error: HakemError) => void}) => () => void}
     */
    subscribe: (id, listener, settings) => feed().add({ ...settings, id, listener })
  };
}

// src/main/js/hakem.js
var Hakem = class {
  /** The last move queued for each game. @type {Map<string, Promise<unknown>>} */
  #moves = /* @__PURE__ */ new Map();
  #seen = new SeenVersions();
  /** The names that password links were found to be for, by token. @type {Map<string, string>} */
  #linkHolders = /* @__PURE__ */ new Map();
  #closing = new AbortController();
  #session;
  #serviceKey;
  #http;
  #live;
  /**
   * @param {string} [url] the server; by default, the one that served this module
   * @param {Settings} [settings]
   */
  constructor(url = new URL(".", import.meta.url).href, settings = {}) {
    this.url = url.replace(/\/+$/, "");
    this.language = settings.language;
    this.#session = settings.session ?? null;
    this.#serviceKey = settings.serviceKey;
    const filled = { timeoutMs: 1e4, retryForMs: 6e4, heartbeatMs: 15e3, ...settings };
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
    return id && /** @type {Seat[]} */
    Object.keys(seats).find((seat) => seats[seat]?.id === id) || null;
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
  guest = (name) => this.#signIn("guest", { name });
  /** An anonymous player who registers keeps their games. @type {(name: string, password: string) => Promise<Session>} */
  register = (name, password) => unlessDone(this.#signIn("register", { name, password }), "name_taken", async () => {
    const session = await this.#post("/api/auth/login", { name, password });
    if (this.player?.anonymous && this.player.id !== session.player.id) throw new Error("Another account");
    return this.session = session;
  });
  /** @type {(name: string, password: string) => Promise<Session>} */
  login = (name, password) => this.#signIn("login", { name, password });
  /** @type {() => Promise<Session>} */
  refresh = () => this.#signIn("refresh", {});
  /** @type {(current: string, password: string) => Promise<void>} */
  changePassword = (current, password) => unlessDone(
    this.#post("/api/auth/password", { current, password }),
    "invalid_credentials",
    () => this.#post("/api/auth/password", { current: password, password })
  );
  /** @type {() => Promise<Player>} */
  me = () => this.#get("/api/me");
  /** Signs in with an outside provider's token. Call it again with each renewed one. @param {string} token */
  async useToken(token) {
    const player = await this.request("GET", "/api/me", { token });
    this.session = { token, player };
    return { token, player };
  }
  /** Whose an admin's password link is. @type {(token: string) => Promise<Player>} */
  checkPasswordLink = async (token) => {
    const player = await this.#post("/api/auth/reset/check", { token });
    this.#linkHolders.set(token, player.name);
    return player;
  };
  /** Uses that link up, and signs in. @type {(token: string, password: string) => Promise<Session>} */
  resetPassword = async (token, password) => {
    const name = this.#linkHolders.get(token) ?? String((await this.checkPasswordLink(token)).name);
    const unsigned = { token: "" };
    return unlessDone(
      this.#signIn("reset", { token, password }, unsigned),
      "not_found",
      () => this.login(name, password)
    );
  };
  /** A registered player signs in with the new name from then on. @param {string} name */
  async rename(name) {
    const player = await this.#post("/api/me/rename", { name });
    if (this.#session?.player.id === player.id) this.session = { ...this.#session, player };
    return player;
  }
  async logout({ everywhere = false } = {}) {
    await this.#post("/api/auth/logout", { everywhere });
    this.session = null;
  }
  async deleteAccount() {
    await this.request("DELETE", "/api/me");
    this.session = null;
  }
  // Games
  /** @type {() => Promise<{signUp: boolean, outsideAccounts: boolean, chat: 'text' | 'emotes' | 'off', version: string, publicUrl: string | null, pushKey: string, brand: {name: string, logo: string, colour: string}, languages: string[]}>} */
  server = () => this.#get("/api/server");
  /** @type {(query?: Query) => Promise<Page<GameType>>} */
  gameTypes = (query) => this.#get("/api/game-types", query);
  /** @type {(id: string, query?: {rulesVersion?: number}) => Promise<GameType>} */
  gameType = (id, query) => this.#get(path`/api/game-types/${id}`, query);
  /** @type {<K extends keyof G & string = keyof G & 'number-sort'>(request?: NewGame<G, K>, retry?: {key?: string}) => Promise<GameOf<G, K>>} */
  createGame = (request = {}, { key = newKey() } = {}) => this.request("POST", "/api/games", { body: request, key });
  /** @type {(query?: Query) => Promise<Page<GameOf<G>>>} */
  games = (query) => this.#get("/api/games", query);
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
  start = (id) => this.request("POST", path`/api/games/${id}/start`, { body: {}, retry: true });
  /** Gives up a seat in a room. The host may free another's. @type {(id: string, seat?: Seat) => Promise<Game>} */
  leave = (id, seat) => this.#post(path`/api/games/${id}/leave`, { seat });
  /** @type {(id: string, level?: BotLevel, retry?: {key?: string}) => Promise<Game>} */
  addBot = (id, level, { key = newKey() } = {}) => this.request("POST", path`/api/games/${id}/bots`, { body: { level }, key });
  /** @type {(id: string, action: 'offer' | 'accept' | 'reject' | 'cancel', retry?: {key?: string}) => Promise<Game>} */
  draw = (id, action, { key = newKey() } = {}) => this.request("POST", path`/api/games/${id}/draw`, { body: { action }, key });
  /** @type {(id: string, request?: {reason?: string, winner?: Seat, note?: string}) => Promise<Game>} */
  finish = (id, request) => this.#post(path`/api/games/${id}/finish`, request);
  /** @type {(id: string) => Promise<Game>} */
  resign = (id) => this.finish(id, { reason: "resign" });
  /** Puts out the opponents who are absent. @type {(id: string) => Promise<Game>} */
  claim = (id) => this.finish(id, { reason: "claim" });
  /** @type {(id: string, query?: {invite?: string | null}) => Promise<Presence & {absentAt: {[S in Seat]?: string}}>} */
  presence = (id, query) => this.#get(path`/api/games/${id}/presence`, query);
  /** @type {(id: string) => Promise<Game>} */
  cancel = (id) => this.finish(id, { reason: "cancel" });
  /**
   * Offers a rematch, or accepts the one on offer. With `again`, a new one follows one that has ended.
   * @type {<K extends keyof G & string>(id: GameId<K>, settings?: {again?: boolean, key?: string}) => Promise<GameOf<G, K>>}
   */
  rematch = (id, { again, key = again ? newKey() : void 0 } = {}) => this.request("POST", path`/api/games/${id}/rematch`, { body: { again }, key });
  /** The offers that wait for this player's answer. @type {(query?: Query) => Promise<Page<Game>>} */
  rematchOffers = (query) => this.#get("/api/rematches", query);
  /** @type {<K extends keyof G & string>(id: GameId<K>) => Promise<{move: G[K]['move'] | null, solvable: boolean | null, movesLeft: number | null}>} */
  hint = (id) => this.#get(path`/api/games/${id}/hint`);
  /** @type {(id: string, query?: {invite?: string | null}) => Promise<string>} */
  exportGame = (id, query) => this.request("GET", path`/api/games/${id}/export`, { query, text: true });
  /** @type {(query?: Query) => Promise<Page<Level>>} */
  levels = (query) => this.#get("/api/levels", query);
  /** @type {(id: string) => Promise<Level>} */
  level = (id) => this.#get(path`/api/levels/${id}`);
  /** @type {(query?: Query) => Promise<import('./built-in-games.js').Daily>} */
  daily = (query) => this.#get("/api/daily", query);
  /** Asking again gives the same game. @type {() => Promise<import('./types.js').Game>} */
  playDaily = () => this.#post("/api/daily", {});
  /** @type {(level: NewLevel) => Promise<LevelVerdict>} */
  checkLevel = (level) => this.#post("/api/levels/check", level);
  /** A Blob goes byte for byte, whatever its encoding. @type {(file: Blob | object) => Promise<{items: LevelEntry[]}>} */
  readLevels = (file) => this.#post("/api/levels/read", file);
  /** @type {(difficulty?: Difficulty) => Promise<NewLevel>} */
  generateLevel = (difficulty) => this.#post("/api/levels/generate", { difficulty });
  /** @type {(id: string) => Promise<Player & {records: Record<string, Standing>}>} */
  profile = (id) => this.#get(path`/api/players/${id}`);
  /** @type {(gameType: string, query?: Query) => Promise<Page<Standing & {rank: number, player: Named, provisional: boolean}>>} */
  leaderboard = (gameType, query) => this.#get(path`/api/leaderboards/${gameType}`, query);
  /** @type {import('./contacts.js').Contacts<import('./types.js').Friend>} */
  friends = contacts(this, "/api/me/friends");
  /** @type {import('./contacts.js').Contacts<import('./types.js').BlockedPlayer>} */
  blocks = contacts(this, "/api/me/blocks");
  /** Refuses a challenge or a rematch. @type {(id: string) => Promise<Game>} */
  decline = (id) => this.request("POST", path`/api/games/${id}/decline`, { body: {}, retry: true });
  chat = chatCalls(this);
  /** The signed-in player's inbox. */
  notices = noticeCalls(this, () => this.#live.notices);
  /** The signed-in player's saved data. @type {ReturnType<typeof savedData>} */
  data = savedData(this, "/api/me/data");
  /** What a game did to its players' ratings. @type {(id: string, query?: {invite?: string | null}) => Promise<GameRatings>} */
  ratings = (id, query) => this.#get(path`/api/games/${id}/ratings`, query);
  /** A player's rated games, newest first. @type {(id: string, query?: Query) => Promise<Page<RatedGame>>} */
  ratingHistory = (id, query) => this.#get(path`/api/players/${id}/ratings`, query);
  /** Asks the admins to look at a player. @type {(report: NewReport, settings?: {key?: string, invite?: string | null}) => Promise<NewReport & {id: string}>} */
  report = (report, { key = newKey(), invite } = {}) => this.request("POST", "/api/reports", { body: report, query: { invite }, key });
  /** @type {(query?: {lobby?: string, since?: string}) => Promise<Page<{rank: number, player: Named, wins: number, draws: number, losses: number}>>} */
  lobbyTable = (query) => this.#get("/api/lobby-table", query);
  /** @type {(request: object) => Promise<any>} */
  planTrip = (request) => this.#post("/api/trips/plan", request);
  /** @type {(request: object) => Promise<any>} */
  checkTrip = (request) => this.#post("/api/trips/check", request);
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
    const send = async () => this.#seen.note(await this.#live.move({ gameId: id, move, key, seen }, token)) ?? this.request("POST", path`/api/games/${id}/move`, { body: move, query: { seen }, key, token });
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
    return this.#post("/api/matchmaking", { gameType, lobby, players, options });
  }
  /** How the player's search stands, whichever client began it. @type {() => Promise<Search>} */
  search = () => this.#get("/api/matchmaking");
  /** It is sent even from a page that is closing. @type {(settings?: {retry?: boolean}) => Promise<void>} */
  stopSearch = ({ retry } = {}) => this.request("DELETE", "/api/matchmaking", { retry, keepalive: true });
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
    const show = (update) => listener(this.#seen.note(update));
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
      this.#closing.signal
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
    return this.request("GET", route, { query });
  }
  /** @param {string} route @param {object} [body] */
  #post(route, body = {}) {
    return this.request("POST", route, { body });
  }
  /** @param {string} route @param {object} body @param {Parts} [parts] */
  async #signIn(route, body, parts) {
    const session = await this.request("POST", `/api/auth/${route}`, { ...parts, body });
    this.session = session;
    return session;
  }
  /** A late refusal of an older token must not end the session that replaced it.
   * @param {HakemError} error @param {string | undefined} token */
  #checkSession(error, token) {
    const session = this.#session;
    if (!session || token !== session.token || !endsSession(error)) return;
    if (error.code === "banned") this.#live.emit("banned", session);
    this.session = null;
  }
};
export {
  Conflict,
  Forbidden,
  Hakem,
  HakemError,
  IllegalMove,
  InvalidRequest,
  NotFound,
  RateLimited,
  Unauthenticated,
  Unavailable
};
