import { isTransient, refusal } from './errors.js';
import { tell, tellOfRefusal } from './support.js';
/** @import { HakemError } from './errors.js' */
/** @import { ChatMessage } from './fair-play.js' */
/** @import { LiveSocket } from './socket.js' */
/** @import { Game, GameEvent, Presence, Update } from './types.js' */

/**
 * @typedef {{gameId: string, version?: number, invite?: string | null, delivery: Promise<void>,
 *   listener: (update: Update<any>) => void, onError?: (error: HakemError) => void,
 *   onPresence?: (presence: Presence) => void, onChat?: (message: ChatMessage) => void, heard?: number}} Subscriber
 */

/** Gives each subscriber of a game every event once and in order, across reconnects. */
export class GameFeed {
  /** @type {Set<Subscriber>} */
  #subscribers = new Set();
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
      // Each snapshot repeats the last ones.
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
    const since = versions.length ? Math.min(...versions) : undefined;
    const invite = subscribers.find((each) => each.invite)?.invite;
    const presence = subscribers.some((each) => each.onPresence) || undefined;
    const chat = subscribers.some((each) => each.onChat) || undefined;
    this.#socket.ask({ type: 'subscribe', gameId, since, invite, lean: true, presence, chat }, (reply) => {
      const error = reply.type === 'error' && refusal(reply.httpStatus, reply);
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
      // A snapshot counts even at the same version: it may be another player's view.
      if (!this.#subscribers.has(subscriber) || (!snapshot && game.version <= after)) return;
      const fresh = (/** @type {GameEvent} */ event) => event.version > after && event.version <= game.version;
      let events = known.filter(fresh);
      try {
        if (events.length < game.version - after) {
          const { invite } = subscriber;
          events = (await this.#hooks.eventsAfter(game.id, after, invite)).filter(fresh);
        }
      } catch (error) {
        if (!isTransient(error)) this.#fail(subscriber, /** @type {HakemError} */ (error));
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
}
