import { hakem } from '../session.js';
import { kept } from '../store.js';

/** @typedef {import('../../hakem.js').Game} Game */
/** @typedef {{moves?: number, unfinished?: string}} Progress The fewest moves that solved a level, and a game still on. */

/** Lists carry no state. A finished game never changes, so its count is fetched once. @param {Game} game */
async function movesIn(game) {
  const known = kept.get('moves')?.[game.id];
  if (known) return known;
  const { moves } = (await hakem.game(game.id)).state.boards.host;
  kept.set('moves', { ...kept.get('moves'), [game.id]: moves });
  return moves;
}

/** By level id. It is worked out from the player's own games, so it follows the account to any device. */
export async function soloProgress() {
  const games = hakem.player
    ? await hakem.all((page) => hakem.games({ ...page, player: 'me', gameType: 'number-sort' }))
    : [];
  /** @type {Map<string, Game[]>} */
  const byLevel = new Map();
  for (const game of games.filter(({ options, startedAt, seats }) => options?.levelId && startedAt && !seats.guest)) {
    const level = String(game.options.levelId);
    byLevel.set(level, [...(byLevel.get(level) ?? []), game]);
  }
  /** @type {Map<string, Progress>} */
  const progress = new Map();
  await Promise.all(
    [...byLevel].map(async ([level, tries]) => {
      const [shortest] = tries.filter((game) => game.result?.outcome === 'win').sort((a, b) => a.version - b.version);
      const unfinished = tries.find((game) => game.status === 'active')?.id;
      progress.set(level, { moves: shortest && (await movesIn(shortest)), unfinished });
    }),
  );
  return progress;
}
