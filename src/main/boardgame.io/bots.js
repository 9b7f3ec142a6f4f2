// Bots, for a game with `ai.enumerate`. They look ahead only where the game hides nothing, and never with its own dice.
import { firstToWork } from './absences.js';
import { awaited, secret } from './engine.js';
import { actionFor, listedMoves, listsFor } from './listed-moves.js';
import { copier } from './stored.js';
import { seatOf } from './wire.js';
/** @import { Engine } from './engine.js' */
/** @import { Stored } from './stored.js' */
/** @import { Action, Chance, Move, Position, State } from './types.js' */

/** Rules have no clock, so thought is counted in moves tried. A larger state gets fewer. */
const MAX_STEPS = 800;
const MAX_CHARACTERS_TRIED = 600_000;
const MAX_PLAYOUT = 40;

/** One choice of a move. */
export class Bot {
  #engine;
  #allowed;
  #endingOf;
  #copy;
  #id;
  #chance;
  #steps;

  /**
   * @param {{engine: Engine, allowed: (action: Action) => boolean, endingOf: (position: Position) => any}} game
   * @param {Stored} board @param {string} id @param {Chance} chance
   */
  constructor({ engine, allowed, endingOf }, board, id, chance) {
    this.#engine = engine;
    this.#allowed = allowed;
    this.#endingOf = endingOf;
    this.#copy = copier(board);
    this.#id = id;
    this.#chance = chance;
    this.#steps = Math.min(MAX_STEPS, MAX_CHARACTERS_TRIED / this.#copy.size);
  }

  /** @param {string} level @returns {Move | null} null if it has none to make */
  choose(level) {
    const thinks = level !== 'easy' && !this.#engine.hides;
    const moves = this.#legalMoves(thinks ? this.#steps / 8 : 1);
    if (moves.length < 2) return moves[0] ?? this.#pass();
    const outcomes = moves.map((move) => ({ move, after: this.#after(move) }));
    const win = outcomes.find(({ after }) => after && this.#worth(after) === 1);
    if (win || level !== 'hard') return win?.move ?? moves[0];
    const safe = outcomes.filter(
      ({ move, after }) => after && this.#worth(after) > 0 && !this.#losesAtOnce(move, after),
    );
    return this.#bestByPlayouts(safe.length ? safe.map(({ move }) => move) : moves);
  }

  /** In a random order. @param {number} most */
  #legalMoves(most) {
    const legal = [];
    for (const list of listsFor(this.#engine, this.#copy, this.#id)) {
      for (const move of this.#chance.shuffled(list)) {
        const action = actionFor(move, this.#id);
        if (this.#allowed(action) && this.#step(this.#copy(), action)) legal.push(move);
        if (legal.length >= most) break;
      }
      if (legal.length) break;
    }
    return legal;
  }

  /** With others awaited too, it has nothing to do yet. */
  #pass() {
    const { ctx } = this.#copy();
    const events = awaited(ctx).length > 1 ? [] : ctx.activePlayers ? ['endStage'] : ['endTurn', 'pass'];
    const works = (/** @type {Move} */ move) =>
      firstToWork(this.#engine, this.#copy(), [actionFor(move, this.#id)].filter(this.#allowed));
    return events.map((event) => ({ event, args: [] })).find(works) ?? null;
  }

  /** @param {State} state @param {Action} action */
  #step(state, action) {
    this.#steps--;
    const next = this.#engine.apply(state, action);
    return typeof next === 'object' ? next : null;
  }

  /** @param {Move} move */
  #after(move) {
    const state = this.#copy();
    state.plugins.random = { data: { seed: secret(this.#chance) } };
    return this.#step(state, actionFor(move, this.#id));
  }

  /** 1 for a win, 0 for a loss, and a half for the rest. @param {State} state */
  #worth(state) {
    if (state.ctx.gameover === undefined) return 0.5;
    const { winner, winners, places, scores } = this.#endingOf(state);
    const seat = seatOf(this.#id);
    if (scores) return scores[seat] === Math.max(...Object.values(scores)) ? 1 : 0;
    const first = winners ?? places?.[0] ?? (winner && [winner]);
    return first ? Number(first.includes(seat)) : 0.5;
  }

  /** @param {Move} move @param {State} after */
  #losesAtOnce(move, after) {
    const next = awaited(after.ctx).find((id) => id !== this.#id);
    if (!next) return false;
    return listedMoves(this.#engine, after, next).some((reply) => {
      const before = this.#steps > 0 && this.#after(move);
      const end = before && awaited(before.ctx).includes(next) && this.#step(before, actionFor(reply, next));
      return end && this.#worth(end) === 0;
    });
  }

  /** @param {Move[]} moves */
  #bestByPlayouts(moves) {
    let totals = moves.map(() => 0);
    while (moves.length > 1 && this.#steps > 0) {
      const round = moves.map((move) => (this.#steps > 0 ? this.#playOut(move) : NaN));
      if (!round.includes(NaN)) totals = totals.map((total, index) => total + round[index]);
    }
    return moves[totals.indexOf(Math.max(...totals))];
  }

  /** @param {Move} move */
  #playOut(move) {
    let state = this.#after(move);
    for (let depth = 0; state && depth < MAX_PLAYOUT && this.#steps > 0; depth++) {
      const [id] = this.#chance.shuffled(awaited(state.ctx));
      const list = id ? listedMoves(this.#engine, state, id) : [];
      if (!list.length) break;
      state = this.#step(state, actionFor(list[this.#chance.below(list.length)], id)) ?? state;
    }
    return state ? this.#worth(state) : 0.5;
  }
}
