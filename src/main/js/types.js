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
 * @typedef {{id: string, name: string, rulesVersion: number | null, versions: number}} PackageType
 * @typedef {{rulesVersion: number, hash: string, publishedAt: string, current: boolean, openGames: number}} PackageVersion
 * @typedef {{kind: string, message: string, stack: string | null, seed: number | null, players: number | null,
 *   steps: object[] | null}} PackageProblem
 * @typedef {{token: string, player: Player}} Session
 * @typedef {{wins: number, losses: number, draws: number, rating: number | null, deviation: number | null,
 *   rated: boolean}} Standing
 * @typedef {{outcome: 'win' | 'draw' | 'loss' | 'void', winner: Seat | null, reason: string}} Result
 * @typedef {{id: string, name: string, rulesVersion: number, solo: boolean, bot: boolean, rated: boolean, defaultOptions: any,
 *   playerCounts: number[], board: string | null, boardInfo: BoardInfo | null}} GameType
 * @typedef {{picture: string | null, drawsPlayers: boolean, options: BoardOption[] | null,
 *   words: Record<string, Record<string, string>>}} BoardInfo A plugin's board.json.
 * @typedef {{name: string, choices: unknown[] | null, min: number | null, max: number | null}} BoardOption
 * @typedef {{seat: Seat, rank: number, team: number | null}} Place A seat's place in a decided game.
 * @typedef {{gameId: string, version: number, kind: string, status: Status, at: string, seat?: Seat, move?: any,
 *   effect?: any, action?: string, millis?: number, seats?: BySeat<Named>}} GameEvent
 * @typedef {Record<string, string | number | boolean | string[] | null | undefined>} Query
 * @typedef {{gameType: string, lobby: string, players: number, options: any, queuedAt: string}} Ticket
 * @typedef {{status: 'idle' | 'queued' | 'matched', ticket?: Ticket, game?: Game, interruptedBy?: string}} Search
 * @typedef {{session: Session | null, banned: Session, connection: Connection, matched: Game, started: Game,
 *   seated: Game, turn: {gameId: string, version: number}, rematch: Game, rematch_ended: Game, notice: Notice,
 *   inbox: Notice[]}} Notices
 * @typedef {{id: number, kind: string, at: string, read: boolean, open: boolean, gameId: string | null,
 *   gameType: string | null, from: Named | null, version?: number, players?: number, slow?: boolean, arranged?: boolean,
 *   startsAt?: string, rematchOf?: string, result?: 'win' | 'draw' | 'loss' | 'void', reason?: string, tournamentId?: string,
 *   round?: number, bye?: boolean, mutual?: boolean, action?: string, name?: string | null}} Notice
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
 *   deadline: string | null, slow: boolean, stalled: boolean, challenged: string | null, result: Result | null, standings: Place[] | null,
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
 *   maxPlayers?: number, expiresInSeconds?: number, challenge?: string}} NewGame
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
 * @property {string} [language] of error messages: a tag, such as `tr`, from the server's `languages`
 * @property {typeof WebSocket} [WebSocket] where there is no global one, as in Node 20
 * @property {typeof fetch} [fetch]
 * @property {number} [timeoutMs] how long a request or a ping may go unanswered
 * @property {number} [retryForMs] how long a call is retried, or waits out a 429
 * @property {number} [heartbeatMs] the time between pings
 */

/**
 * @typedef {{query?: Query, body?: object, key?: string, token?: string, text?: boolean, timeoutMs?: number,
 *   retry?: boolean, keepalive?: boolean, headers?: Record<string, string>,
 *   read?: (body: any, headers: Headers) => unknown}} Parts What a request has besides its method and route.
 */

/**
 * @typedef {{player: Named, mutual: boolean, online: boolean | null}} Friend
 * @typedef {{player: Named}} BlockedPlayer
 */

export {};
