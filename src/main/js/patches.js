/** Turns a socket's `patch` pushes back into the `event` pushes that they stand for. */
export class Patches {
  /** Each game as its last push left it. Listeners get copies, which they may change. @type {Map<string, any>} */
  #games = new Map();

  /** @param {any} message @returns {any} the message, whole; null for a patch of a game that is no longer followed */
  expand(message) {
    if (message.type !== 'event' && message.type !== 'patch') return message;
    const whole = message.type === 'event' ? message : this.#spell(message);
    if (!whole) return null;
    const { game } = whole;
    if (game.status === 'finished') this.#games.delete(game.id);
    else this.#games.set(game.id, game);
    return { ...whole, game: JSON.parse(JSON.stringify(game)) };
  }

  /** @param {any} message a patch, which is always of a move that play goes on from */
  #spell({ gameId, version, after, seat, move, effect, patch }) {
    const before = this.#games.get(gameId);
    if (!before) return null;
    const at = new Date(Date.parse(before.updatedAt) + after).toISOString();
    const event = {
      gameId,
      version,
      kind: 'move',
      status: 'active',
      at,
      seat,
      move,
      ...(effect !== undefined && { effect }),
    };
    return { type: 'event', event, game: Object.assign(patched(before, patch), { version, updatedAt: at }) };
  }

  /** @param {string} [gameId] without it, every game */
  forget(gameId) {
    if (gameId === undefined) this.#games.clear();
    else this.#games.delete(gameId);
  }
}

/** @param {any} value changed in place, where it can be @param {any} patch */
function patched(value, patch) {
  if (Array.isArray(patch)) return patch[0];
  if (patch === null || typeof patch !== 'object') return patch;
  for (const [key, part] of Object.entries(patch)) value[key] = patched(value[key], part);
  return value;
}
