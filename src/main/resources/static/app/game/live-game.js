import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { complain } from '../parts/toasts.js';
import { hakem } from '../session.js';

/** @typedef {import('../../hakem.js').Game} Game */
/** @typedef {import('../../hakem.js').GameEvent} GameEvent */

/**
 * A game as the server last showed it, and the viewer's moves that it doesn't show yet.
 *
 * Only the oldest pending move is ever on its way. So the first word of a new move from this seat, by socket or by
 * reply, confirms exactly that one; and a refusal takes back those that were built on it before they are sent.
 */
class LiveGame {
  /** @type {Game | null} */
  game = null;
  /** @type {GameEvent[]} */
  events = [];
  /** @type {object[]} */
  pending = [];
  /** @type {import('../../hakem.js').HakemError | null} */
  error = null;
  #sending = false;
  #changed;

  /** @param {string} id @param {() => void} changed */
  constructor(id, changed) {
    this.id = id;
    this.#changed = changed;
  }

  /** @param {string | null} invite */
  follow(invite) {
    const onError = (/** @type {import('../../hakem.js').HakemError} */ error) => {
      this.error = error;
      this.#changed();
    };
    return hakem.subscribe(this.id, ({ game, events }) => this.#show(game, events), { since: 0, invite, onError });
  }

  /** Takes a command's reply, which may be ahead of the socket or behind it. @param {Game} game */
  update = (game) => {
    // With a move on its way, only that move's event can tell whether this game includes it.
    if (this.pending.length === 0) this.#show(game, []);
  };

  /** @param {object} move */
  play = (move) => {
    this.pending = [...this.pending, move];
    this.#changed();
    if (!this.#sending) this.#send();
  };

  async #send() {
    this.#sending = true;
    try {
      while (this.pending.length) {
        const [move] = this.pending;
        const { game, event } = await hakem.move(this.id, move);
        this.pending = this.pending.filter((each) => each !== move);
        this.#show(game, [event], { reply: true });
      }
    } catch (error) {
      this.pending = [];
      this.#changed();
      // Losing the race to the end of the game needs no message: the result says it.
      const refusal = /** @type {import('../../hakem.js').HakemError} */ (error);
      if (refusal.code !== 'invalid_status_transition') complain(refusal);
    }
    this.#sending = false;
  }

  /** @param {Game} game @param {GameEvent[]} events */
  #show(game, events, { reply = false } = {}) {
    const shown = this.game?.version ?? 0;
    const seat = hakem.seatIn(game);
    const mine = events.some((event) => event.kind === 'move' && event.seat === seat && event.version > shown);
    if (mine && !reply) this.pending = this.pending.slice(1);
    if (game.version >= shown) this.game = game;
    if (game.result) this.pending = [];
    const byVersion = new Map([...this.events, ...events].map((event) => [event.version, event]));
    this.events = [...byVersion.values()].sort((a, b) => a.version - b.version);
    this.#changed();
  }
}

/** @param {string} id @param {string | null} invite */
export function useLiveGame(id, invite) {
  const [, render] = useState({});
  const live = useMemo(() => new LiveGame(id, () => render({})), [id]);
  useLayoutEffect(() => live.follow(invite), [live, invite]);
  return live;
}
