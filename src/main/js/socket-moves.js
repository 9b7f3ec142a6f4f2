import { endsSession, refusal } from './errors.js';
/** @import { LiveSocket } from './socket.js' */
/** @import { Game, GameEvent } from './types.js' */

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
export class SocketMoves {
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
    const message = { type: 'move', ...fields };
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
