import { tell } from './support.js';
/** @import { LiveSocket } from './socket.js' */
/** @import { Game } from './types.js' */

/** @typedef {{lobby?: string, maxPlayers?: number, listener: (game: Game) => void, onReady?: () => void}} LobbyWatcher */

const MOST_SEATS = 16;

/** Serves any number of lobby watchers from a socket's one lobby subscription. */
export class LobbyFeed {
  /** @type {Set<LobbyWatcher>} */
  #watchers = new Set();
  #socket;
  #changed;

  /** @param {LiveSocket} socket @param {() => void} changed */
  constructor(socket, changed) {
    this.#socket = socket;
    this.#changed = changed;
  }

  get wanted() {
    return this.#watchers.size > 0;
  }

  /** @param {LobbyWatcher} watcher @returns {() => void} unsubscribes */
  add(watcher) {
    const { maxPlayers = MOST_SEATS } = watcher;
    // The server would refuse the one subscription, which the other watchers share.
    if (!Number.isInteger(maxPlayers) || maxPlayers < 1 || maxPlayers > MOST_SEATS) {
      throw new RangeError(`maxPlayers must be a whole number from 1 to ${MOST_SEATS}, not ${maxPlayers}`);
    }
    this.#watchers.add(watcher);
    this.#changed();
    this.resume();
    return () => {
      if (this.#watchers.delete(watcher) && !this.wanted) this.#socket.ask({ type: 'unsubscribe_lobby' });
      this.#changed();
    };
  }

  resume() {
    if (!this.wanted) return;
    const watchers = [...this.#watchers];
    const lobby = watchers.every((each) => each.lobby === watchers[0].lobby) ? watchers[0].lobby : undefined;
    const most = Math.max(...watchers.map((each) => each.maxPlayers ?? MOST_SEATS));
    this.#socket.ask({ type: 'subscribe_lobby', lobby, maxPlayers: most }, (reply) => {
      if (reply.httpStatus >= 500 || reply.httpStatus === 429) return this.#socket.drop();
      for (const watcher of this.#watchers) tell(watcher.onReady, undefined);
    });
  }

  /** @param {Game} game */
  pushed(game) {
    for (const { lobby, maxPlayers = MOST_SEATS, listener } of this.#watchers) {
      if (game.maxPlayers > maxPlayers) continue;
      if (!lobby || lobby === game.lobby) tell(listener, game);
    }
  }

  clear() {
    this.#watchers.clear();
  }
}
