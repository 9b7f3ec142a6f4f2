import { RateLimited, Unavailable } from 'hakem';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../core/language.js';
import { ensurePlayer, hakem } from '../../core/session.js';
import { complain, toast } from '../../core/toasts.js';
import { boardOf } from '../boards/boards.js';
import { audience } from '../boards/seats.js';
import { hear, said } from './talk.js';
import { isMove, keepUnsent, keptUnsent, unsentName } from './unsent.js';

/** @typedef {import('hakem').Game} Game */
/** @typedef {import('hakem').GameEvent} GameEvent */
/** @typedef {import('hakem').HakemError} HakemError */
/** @typedef {{id?: string, unmade?: Unmade}} Source */

/**
 * A game for one that is only a picture until its first move or hint.
 * @typedef {object} Unmade
 * @property {string} name what its moves are kept under until then
 * @property {() => Promise<Game>} preview the picture
 * @property {() => Promise<Game | undefined>} find the player's game of it, if there is one already
 * @property {() => import('hakem').NewGame<import('hakem').AnyGames, string>} request what makes it
 */

/** Games with moves to send. They go on when their page is left, and are taken up again with it. @type {Set<LiveGame>} */
const sending = new Set();

/** @param {number} moves */
const takenBack = (moves) => t('{moves} {moves|one:move|moves} taken back', { moves });

/**
 * A game as the server last showed it, and the viewer's moves that it doesn't show yet. Those are kept, across reloads,
 * until the server takes or refuses them.
 *
 * Only the oldest move is ever on its way. So the first word of a new move from this seat, by socket or by reply,
 * confirms exactly that one; and a refusal takes back those that were built on it before they are sent.
 */
class LiveGame {
  /** @type {Game | null} */
  game = null;
  /** @type {GameEvent[]} */
  events = [];
  /** @type {import('./unsent.js').Queued[]} */
  queue = [];
  /** How many moves the end of the game overtook. */
  overtaken = 0;
  /** @type {HakemError | null} */
  error = null;
  /** @type {Promise<boolean> | null} */
  #creating = null;
  #changed = () => {};

  /** @param {Source} source */
  constructor({ id, unmade }) {
    this.id = id;
    this.unmade = unmade;
  }

  get seat() {
    return this.id ? this.game && hakem.seatIn(this.game) : 'host';
  }

  /** @param {string | null} invite @param {() => void} changed */
  follow(invite, changed) {
    this.#changed = changed;
    const onError = (/** @type {HakemError} */ error) => {
      this.error = error;
      changed();
    };
    /** @param {import('hakem').Update} update */
    const show = ({ game, events }) => {
      const first = !this.game;
      this.#show(game, events);
      if (first) this.#resume();
    };
    const gameId = this.id;
    if (gameId) {
      const stop = hakem.subscribe(gameId, show, {
        since: 0,
        invite,
        onError,
        onPresence: (now) => audience.set({ ...now, gameId }),
        onChat: hear,
      });
      return () => {
        stop();
        audience.set(null);
        said.set([]);
      };
    }
    if (!this.game && this.unmade) this.#find(this.unmade, show).catch(onError);
    return undefined;
  }

  /** Moves that are waiting were made on the picture, and find their own game by key.
   * @param {Unmade} unmade @param {(update: import('hakem').Update) => void} show */
  async #find(unmade, show) {
    const [open, game] = await Promise.all([keptUnsent(this.#name) ? null : unmade.find(), unmade.preview()]);
    if (!open) return show({ game, events: [] });
    this.id = open.id;
    this.#changed();
  }

  /** Takes a command's reply, which may be ahead of the socket or behind it. @param {Game} game */
  update = (game) => {
    // With a move on its way, only that move's event can tell whether this game includes it.
    if (this.queue.length === 0) this.#show(game, []);
  };

  /** @param {object} move */
  play = (move) => {
    const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
    this.#setQueue([...this.queue, { move, key, seen: this.game?.version }]);
    this.#send();
  };

  hint = async () => ((await this.#exists()) ? hakem.hint(String(this.id)) : null);

  get #name() {
    return unsentName(this);
  }

  get #myMoves() {
    const { seat } = this;
    return this.events.filter((event) => event.kind === 'move' && event.seat === seat);
  }

  /** @param {import('./unsent.js').Queued[]} queue */
  #setQueue(queue) {
    this.queue = queue;
    keepUnsent(this.#name, { seat: this.seat, after: this.#myMoves.length, queue });
    this.#changed();
  }

  /** Takes up the moves that an earlier page left unsent. Some may have arrived without its hearing of it. */
  #resume() {
    const unsent = keptUnsent(this.#name);
    if (unsent?.seat !== this.seat) return;
    const since = this.#myMoves.slice(unsent.after);
    const missing = unsent.queue.findIndex(({ move }, i) => !since[i] || !isMove(since[i].move, move));
    const rest = missing < 0 ? [] : unsent.queue.slice(missing);
    this.#setQueue(rest);
    if (rest.length && since.length > missing) {
      this.#setQueue([]);
      const why = t('the game went on elsewhere.');
      toast({ text: `${takenBack(rest.length)}: ${why}`, bad: true });
    }
    if (this.game?.result) this.#overtake();
    this.#send();
  }

  /** Makes the game, once. False when the visitor has been sent to sign in first. */
  async #exists() {
    if (this.id) return true;
    this.#creating ??= this.#create().finally(() => (this.#creating = null));
    return this.#creating;
  }

  async #create() {
    if (!this.unmade || !(await ensurePlayer())) return false;
    // The first move's key outlives a reload, so a retry finds the same game.
    const game = await hakem.createGame(this.unmade.request(), { key: this.queue[0]?.key });
    keepUnsent(this.#name, null);
    this.id = game.id;
    this.game = game;
    this.#setQueue(this.queue);
    return true;
  }

  async #send() {
    if (sending.has(this)) return;
    sending.add(this);
    while (this.queue.length) {
      const [oldest] = this.queue;
      try {
        if (!(await this.#exists())) break;
        const { game, event } = await hakem.move(String(this.id), oldest.move, oldest);
        this.#show(game, [event], oldest);
      } catch (error) {
        await this.#failed(/** @type {HakemError} */ (error));
      }
    }
    sending.delete(this);
  }

  /** @param {HakemError} error */
  async #failed(error) {
    if (error instanceof Unavailable || error instanceof RateLimited) {
      await new Promise((resolve) => setTimeout(resolve, (error.retryAfter ?? 1) * 1000));
    } else if (error.code === 'invalid_status_transition') {
      this.#overtake();
    } else {
      const own = error.reason && this.game && boardOf(this.game).refusal?.(error.reason);
      complain(own ? new Error(own) : error);
      if (this.queue.length > 1) toast({ text: `${takenBack(this.queue.length)}.` });
      this.#setQueue([]);
    }
  }

  #overtake() {
    if (this.queue.length === 0) return;
    this.overtaken = this.queue.length;
    this.#setQueue([]);
  }

  /** @param {Game} game @param {GameEvent[]} events @param {import('./unsent.js').Queued} [answered] the move that this is the reply to */
  #show(game, events, answered) {
    const shown = this.game?.version ?? 0;
    if (game.version >= shown) this.game = game;
    const byVersion = new Map([...this.events, ...events].map((event) => [event.version, event]));
    this.events = [...byVersion.values()].sort((a, b) => a.version - b.version);
    const mine = events.some((event) => event.kind === 'move' && event.seat === this.seat && event.version > shown);
    const confirmed = answered ?? (mine && this.queue[0]);
    if (confirmed) this.#setQueue(this.queue.filter((each) => each !== confirmed));
    if (game.result) this.#overtake();
    this.#changed();
  }
}

/** @param {Source} source @param {string | null} invite */
export function useLiveGame(source, invite) {
  const name = unsentName(source);
  const [, render] = useState({});
  const last = useRef(/** @type {LiveGame | null} */ (null));
  const live = useMemo(
    () => [last.current, ...sending].find((each) => each && unsentName(each) === name) ?? new LiveGame(source),
    [name],
  );
  last.current = live;
  useLayoutEffect(() => live.follow(invite, () => render({})), [live, live.id, invite]);
  return live;
}
