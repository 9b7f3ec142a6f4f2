/** @import { Game } from './types.js' */

/** Tells of each rematch offer to the player once, and once of its end, whether or not the socket was up then. */
export class OfferFeed {
  /** @type {Set<string>} */
  #open = new Set();
  /** The offers that pushes have spoken of since a list was asked for, which may be older. @type {Set<string>} */
  #pushed = new Set();
  #hooks;

  /**
   * @param {{list: () => Promise<Game[]>, read: (id: string) => Promise<Game>,
   *   emit: (name: 'rematch' | 'rematch_ended', game: Game) => void}} hooks
   */
  constructor(hooks) {
    this.#hooks = hooks;
  }

  /** @param {Game} game an offer in any status */
  pushed(game) {
    this.#pushed.add(game.id);
    this.#note(game);
  }

  async catchUp() {
    const pushed = (this.#pushed = new Set());
    const listed = await this.#hooks.list();
    const gone = [...this.#open].filter((id) => !listed.some((game) => game.id === id));
    const games = [...(await Promise.all(gone.map(this.#hooks.read))), ...listed.reverse()];
    // A later catching up, or another player, has taken over.
    if (pushed !== this.#pushed) return;
    for (const game of games) if (!pushed.has(game.id)) this.#note(game);
  }

  clear() {
    this.#open.clear();
    this.#pushed = new Set();
  }

  /** @param {Game} game */
  #note(game) {
    if (game.status !== 'waiting') {
      if (this.#open.delete(game.id)) this.#hooks.emit('rematch_ended', game);
    } else if (!this.#open.has(game.id)) {
      this.#open.add(game.id);
      this.#hooks.emit('rematch', game);
    }
  }
}
