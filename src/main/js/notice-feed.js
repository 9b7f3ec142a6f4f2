/** @import { Game, Notice } from './types.js' */

/** As many as the server keeps. */
const MOST = 200;
const OFFERS = ['challenge', 'rematch'];

/** Whether a later notice of the same game means that an earlier one no longer waits. @param {Notice} later @param {Notice} earlier */
const closes = (later, earlier) =>
  later.gameId === earlier.gameId &&
  later.id > earlier.id &&
  (later.kind === 'game_over' || later.kind === earlier.kind || OFFERS.includes(earlier.kind));

/** A copy of the player's inbox, which pushes keep current and each connect reads again. */
export class NoticeFeed {
  /** Newest first. @type {Notice[]} */
  #notices = [];
  #loaded = false;
  /** What has been pushed since the list was asked for, which may lack it. @type {Notice[]} */
  #pushed = [];
  /** The rematches that were told of as on offer, by their games. @type {Set<string>} */
  #offers = new Set();
  /** The latest catching up. */
  #asked = {};
  #hooks;

  /**
   * @param {{list: (query: {limit: number}) => Promise<{items: Notice[]}>, readGame: (id: string) => Promise<Game>,
   *   wantsOffers: () => boolean, renamed: (name: string) => void, emit: (name: any, value: any) => void}} hooks
   */
  constructor(hooks) {
    this.#hooks = hooks;
  }

  /** @param {Notice} notice */
  pushed(notice) {
    this.#pushed = [...this.#pushed, notice].slice(-MOST);
    this.#show(this.#notices, [notice]);
  }

  /** @param {'rematch' | 'rematch_ended'} name @param {Game} game */
  offerPushed(name, game) {
    const stands = name === 'rematch';
    if (stands === this.#offers.has(game.id)) return;
    this.#offers[stands ? 'add' : 'delete'](game.id);
    this.#hooks.emit(name, game);
  }

  async catchUp() {
    const own = (this.#asked = {});
    this.#pushed = [];
    const { items } = await this.#hooks.list({ limit: MOST });
    // A later catching up, or another player, has taken over.
    if (own !== this.#asked) return;
    this.#show(items, this.#pushed);
    this.#loaded = true;
    if (this.#hooks.wantsOffers()) await this.#tellOfOffers(own);
  }

  /** @param {number} upTo @param {string} [gameId] */
  markRead(upTo, gameId) {
    const marked = (/** @type {Notice} */ each) =>
      each.id <= upTo && (!gameId || each.gameId === gameId) ? { ...each, read: true } : each;
    this.#pushed = this.#pushed.map(marked);
    this.#show(this.#notices.map(marked), []);
  }

  /** So that a first listener hears of those that stand. */
  forgetOffers() {
    this.#offers.clear();
  }

  clear() {
    this.#asked = {};
    this.#loaded = false;
    this.#pushed = [];
    this.forgetOffers();
    this.#show([], []);
  }

  /** @param {Notice[]} listed @param {Notice[]} pushed */
  #show(listed, pushed) {
    const known = new Set(this.#notices.map(({ id }) => id));
    const all = [...new Map([...pushed, ...listed].map((each) => [each.id, each])).values()];
    this.#notices = all
      .map((each) => (each.open && all.some((later) => closes(later, each)) ? { ...each, open: false } : each))
      .sort((a, b) => b.id - a.id)
      .slice(0, MOST);
    const fresh = this.#notices.filter(({ id }) => !known.has(id));
    const name = fresh.find(({ action }) => action === 'renamed')?.name;
    if (name) this.#hooks.renamed(name);
    // What the first reading finds is history.
    const news = fresh.filter(({ id }) => this.#loaded || pushed.some((each) => each.id === id));
    for (const notice of news.reverse()) this.#hooks.emit('notice', notice);
    this.#hooks.emit('inbox', this.#notices);
  }

  /** @param {object} own */
  async #tellOfOffers(own) {
    const standing = () =>
      this.#notices.flatMap(({ kind, open, gameId }) => (kind === 'rematch' && open && gameId ? [gameId] : []));
    const [before, now] = [[...this.#offers], standing().reverse()];
    for (const id of [...before.filter((id) => !now.includes(id)), ...now.filter((id) => !before.includes(id))]) {
      const game = await this.#hooks.readGame(id);
      if (own !== this.#asked) return;
      this.offerPushed(standing().includes(id) && game.status === 'waiting' ? 'rematch' : 'rematch_ended', game);
    }
  }
}
