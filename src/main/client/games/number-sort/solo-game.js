import { t } from '../../core/language.js';
import { hakem, venue } from '../../core/session.js';

/**
 * With no clock it may stay open for months, so it is kept out of the lobby's lists.
 * @param {object} level its options
 * @returns {import('hakem').NewGame<import('hakem').AnyGames, string>}
 */
export const soloRequest = (level) => ({
  gameType: 'number-sort',
  opponent: 'none',
  visibility: 'private',
  lobby: venue.get(),
  options: { ...level, untimed: true },
});

/** @param {string} levelId */
export const levelPath = (levelId) => `/solo/${encodeURIComponent(levelId)}`;

/** A level is only looked at until its first move. @param {string} levelId @returns {import('../../features/play/live-game.js').Unmade} */
export const unmadeGame = (levelId) => ({
  name: `level ${levelId}`,
  preview: async () => gameAtStart(await hakem.level(levelId), { levelId, undo: true }),
  async find() {
    const query = { player: 'me', gameType: 'number-sort', status: 'active' };
    const games = hakem.player ? await hakem.all((page) => hakem.games({ ...page, ...query })) : [];
    return games.find(({ options, seats }) => options?.levelId === levelId && !seats.guest);
  },
  request: () => soloRequest({ levelId }),
});

/**
 * What a solo game of a level would look like at its start.
 * @param {{targetPieceCount?: number | null, par?: number,
 *   tubes: {capacity: number, initialPieces: number[], row?: string | null}[]}} level
 * @param {object} options
 */
export function gameAtStart(level, options) {
  const rack = level.tubes;
  const tubes = rack.map((tube) => tube.initialPieces);
  const pieceCount = tubes.flat().length;
  /** @type {Partial<import('hakem').Game>} */
  const game = {
    ...soloRequest(options),
    visibility: 'private',
    status: 'active',
    version: 0,
    startedAt: new Date().toISOString(),
    seats: { host: hakem.player ?? { id: '', name: t('Guest') }, guest: null },
    state: {
      level,
      targetPieceCount: level.targetPieceCount ?? null,
      capacities: rack.map((tube) => tube.capacity),
      rows: rack.map((tube) => tube.row),
      boards: { host: { tubes, pieceCount, bestPieceCount: pieceCount, moves: 0, stuck: false } },
    },
  };
  return /** @type {import('hakem').Game} */ (game);
}

/** Three for par, two for up to half as many moves again. @param {{moves?: number, par: number}} solve */
export const starsOf = ({ moves, par }) => (!moves ? 0 : moves <= par ? 3 : moves <= par * 1.5 ? 2 : 1);

/** @param {number} stars */
export const starsInWords = (stars) => t('{stars} of 3 stars', { stars });

export const restartCost = () => t('A restart or an undo counts as a move, and so do those before it.');

/** @param {import('hakem').Game} game a solved one @param {import('hakem').GameEvent[]} events */
export function explainSolve({ options, state }, events) {
  const { moves } = state.boards.host;
  const { par } = state.level;
  const made = t('{n} {n|one:move|moves}', { n: moves });
  const against = t('{moves}, where par is {par}.', { moves: made, par });
  const words = options.levelId ? `${starsInWords(starsOf({ moves, par }))}: ${against}` : against;
  return events.some(({ move }) => move?.restart || move?.undo) ? `${words} ${restartCost()}` : words;
}
