// The interface of a game's rules. The manual is docs/authors/game-types.md.
import type { Seat } from './board.js';

export type { Seat };

/** Randomness that is the same in a replay. */
export interface Chance {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  pick<T>(choices: readonly T[]): T;
  /** A copy, in a random order. */
  shuffled<T>(items: readonly T[]): T[];
}

/** The word `ending.REASON` in board.json explains its `reason` to players. */
export type Ending = { reason: string } & (
  | { winner: Seat }
  | { winners: Seat[] }
  | { draw: true }
  | { places: Seat[][] }
  | { scores: Partial<Record<Seat, number>> }
);

/** For players: one text, or one in each of the server's languages. */
export type Message = string | { en: string; tr: string };

export type Level = 'easy' | 'medium' | 'hard';

/** As a client sent it, so check the type of each field. */
type Sent = Record<string, any>;

/** All the seats, in order. */
type Given<Fields = {}> = Fields & { seats: Seat[] };

/** A board is the function's own copy. */
type On<Board, Fields = {}> = Given<Fields & { board: Board }>;

/**
 * A game. Boards, moves and options are JSON, and no function may be async or keep anything between calls.
 * `Seen` is what `view` makes of a board.
 */
export interface Rules<Board = any, Move extends object = any, Options extends object = {}, Seen = Board> {
  /** Lower-case letters, digits and hyphens. */
  id: string;
  name: string;
  /** Each number of players that it takes, from 1 to 16. */
  playerCounts: readonly number[];

  /** Checks a new game's options, and fills in their defaults. It must accept its own result. */
  options?(given: Given<{ requested: Sent; refuse(field: string, message: Message): never }>): Options;

  /** The first board. */
  setUp(given: Given<{ options: NoInfer<Options> & { turnSeconds: number }; chance: Chance }>): Board;

  /** Leave it out if the moves can't be listed: `play` is then given whatever a client sends. */
  legalMoves?(given: On<NoInfer<Board>, { seat: Seat }>): readonly Move[];

  /** Returns the next board, or changes `board` and returns nothing. */
  play(
    given: On<
      NoInfer<Board>,
      { seat: Seat; move: Move; chance: Chance; refuse(reason: string, message?: Message): never }
    >,
  ): NoInfer<Board> | void;

  /** Null while the game goes on. */
  ending(given: On<NoInfer<Board>>): Ending | null;

  /** The seats that are awaited, which then move in any order. Without it, turns go round the table. */
  toAct?(given: On<NoInfer<Board>>): readonly Seat[];

  /** What a viewer sees. `seat` is null for a spectator. With it, moves are hidden too, unless `viewMove` shows them. */
  view?(given: On<NoInfer<Board>, { seat: Seat | null; decided: boolean }>): Seen;

  /** What a viewer sees of a move; null for nothing. */
  viewMove?(given: { move: NoInfer<Move>; mover: Seat; seat: Seat | null; decided: boolean }): unknown;

  /** The move to play for a seat whose time has run out; null to put the seat out. */
  standIn?(
    given: On<NoInfer<Board>, { seat: Seat; legalMoves: NoInfer<Move>[]; chance: Chance }>,
  ): NoInfer<Move> | null;

  /** Lets the board go on without a seat that has resigned, left or run out of time. */
  dropOut?(given: On<NoInfer<Board>, { seat: Seat; chance: Chance }>): NoInfer<Board> | void;

  /** Whether the seat has played its part, and may leave at no cost. */
  hasFinished?(given: On<NoInfer<Board>, { seat: Seat }>): boolean;

  /** Each seat's team, from 1. They are public: for secret ones, end with `winners`. */
  teams?(given: Given<{ options: NoInfer<Options> & { turnSeconds: number } }>): readonly number[];

  /** A whole board that fits what the seat sees, for bots. It must not depend on anything that is hidden from the seat. */
  guess?(given: On<NoInfer<Board>, { seat: Seat; chance: Chance }>): NoInfer<Board>;

  /** False makes an awaited bot wait, as when it has nothing to play yet. */
  canChoose?(given: On<NoInfer<Board>, { seat: Seat }>): boolean;

  /** A bot's move, in place of the default bots'. */
  choose?(
    given: On<NoInfer<Board>, { seat: Seat; legalMoves: NoInfer<Move>[]; level: Level; chance: Chance }>,
  ): NoInfer<Move>;
}

/**
 * Returns the rules as they are, with their types worked out: the options from `options`, the board from `setUp`, and a move
 * from `legalMoves`. TypeScript reads from the top, so write those first, in that order.
 */
export function defineRules<Board, Move extends object = Sent, Options extends object = {}, Seen = Board>(
  rules: Rules<Board, Move, Options, Seen>,
): Rules<Board, Move, Options, Seen>;
