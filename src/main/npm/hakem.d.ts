// Made from the JSDoc in src/main/js by .ci/lint-js --fix.
/** What `hakem.admin` holds.
 * @template {Record<keyof G, GameShapes>} G
 * @param {Pick<Hakem<G>, 'request' | 'finish'>} hakem */
declare function adminCalls<G extends Record<keyof G, GameShapes>>(hakem: Pick<Hakem<G>, 'request' | 'finish'>): {
    /** @type {(query?: Query) => Promise<Page<Game>>} */
    games: (query?: Query) => Promise<Page<Game>>;
    /** @type {(query?: Query) => Promise<Page<Member>>} */
    players: (query?: Query) => Promise<Page<Member>>;
    /** @type {(query?: Query) => Promise<Page<any>>} */
    audit: (query?: Query) => Promise<Page<any>>;
    /** @type {(query?: Query) => Promise<Page<any>>} */
    webhooks: (query?: Query) => Promise<Page<any>>;
    /** @type {() => Promise<any>} */
    metrics: () => Promise<any>;
    /** @type {(id: string, ruling?: {winner?: Seat, note?: string}) => Promise<Game>} */
    forceClose: (id: string, ruling?: {
        winner?: Seat;
        note?: string;
    }) => Promise<Game>;
    /** @type {(id: string, note?: string, also?: {annulWins?: boolean}) => Promise<unknown>} */
    ban: (id: string, note?: string, also?: {
        annulWins?: boolean;
    }) => Promise<unknown>;
    /** What a ban with `annulWins` would annul. @type {(id: string, query?: Query) => Promise<Page<Game>>} */
    recentWins: (id: string, query?: Query) => Promise<Page<Game>>;
    /** @type {(id: string, note?: string) => Promise<GameRatings>} */
    annul: (id: string, note?: string) => Promise<GameRatings>;
    /** @type {(query?: Query) => Promise<Page<PlayerReport>>} */
    reports: (query?: Query) => Promise<Page<PlayerReport>>;
    /** @type {(id: string) => Promise<PlayerReport>} */
    report: (id: string) => Promise<PlayerReport>;
    /** @type {(id: string, note?: string) => Promise<PlayerReport>} */
    dismissReport: (id: string, note?: string) => Promise<PlayerReport>;
    /** @type {(id: string, name: string) => Promise<Member>} */
    rename: (id: string, name: string) => Promise<Member>;
    /** @type {(id: string) => Promise<{token: string, path: string, expiresAt: string}>} */
    passwordLink: (id: string) => Promise<{
        token: string;
        path: string;
        expiresAt: string;
    }>;
    /** @type {(query?: Query) => Promise<Page<BlockedWord>>} */
    blockedWords: (query?: Query) => Promise<Page<BlockedWord>>;
    /** @type {(word: string, settings?: {anywhere?: boolean}) => Promise<BlockedWord>} */
    blockWord: (word: string, settings?: {
        anywhere?: boolean;
    }) => Promise<BlockedWord>;
    /** @type {(id: string) => Promise<void>} */
    unblockWord: (id: string) => Promise<void>;
    /** @type {(id: string, note?: string) => Promise<unknown>} */
    unban: (id: string, note?: string) => Promise<unknown>;
    /** @type {(id: string, role: 'player' | 'admin') => Promise<unknown>} */
    setRole: (id: string, role: 'player' | 'admin') => Promise<unknown>;
    /** @type {(id: string) => Promise<void>} */
    deletePlayer: (id: string) => Promise<void>;
    /** @type {(query?: Query) => Promise<Page<ServiceKey>>} */
    keys: (query?: Query) => Promise<Page<ServiceKey>>;
    /** @type {(name: string, retry?: {key?: string}) => Promise<{id: string, name: string, key: string}>} */
    createKey: (name: string, retry?: {
        key?: string;
    }) => Promise<{
        id: string;
        name: string;
        key: string;
    }>;
    /** @type {(id: string) => Promise<void>} */
    revokeKey: (id: string) => Promise<void>;
    /** Seats these players. @type {<K extends keyof G & string = keyof G & 'number-sort'>(request: ArrangedGame<G, K>, retry?: {key?: string}) => Promise<GameOf<G, K>>} */
    arrangeGame: <K extends keyof G & string = keyof G & 'number-sort'>(request: ArrangedGame<G, K>, retry?: {
        key?: string;
    }) => Promise<GameOf<G, K>>;
    /** Signs in one of your own users, whose client takes it as its `session`. @type {(externalId: string, name?: string) => Promise<Session>} */
    issueToken: (externalId: string, name?: string) => Promise<Session>;
    /**
     * A Blob goes byte for byte, whatever its encoding.
     * @type {(file: Blob | object, how?: {listed?: boolean}) => Promise<{items: Level[], added: string[]}>}
     */
    importLevels: (file: Blob | object, how?: {
        listed?: boolean;
    }) => Promise<{
        items: Level[];
        added: string[];
    }>;
    /** With the unlisted ones. @type {(query?: Query) => Promise<Page<Level>>} */
    levels: (query?: Query) => Promise<Page<Level>>;
    /** @type {(id: string, change: {name?: string, listed?: boolean}) => Promise<Level>} */
    editLevel: (id: string, change: {
        name?: string;
        listed?: boolean;
    }) => Promise<Level>;
};
export type BuiltInGames = {
    'number-sort': {
        options: NumberSortOptions;
        move: NumberSortMove;
        state: NumberSortState;
    };
    chess: {
        options: ChessOptions;
        move: ChessMove;
        state: ChessState;
    };
    'score-duel': {
        options: ScoreDuelOptions;
        move: ScoreDuelMove;
        state: ScoreDuelState;
    };
    'trip-draft': {
        options: TripDraftOptions;
        move: TripDraftMove;
        state: TripDraftState;
    };
};
export type Difficulty = 'easy' | 'medium' | 'hard';
export type Goal = 'piece_count' | 'one_per_tube';
export type Tube = {
    capacity: number;
    initialPieces?: number[];
    row?: 'top' | 'bottom' | null;
};
export type NewLevel = {
    id?: string | number | null;
    name?: string | null;
    difficulty?: string | null;
    goal?: Goal | null;
    targetPieceCount?: number | null;
    tubes: Tube[];
};
export type Level = {
    id: string;
    number: number;
    listed: boolean;
    name: string | null;
    turkishName: string | null;
    difficulty: Difficulty;
    label: string | null;
    par: number;
    parIsOptimal: boolean;
    goal: Goal;
    targetPieceCount: number | null;
    tubes: Required<Tube>[];
};
export type LevelVerdict = {
    status: 'solvable';
    problem: null;
    par: number;
    parIsOptimal: boolean;
    difficulty: Difficulty;
    traps: number | null;
    luck: number;
    solution: {
        from: number;
        to: number;
    }[];
} | {
    status: 'starts_solved' | 'unsolvable' | 'unknown';
    problem: string;
};
export type LevelEntry = {
    reference: string | number;
    level: NewLevel | null;
    problems: {
        field: string | null;
        message: string;
    }[];
};
export type NumberSortOptions = {
    difficulty?: Difficulty | null;
    levelId?: string | null;
    level?: NewLevel | null;
    timeLimitSeconds?: number;
    blind?: boolean;
    untimed?: boolean;
    graceSeconds?: number;
    unlisted?: boolean;
};
export type NumberSortMove = {
    from: number;
    to: number;
} | {
    restart: true;
};
export type NumberSortBoard = {
    tubes: number[][] | null;
    pieceCount: number;
    bestPieceCount: number;
    moves: number;
    stuck: boolean;
};
export type NumberSortState = {
    level: {
        id: string | null;
        name: string | null;
        difficulty: Difficulty;
        par: number;
    };
    goal: Goal;
    targetPieceCount: number | null;
    capacities: number[];
    rows: ('top' | 'bottom' | null)[] | null;
    boards: BySeat<NumberSortBoard>;
    solvers?: Seat[];
};
export type ChessOptions = {
    baseSeconds?: number;
    incrementSeconds?: number;
    hostColor?: 'white' | 'black' | 'random';
    fen?: string | null;
    daysPerMove?: number | null;
};
export type ChessMove = {
    from: string;
    to: string;
    promotion?: 'q' | 'r' | 'b' | 'n';
};
export type ChessState = {
    fen: string;
    white: 'host' | 'guest';
    turn: 'host' | 'guest';
    check: boolean;
    legalMoves: string[];
    clocks: {
        host: number;
        guest: number;
    };
};
export type ScoreDuelOptions = {
    title?: string | null;
    maxScore?: number | null;
    timeLimitSeconds?: number;
};
export type LiveScore = {
    score: number;
    round?: number | null;
};
export type FinalScore = {
    score: number;
    roundsWon?: number | null;
    durationMs?: number | null;
};
export type ScoreDuelMove = {
    liveSubmission: LiveScore;
} | {
    scoreSubmission: FinalScore;
} | {
    gameState: object;
} | {
    move: string;
};
export type ScoreDuelProgress = {
    live: LiveScore | null;
    final: FinalScore | null;
    gameState: Record<string, unknown> | null;
    lastMove: string | null;
};
export type ScoreDuelState = {
    seats: {
        host: ScoreDuelProgress;
        guest: ScoreDuelProgress;
    };
};
export type TripDraftOptions = {
    days?: number;
    maxPerDay?: number;
    turnSeconds?: number;
    firstPick?: 'host' | 'guest';
};
export type TripDraftMove = {
    place: string;
    day: number;
} | {
    startPoint: string;
} | {
    pass: true;
};
export type TripPlace = {
    id: string;
    name: string;
    type: string;
    score: number;
    timeBlock?: 'sunrise' | 'daytime';
};
export type DraftedTrip = {
    startPoint: TripPlace | null;
    days: {
        day: number;
        stops: TripPlace[];
    }[];
    score: number;
    done: boolean;
    missed?: number | null;
};
export type TripDraftState = {
    turn: 'host' | 'guest' | null;
    pool: TripPlace[];
    trips: {
        host: DraftedTrip;
        guest: DraftedTrip;
    };
    missLimit?: number;
};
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
/** A refusal by the server, or the failure to reach it. */
export declare class HakemError extends Error {
    status: number;
    details: Record<string, any>;
    /** @type {string} */
    code: string;
    /** @type {string | undefined} the part of the request at fault */
    field: string | undefined;
    /** @type {string | undefined} the game's own reason for an illegal move */
    reason: string | undefined;
    /** @type {number | undefined} seconds */
    retryAfter: number | undefined;
    /** @type {string | undefined} the idempotency key of a command whose retries ran out */
    key: string | undefined;
    /**
     * @param {number} status the HTTP status; 0 when there was no answer
     * @param {Record<string, any>} details the server's error object
     */
    constructor(status: number, details: Record<string, any>);
}
export declare class InvalidRequest extends HakemError {
}
export declare class Unauthenticated extends HakemError {
}
export declare class Forbidden extends HakemError {
}
export declare class NotFound extends HakemError {
}
export declare class Conflict extends HakemError {
}
export declare class IllegalMove extends HakemError {
}
export declare class RateLimited extends HakemError {
}
/** No answer, or a 502, 503 or 504: the command may or may not have been stored. */
export declare class Unavailable extends HakemError {
}
export type RatingChange = {
    before: number;
    after: number;
};
export type GameRatings = {
    annulled: boolean;
    changes: { [S in Seat]?: RatingChange; } | null;
};
export type RatedGame = RatingChange & {
    gameId: string | null;
    gameType: string;
    at: string;
    annulled: boolean;
};
export type NewReport = {
    playerId: string;
    gameId?: string | null;
    reason: 'cheating' | 'name' | 'other';
    note?: string;
};
export type Finding = {
    rule: 'too_fast' | 'no_thought';
    par: number;
    moves: number;
    millis: number;
    limitMillis: number;
};
export type PlayerReport = {
    id: string;
    status: 'open' | 'closed';
    resolution: 'dismissed' | 'renamed' | 'banned' | 'annulled' | null;
    reason: NewReport['reason'];
    playerId: string;
    player: Named;
    banned: boolean;
    reportedName: string | null;
    gameId: string | null;
    game: Game | null;
    finding: Finding | null;
    reporters: number;
    filings: {
        by: Named;
        note: string | null;
        at: string;
    }[];
    createdAt: string;
    updatedAt: string;
};
export type BlockedWord = {
    id: string;
    word: string;
    anywhere: boolean;
};
export type Subscriber = {
    gameId: string;
    version?: number;
    invite?: string | null;
    delivery: Promise<void>;
    listener: (update: Update<any>) => void;
    onError?: (error: HakemError) => void;
    onPresence?: (presence: Presence) => void;
};
/**
 * One player's, or one spectator's, connection to a server.
 * @template {Record<keyof G, GameShapes>} [G=BuiltInGames] the game types that it knows, by id
 */
export declare class Hakem<G extends Record<keyof G, GameShapes> = BuiltInGames> {
    #private;
    url: string;
    language: string | undefined;
    /**
     * @param {string} [url] the server; by default, the one that served this module
     * @param {Settings} [settings]
     */
    constructor(url?: string, settings?: Settings);
    get session(): Session | null;
    /** Restores a kept session, or forgets the present one without telling the server. */
    set session(session: Session | null);
    /** What requests and the socket are signed with. */
    get token(): string | undefined;
    get player(): Player | null;
    get connection(): Connection;
    /** The server's time in milliseconds, for countdowns. It is this device's until the socket has been open. */
    now(): number;
    /** @param {Game} game @returns {Seat | null} where the signed-in player sits */
    seatIn({ seats }: Game): Seat | null;
    /**
     * Listening for a notice that the server pushes keeps the socket open.
     * @template {keyof Notices} K
     * @param {K} name
     * @param {(value: Notices[K]) => void} listener
     * @returns {() => void} stops listening
     */
    on<K extends keyof Notices>(name: K, listener: (value: Notices[K]) => void): () => void;
    /** Ends every subscription and search and closes the socket, so that a Node program can exit. */
    close(): void;
    /** @type {(name?: string) => Promise<Session>} */
    guest: (name?: string) => Promise<Session>;
    /** An anonymous player who registers keeps their games. @type {(name: string, password: string) => Promise<Session>} */
    register: (name: string, password: string) => Promise<Session>;
    /** @type {(name: string, password: string) => Promise<Session>} */
    login: (name: string, password: string) => Promise<Session>;
    /** @type {() => Promise<Session>} */
    refresh: () => Promise<Session>;
    /** @type {(current: string, password: string) => Promise<void>} */
    changePassword: (current: string, password: string) => Promise<void>;
    /** @type {() => Promise<Player>} */
    me: () => Promise<Player>;
    /** Signs in with an outside provider's token. Call it again with each renewed one. @param {string} token */
    useToken(token: string): Promise<{
        token: string;
        player: Player;
    }>;
    /** Whose an admin's password link is. @type {(token: string) => Promise<Player>} */
    checkPasswordLink: (token: string) => Promise<Player>;
    /** Uses that link up, and signs in. @type {(token: string, password: string) => Promise<Session>} */
    resetPassword: (token: string, password: string) => Promise<Session>;
    /** A registered player signs in with the new name from then on. @param {string} name */
    rename(name: string): Promise<Player>;
    logout({ everywhere }?: {
        everywhere?: boolean | undefined;
    }): Promise<void>;
    deleteAccount(): Promise<void>;
    /** @type {() => Promise<{signUp: boolean, outsideAccounts: boolean, version: string, publicUrl: string | null}>} */
    server: () => Promise<{
        signUp: boolean;
        outsideAccounts: boolean;
        version: string;
        publicUrl: string | null;
    }>;
    /** @type {(query?: Query) => Promise<Page<GameType>>} */
    gameTypes: (query?: Query) => Promise<Page<GameType>>;
    /** @type {<K extends keyof G & string = keyof G & 'number-sort'>(request?: NewGame<G, K>, retry?: {key?: string}) => Promise<GameOf<G, K>>} */
    createGame: <K extends keyof G & string = keyof G & 'number-sort'>(request?: NewGame<G, K>, retry?: {
        key?: string;
    }) => Promise<GameOf<G, K>>;
    /** @type {(query?: Query) => Promise<Page<GameOf<G>>>} */
    games: (query?: Query) => Promise<Page<GameOf<G>>>;
    /** @type {<K extends keyof G & string>(id: GameId<K>, query?: {invite?: string | null, version?: number}) => Promise<GameOf<G, K>>} */
    game: <K extends keyof G & string>(id: GameId<K>, query?: {
        invite?: string | null;
        version?: number;
    }) => Promise<GameOf<G, K>>;
    /** @type {(id: string, query?: Query) => Promise<Page<GameEvent>>} */
    events: (id: string, query?: Query) => Promise<Page<GameEvent>>;
    /**
     * Takes the `seat` named, or moves to it. Without one, any that is free.
     * @type {<K extends keyof G & string>(id: GameId<K>, invite?: string | null, choice?: {seat?: Seat}) => Promise<GameOf<G, K>>}
     */
    join: <K extends keyof G & string>(id: GameId<K>, invite?: string | null, choice?: {
        seat?: Seat;
    }) => Promise<GameOf<G, K>>;
    /** The host starts a room with those who have come. @type {<K extends keyof G & string>(id: GameId<K>) => Promise<GameOf<G, K>>} */
    start: <K extends keyof G & string>(id: GameId<K>) => Promise<GameOf<G, K>>;
    /** Gives up a seat in a room. The host may free another's. @type {(id: string, seat?: Seat) => Promise<Game>} */
    leave: (id: string, seat?: Seat) => Promise<Game>;
    /** @type {(id: string, level?: BotLevel, retry?: {key?: string}) => Promise<Game>} */
    addBot: (id: string, level?: BotLevel, retry?: {
        key?: string;
    }) => Promise<Game>;
    /** @type {(id: string, action: 'offer' | 'accept' | 'reject' | 'cancel', retry?: {key?: string}) => Promise<Game>} */
    draw: (id: string, action: 'offer' | 'accept' | 'reject' | 'cancel', retry?: {
        key?: string;
    }) => Promise<Game>;
    /** @type {(id: string, request?: {reason?: string, winner?: Seat, note?: string}) => Promise<Game>} */
    finish: (id: string, request?: {
        reason?: string;
        winner?: Seat;
        note?: string;
    }) => Promise<Game>;
    /** @type {(id: string) => Promise<Game>} */
    resign: (id: string) => Promise<Game>;
    /** Puts out the opponents who are absent. @type {(id: string) => Promise<Game>} */
    claim: (id: string) => Promise<Game>;
    /** @type {(id: string, query?: {invite?: string | null}) => Promise<Presence & {absentAt: {[S in Seat]?: string}}>} */
    presence: (id: string, query?: {
        invite?: string | null;
    }) => Promise<Presence & {
        absentAt: { [S in Seat]?: string; };
    }>;
    /** @type {(id: string) => Promise<Game>} */
    cancel: (id: string) => Promise<Game>;
    /**
     * Offers a rematch, or accepts the one on offer. With `again`, a new one follows one that has ended.
     * @type {<K extends keyof G & string>(id: GameId<K>, settings?: {again?: boolean, key?: string}) => Promise<GameOf<G, K>>}
     */
    rematch: <K extends keyof G & string>(id: GameId<K>, settings?: {
        again?: boolean;
        key?: string;
    }) => Promise<GameOf<G, K>>;
    /** The offers that wait for this player's answer. @type {(query?: Query) => Promise<Page<Game>>} */
    rematchOffers: (query?: Query) => Promise<Page<Game>>;
    /** @type {<K extends keyof G & string>(id: GameId<K>) => Promise<{move: G[K]['move'] | null, solvable: boolean | null, movesLeft: number | null}>} */
    hint: <K extends keyof G & string>(id: GameId<K>) => Promise<{
        move: G[K]['move'] | null;
        solvable: boolean | null;
        movesLeft: number | null;
    }>;
    /** @type {(id: string, query?: {invite?: string | null}) => Promise<string>} */
    exportGame: (id: string, query?: {
        invite?: string | null;
    }) => Promise<string>;
    /** @type {(query?: Query) => Promise<Page<Level>>} */
    levels: (query?: Query) => Promise<Page<Level>>;
    /** @type {(id: string) => Promise<Level>} */
    level: (id: string) => Promise<Level>;
    /** @type {(level: NewLevel) => Promise<LevelVerdict>} */
    checkLevel: (level: NewLevel) => Promise<LevelVerdict>;
    /** A Blob goes byte for byte, whatever its encoding. @type {(file: Blob | object) => Promise<{items: LevelEntry[]}>} */
    readLevels: (file: Blob | object) => Promise<{
        items: LevelEntry[];
    }>;
    /** @type {(difficulty?: Difficulty) => Promise<NewLevel>} */
    generateLevel: (difficulty?: Difficulty) => Promise<NewLevel>;
    /** @type {(id: string) => Promise<Player & {records: Record<string, Standing>}>} */
    profile: (id: string) => Promise<Player & {
        records: Record<string, Standing>;
    }>;
    /** @type {(gameType: string, query?: Query) => Promise<Page<Standing & {rank: number, player: Named, provisional: boolean}>>} */
    leaderboard: (gameType: string, query?: Query) => Promise<Page<Standing & {
        rank: number;
        player: Named;
        provisional: boolean;
    }>>;
    /** What a game did to its players' ratings. @type {(id: string, query?: {invite?: string | null}) => Promise<GameRatings>} */
    ratings: (id: string, query?: {
        invite?: string | null;
    }) => Promise<GameRatings>;
    /** A player's rated games, newest first. @type {(id: string, query?: Query) => Promise<Page<RatedGame>>} */
    ratingHistory: (id: string, query?: Query) => Promise<Page<RatedGame>>;
    /** Asks the admins to look at a player. @type {(report: NewReport, retry?: {key?: string}) => Promise<NewReport & {id: string}>} */
    report: (report: NewReport, retry?: {
        key?: string;
    }) => Promise<NewReport & {
        id: string;
    }>;
    /** @type {(query?: {lobby?: string, since?: string}) => Promise<Page<{rank: number, player: Named, wins: number, draws: number, losses: number}>>} */
    lobbyTable: (query?: {
        lobby?: string;
        since?: string;
    }) => Promise<Page<{
        rank: number;
        player: Named;
        wins: number;
        draws: number;
        losses: number;
    }>>;
    /** @type {(request: object) => Promise<any>} */
    planTrip: (request: object) => Promise<any>;
    /** @type {(request: object) => Promise<any>} */
    checkTrip: (request: object) => Promise<any>;
    /**
     * Sends a move after this game's earlier ones, and retries it under one key, so it is applied at most once.
     * @template {keyof G & string} K
     * @param {GameId<K>} id
     * @param {G[K]['move']} move
     * @param {{key?: string, seen?: number}} [settings] `seen` is the version that the move was made on: by default, the
     *   last that this client has handed over. If the seat's time has run out since, the move is refused as `stale_move`
     * @returns {Promise<{event: GameEvent, game: GameOf<G, K>}>}
     */
    move<K extends keyof G & string>(id: GameId<K>, move: G[K]['move'], { key, seen }?: {
        key?: string;
        seen?: number;
    }): Promise<{
        event: GameEvent;
        game: GameOf<G, K>;
    }>;
    /**
     * Waits for opponents. Aborting leaves the queue. Another live game, or another search, ends it with a Conflict.
     * @template {keyof G & string} K
     * @param {K} gameType
     * @param {Wish<G[K]['options']> & {signal?: AbortSignal}} [settings]
     * @returns {Promise<GameOf<G, K>>}
     */
    quickMatch<K extends keyof G & string>(gameType: K, settings?: Wish<G[K]['options']> & {
        signal?: AbortSignal;
    }): Promise<GameOf<G, K>>;
    /**
     * Takes a ticket, for a page that follows the search itself.
     * @template {keyof G & string} K
     * @param {K} gameType
     * @param {Wish<G[K]['options']>} [settings]
     * @returns {Promise<Search>}
     */
    seek<K extends keyof G & string>(gameType: K, { lobby, players, options }?: Wish<G[K]['options']>): Promise<Search>;
    /** How the player's search stands, whichever client began it. @type {() => Promise<Search>} */
    search: () => Promise<Search>;
    /** It is sent even from a page that is closing. @type {(settings?: {retry?: boolean}) => Promise<void>} */
    stopSearch: (settings?: {
        retry?: boolean;
    }) => Promise<void>;
    /** @type {ReturnType<typeof adminCalls<G>>} */
    admin: ReturnType<typeof adminCalls<G>>;
    tournaments: {
        /** @type {(request: NewTournament, retry?: {key?: string}) => Promise<Tournament>} */
        create: (request: NewTournament, retry?: {
            key?: string;
        }) => Promise<Tournament>;
        /** @type {(query?: Query) => Promise<Page<TournamentSummary>>} */
        list: (query?: Query) => Promise<Page<TournamentSummary>>;
        /** @type {(id: string, invite?: string | null) => Promise<Tournament>} */
        get: (id: string, invite?: string | null) => Promise<Tournament>;
        /** Its results as CSV. @type {(id: string, invite?: string | null) => Promise<string>} */
        export: (id: string, invite?: string | null) => Promise<string>;
        /** @type {(id: string, invite?: string | null) => Promise<Tournament>} */
        join: (id: string, invite?: string | null) => Promise<Tournament>;
        /** @type {(id: string, invite?: string | null) => Promise<Tournament>} */
        leave: (id: string, invite?: string | null) => Promise<Tournament>;
        /** @param {string} id */
        start: (id: string) => Promise<Tournament>;
        /** @param {string} id */
        pause: (id: string) => Promise<Tournament>;
        /** @param {string} id */
        resume: (id: string) => Promise<Tournament>;
        /** @param {string} id */
        cancel: (id: string) => Promise<Tournament>;
        /** @type {(id: string, playerId: string) => Promise<Tournament>} */
        remove: (id: string, playerId: string) => Promise<Tournament>;
        /**
         * Calls `listener` with the tournament as it is, after each change, and after each reconnect. It returns what unsubscribes.
         * The view `mine` has only the top ten and your own part, unless another listener here wants the whole.
         * @type {(id: string, listener: (tournament: Tournament) => void,
         *   settings?: {invite?: string | null, view?: 'whole' | 'mine', onError?: (error: HakemError) => void}) => () => void}
         */
        subscribe: (id: string, listener: (tournament: Tournament) => void, settings?: {
            invite?: string | null;
            view?: 'whole' | 'mine';
            onError?: (error: HakemError) => void;
        }) => () => void;
    };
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
    subscribe<K extends keyof G & string>(gameId: GameId<K>, listener: (update: Update<GameOf<G, K>>) => void, { since, invite, onError, onPresence }?: {
        since?: number;
        invite?: string | null;
        onError?: (error: HakemError) => void;
        onPresence?: (presence: Presence) => void;
    }): () => void;
    /**
     * The updates of {@link subscribe}, for `for await`. It ends with the finished game, or on {@link close}.
     * @template {keyof G & string} K
     * @param {GameId<K>} gameId
     * @param {{since?: number, invite?: string | null}} [settings]
     * @returns {AsyncGenerator<Update<GameOf<G, K>>>}
     */
    follow<K extends keyof G & string>(gameId: GameId<K>, settings?: {
        since?: number;
        invite?: string | null;
    }): AsyncGenerator<Update<GameOf<G, K>>>;
    /**
     * Calls `listener` when a public game is created, changes status, or gains or loses a player. The lobby has no
     * resume, so `onReady` is called after every connect: list the games then.
     * @param {(game: Game) => void} listener
     * @param {{lobby?: string, maxPlayers?: number, onReady?: () => void}} [settings]
     * @returns {() => void} unsubscribes
     */
    subscribeLobby(listener: (game: Game) => void, settings?: {
        lobby?: string;
        maxPlayers?: number;
        onReady?: () => void;
    }): () => void;
    /**
     * Every item of a list, page by page: `hakem.all((page) => hakem.levels(page))`.
     * @template T
     * @param {(page: Query) => Promise<Page<T>>} list
     */
    all<T>(list: (page: Query) => Promise<Page<T>>): Promise<T[]>;
    /**
     * Any route. A request with a `key` is retried while the server is unreachable or busy.
     * @param {string} method
     * @param {string} route
     * @param {Parts} [parts]
     * @returns {Promise<any>}
     */
    request(method: string, route: string, parts?: Parts): Promise<any>;
}
export type Parts = {
    query?: Query;
    body?: object;
    key?: string;
    token?: string;
    text?: boolean;
    timeoutMs?: number;
    retry?: boolean;
    keepalive?: boolean;
};
export type LobbyWatcher = {
    lobby?: string;
    maxPlayers?: number;
    listener: (game: Game) => void;
    onReady?: () => void;
};
export type Played = {
    event: GameEvent;
    game: Game;
};
export type TournamentWatcher = {
    id: string;
    invite?: string | null;
    view?: 'whole' | 'mine';
    listener: (tournament: Tournament) => void;
    onError?: (error: HakemError) => void;
};
export type TournamentFormat = 'knockout' | 'swiss' | 'round_robin';
export type NewTournament = {
    name: string;
    gameType?: string;
    options?: object;
    lobby?: string;
    visibility?: 'public' | 'private';
    format?: TournamentFormat;
    rounds?: number;
    bestOf?: 1 | 3 | 5 | 7;
    maxEntrants?: number;
    startsAt?: string;
    breakSeconds?: number;
    rated?: boolean;
};
export type Entrant = {
    player: Named;
    tag: string | null;
    rank: number;
    points: number;
    tiebreak: number;
    withdrawn: boolean;
    disqualified: boolean;
    seed: number | null;
};
export type Match = {
    round: number;
    board: number;
    players: string[];
    gameIds: string[];
    winner: string | null;
    drawn: boolean;
    done: boolean;
    score: number[];
    startsAt: string | null;
};
export type TournamentSummary = {
    id: string;
    name: string;
    gameType: string;
    options: any;
    lobby: string;
    visibility: 'public' | 'private';
    invite: string | null;
    format: TournamentFormat;
    rounds: number | null;
    bestOf: number;
    maxEntrants: number;
    startsAt: string | null;
    breakSeconds: number;
    rated: boolean;
    organiser: Named;
    status: 'waiting' | 'active' | 'finished' | 'cancelled';
    paused: boolean;
    round: number;
    entrantCount: number;
    cancelReason: 'called_off' | 'too_few_players' | 'expired' | null;
    createdAt: string;
    finishedAt: string | null;
};
export type Tournament = TournamentSummary & {
    entrants: Entrant[];
    matches: Match[];
    opponents?: {
        player: Named;
        tag: string | null;
    }[];
};
export type Seat = 'host' | 'guest' | `seat${3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16}`;
export type BotLevel = 'easy' | 'medium' | 'hard';
export type Status = 'waiting' | 'active' | 'finishing' | 'finished';
export type Connection = 'idle' | 'connecting' | 'open' | 'reconnecting';
export type Named = {
    id: string;
    name: string | null;
};
export type Player = Named & {
    role: 'player' | 'admin' | 'bot';
    anonymous: boolean;
};
export type Member = Player & {
    banned: boolean;
    createdAt: string;
    externalId: string | null;
};
export type ServiceKey = {
    id: string;
    name: string;
    createdAt: string;
};
export type Session = {
    token: string;
    player: Player;
};
export type Standing = {
    wins: number;
    losses: number;
    draws: number;
    rating: number | null;
    deviation: number | null;
    rated: boolean;
};
export type Result = {
    outcome: 'win' | 'draw' | 'loss' | 'void';
    winner: Seat | null;
    reason: string;
};
export type GameType = {
    id: string;
    name: string;
    solo: boolean;
    bot: boolean;
    rated: boolean;
    defaultOptions: any;
    playerCounts: number[];
    board: string | null;
    boardInfo: BoardInfo | null;
};
export type BoardInfo = {
    picture: string | null;
    drawsPlayers: boolean;
    options: BoardOption[] | null;
    words: Record<string, Record<string, string>>;
};
export type BoardOption = {
    name: string;
    choices: unknown[] | null;
    min: number | null;
    max: number | null;
};
export type Place = {
    seat: Seat;
    rank: number;
    team: number | null;
};
export type GameEvent = {
    gameId: string;
    version: number;
    kind: string;
    status: Status;
    at: string;
    seat?: Seat;
    move?: any;
    effect?: any;
    action?: string;
    millis?: number;
    seats?: BySeat<Named>;
};
export type Query = Record<string, string | number | boolean | string[] | null | undefined>;
export type Ticket = {
    gameType: string;
    lobby: string;
    players: number;
    options: any;
    queuedAt: string;
};
export type Search = {
    status: 'idle' | 'queued' | 'matched';
    ticket?: Ticket;
    game?: Game;
    interruptedBy?: string;
};
export type Notices = {
    session: Session | null;
    banned: Session;
    connection: Connection;
    matched: Game;
    started: Game;
    seated: Game;
    turn: {
        gameId: string;
        version: number;
    };
    rematch: Game;
    rematch_ended: Game;
};
export type Presence = {
    online: Seat[];
    watchers: number;
};
export type BySeat<T> = {
    host: T;
    guest: T | null;
} & {
    [S in Seat]?: T | null;
};
export type GameShapes = {
    options: any;
    move: any;
    state: any;
};
export type AnyGames = Record<string, GameShapes>;
export type GameId<K extends string = string> = string & {
    readonly gameType?: K;
};
export type Game<K extends string = string, Options = any, State = any> = {
    id: GameId<K>;
    gameType: K;
    status: Status;
    version: number;
    lobby: string;
    visibility: 'public' | 'private';
    invite: string | null;
    rated: boolean;
    metadata: any;
    rulesVersion: number;
    minPlayers: number;
    maxPlayers: number;
    seats: BySeat<Named>;
    teams: { [S in Seat]?: number; } | null;
    toAct: Seat[] | null;
    out: Seat[];
    options: Options;
    state: State | null;
    drawOffer: Seat | null;
    rematchOf: string | null;
    arrangedBy: string | null;
    tournamentId: string | null;
    startsAt: string | null;
    deadline: string | null;
    slow: boolean;
    result: Result | null;
    standings: Place[] | null;
    createdAt: string;
    startedAt: string | null;
    updatedAt: string;
    finishedAt: string | null;
};
export type GameOf<G extends Record<keyof G, GameShapes>, K extends keyof G & string = keyof G & string> = K extends unknown ? Game<K, G[K]['options'], G[K]['state']> : never;
export type NewGame<G extends Record<keyof G, GameShapes>, K extends keyof G & string> = {
    gameType?: K;
    options?: G[K]['options'];
    visibility?: 'public' | 'private';
    lobby?: string;
    metadata?: object;
    opponent?: 'human' | 'bot' | 'none';
    botLevel?: BotLevel;
    minPlayers?: number;
    maxPlayers?: number;
    expiresInSeconds?: number;
};
export type ArrangedGame<G extends Record<keyof G, GameShapes>, K extends keyof G & string> = Pick<NewGame<G, K>, 'gameType' | 'options' | 'visibility' | 'lobby' | 'metadata'> & {
    players: ({
        id: string;
    } | {
        externalId: string;
        name?: string;
    })[];
    rated?: boolean;
    startsAt?: string;
};
export type Wish<Options> = {
    lobby?: string;
    players?: number;
    options?: Options;
};
export type Update<T = Game> = {
    game: T;
    events: GameEvent[];
};
export type Page<T> = {
    items: T[];
    next: string | null;
};
export type Settings = {
    /**
     * one kept from an earlier visit
     */
    session?: Session | null;
    /**
     * for a back end, which has no session
     */
    serviceKey?: string;
    /**
     * of error messages: `en` or `tr`
     */
    language?: string;
    /**
     * where there is no global one, as in Node 20
     */
    WebSocket?: typeof WebSocket;
    fetch?: typeof fetch;
    /**
     * how long a request or a ping may go unanswered
     */
    timeoutMs?: number;
    /**
     * how long a command with an idempotency key is retried
     */
    retryForMs?: number;
    /**
     * the time between pings
     */
    heartbeatMs?: number;
};
export {};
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
 * @typedef {{gameType: string, lobby: string, players: number, options: any, queuedAt: string}} Ticket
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
 *   deadline: string | null, slow: boolean, result: Result | null, standings: Place[] | null,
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
