import { hakem } from '../../../core/session.js';
import { kept } from '../../../core/store.js';

/** @typedef {import('hakem').Game} Game */
/** @typedef {{moves?: number, unfinished?: string}} Progress The fewest moves that solved a level, and a game still on. */

/** Lists carry no state. A finished game never changes, so its count is fetched once. @param {Game} game */
async function movesIn(game) {
  const known = kept.get('moves')?.[game.id];
  if (known) return known;
  const { moves } = (await hakem.game(game.id)).state.boards.host;
  kept.set('moves', { ...kept.get('moves'), [game.id]: moves });
  return moves;
}

/** By level id, with each difficulty's dealt board that has had no move. It is worked out from the player's own games, so it follows the account to any device. */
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
      const won = tries.filter((game) => game.result?.outcome === 'win');
      const wins = await Promise.all(won.map(movesIn));
      // Two devices can each begin a level. The try that was left behind is not in progress.
      const unfinished = tries.find(
        ({ status, updatedAt }) =>
          status === 'active' && won.every((game) => Date.parse(game.updatedAt) < Date.parse(updatedAt)),
      )?.id;
      progress.set(level, { moves: wins.length ? Math.min(...wins) : undefined, unfinished });
    }),
  );
  const fresh = games.filter(
    ({ options, status, version }) => options?.untimed && status === 'active' && version === 2,
  );
  return {
    progress,
    open: games.filter(({ status, seats }) => status === 'active' && !seats.guest),
    untouched: new Map(fresh.map((game) => [game.options.difficulty, game.id])),
  };
}
