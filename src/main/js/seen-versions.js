/** The games that were longest without news are forgotten past this. */
const MAX_GAMES_SEEN = 10_000;

/** The last version of each game that the program has been shown, which its next move says that it was made on. */
export class SeenVersions {
  /** @type {Map<string, number>} */
  #versions = new Map();

  /** @param {string} gameId */
  of(gameId) {
    return this.#versions.get(gameId);
  }

  /**
   * @template T
   * @param {T} shown a game, an event or a notice, or a reply or an update that holds some
   * @returns {T}
   */
  note(shown) {
    const { game, items } = /** @type {any} */ (shown) ?? {};
    for (const each of [shown, game, ...(Array.isArray(items) ? items : [])]) {
      const id = each?.gameId ?? (each?.gameType && each.id);
      // An inbox's notice shows nothing of its game.
      if (!id || !Number.isInteger(each.version) || 'read' in each) continue;
      const version = Math.max(each.version, this.of(id) ?? 0);
      this.#versions.delete(id);
      if (each.status !== 'finished') this.#versions.set(id, version);
      if (this.#versions.size > MAX_GAMES_SEEN) this.#versions.delete(String(this.#versions.keys().next().value));
    }
    return shown;
  }
}
