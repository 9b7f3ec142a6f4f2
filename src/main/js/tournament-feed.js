import { refusal } from './errors.js';
import { tell, tellOfRefusal } from './support.js';
/** @import { HakemError } from './errors.js' */
/** @import { LiveSocket } from './socket.js' */
/** @import { Tournament } from './tournament-types.js' */

/** @typedef {{id: string, invite?: string | null, view?: 'whole' | 'mine', listener: (tournament: Tournament) => void, onError?: (error: HakemError) => void}} TournamentWatcher */

/** Serves any number of watchers from a socket's one subscription to each tournament. */
export class TournamentFeed {
  /** @type {Set<TournamentWatcher>} */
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

  /** @param {TournamentWatcher} watcher @returns {() => void} unsubscribes */
  add(watcher) {
    this.#watchers.add(watcher);
    this.#changed();
    this.#join(watcher);
    return () => this.#leave(watcher);
  }

  resume() {
    for (const watcher of this.#watchers) this.#join(watcher);
  }

  /** @param {Tournament} tournament */
  pushed(tournament) {
    for (const { id, view, listener } of [...this.#watchers]) {
      // One player's part may still be on its way when the whole is asked for.
      if (id === tournament.id && (view === 'mine' || !tournament.opponents)) tell(listener, tournament);
    }
  }

  clear() {
    this.#watchers.clear();
  }

  /** @param {TournamentWatcher} watcher */
  #join(watcher) {
    const { id, invite } = watcher;
    const view = this.#watchersOf(id).every((each) => each.view === 'mine') ? 'mine' : undefined;
    this.#socket.ask({ type: 'subscribe_tournament', tournamentId: id, invite, view }, (reply) => {
      if (reply.type !== 'error' || !this.#watchers.has(watcher)) return;
      if (reply.httpStatus >= 500 || reply.httpStatus === 429) return this.#socket.drop();
      this.#leave(watcher);
      tellOfRefusal(watcher.onError, refusal(reply.httpStatus, reply));
    });
  }

  /** @param {TournamentWatcher} watcher */
  #leave(watcher) {
    if (this.#watchers.delete(watcher)) {
      const others = this.#watchersOf(watcher.id);
      if (others.length === 0) this.#socket.ask({ type: 'unsubscribe_tournament', tournamentId: watcher.id });
      else if (watcher.view !== 'mine' && others.every(({ view }) => view === 'mine')) this.#join(others[0]);
    }
    this.#changed();
  }

  /** @param {string} id */
  #watchersOf(id) {
    return [...this.#watchers].filter((each) => each.id === id);
  }
}
