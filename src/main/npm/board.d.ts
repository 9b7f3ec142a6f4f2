// The interface of a game's board. The manual is docs/authors/boards.md.
import type { Rules } from './rules.js';

/** `host`, `guest`, then `seat3` to `seat16`. */
export type Seat = 'host' | 'guest' | `seat${number}`;

/** A game as the HTTP API shows it to this viewer, less its invite. These are the fields that boards need most. */
export interface Game<State, Options> {
  id: string;
  status: 'active' | 'finishing' | 'finished';
  version: number;
  seats: Partial<Record<Seat, { id: string; name: string | null } | null>>;
  options: Options;
  state: State;
  toAct: Seat[] | null;
  deadline: string | null;
  result: { outcome: 'win' | 'draw' | 'loss' | 'void'; winner: Seat | null; reason: string } | null;
  standings: { seat: Seat; rank: number; team: number | null }[] | null;
}

export interface GameEvent<Move, Effect> {
  version: number;
  kind: string;
  at: string;
  seat?: Seat;
  move?: Move;
  effect?: Effect;
}

/** All that a board is given, the same whether the game is played, watched or replayed. */
export interface View<State = any, Move = any, Effect = any, Options = any> {
  /** The element to draw in. It is the same one each time, and only the board changes it. */
  root: HTMLElement;
  game: Game<State, Options>;
  /** Those up to the game's version, oldest first. */
  events: GameEvent<Move, Effect>[];
  /** The viewer's; null for a spectator. */
  seat: Seat | null;
  /** Whether the viewer has a seat in a game that is going on, whoever's turn it is. False in a replay. */
  playing: boolean;
  /** Whether clocks are running: false in a replay, and after the end. */
  live: boolean;
  /** Moves played but not yet confirmed, oldest first. A refusal empties it. */
  pending: Move[];
  theme: 'light' | 'dark';
  /** The language of `t`. */
  language: string;
  /** Sends a move, after those that are pending. */
  play(move: Move): void;
  /** A word from board.json, with each `{name}` in it filled in, and `{n|one:card|cards}` made to agree with `n`. A missing word shows as its key. */
  t(key: string, values?: Record<string, string | number>): string;
  /** The server's time in milliseconds, to set against `game.deadline`. */
  now(): number;
}

/** The `state` of a game that `Rules` or a `TurnBasedGame` runs. */
export interface TurnState<Board, Move> {
  board: Board;
  /** Null while several seats are awaited: see `toAct`. */
  turn: Seat | null;
  /** The viewer's own, and empty unless they are awaited. */
  legalMoves: Move[];
  out: Seat[];
}

/** The view of a game with these rules, as in `ViewOf<typeof rules>`. */
export type ViewOf<R> =
  R extends Rules<any, infer Move, infer Options, infer Seen>
    ? View<TurnState<Seen, Move>, Move, any, Options & { turnSeconds: number }>
    : never;
