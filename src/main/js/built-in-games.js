// The options, moves and states of the game types that every server has.
/** @import { BySeat, Seat } from './types.js' */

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
 *   unlisted?: boolean, undo?: boolean, daily?: string}} NumberSortOptions
 * @typedef {{from: number, to: number} | {restart: true} | {undo: true}} NumberSortMove
 * @typedef {{rank: number, player: {id: string, name: string | null}, moves: number, millis: number}} DailySolve
 * @typedef {{date: string, par: number, endsAt: string, streak: number, gameId: string | null,
 *   attempt: {gameId: string, status: 'playing' | 'solved' | 'too_quick' | 'unsolved', moves: number | null,
 *     millis: number | null} | null,
 *   best: {id: string, invite: string} | null, items: DailySolve[], next: string | null}} Daily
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

export {};
