import { t } from '../../../core/language.js';
import { me } from '../../../core/session.js';
import { isSolo } from '../../../features/boards/seats.js';
import { hasWon } from '../../../features/play/words.js';
import { levelPath } from '../solo-game.js';

/** Leads from a game to the solo page and its levels.
 * @param {import('hakem').Game} game @param {import('hakem').Seat | null} seat
 * @returns {import('../../../features/play/occasions.js').Occasion} */
export function levelOccasion(game, seat) {
  const { levelId, unlisted, untimed } = game.options ?? {};
  const alone = seat !== null && isSolo(game);
  const solved = alone && levelId && !unlisted && hasWon(game, seat);
  return {
    back: alone ? '/solo' : undefined,
    next: solved ? { href: `/solo?after=${encodeURIComponent(levelId)}`, text: t('Next level') } : undefined,
    again: untimed && levelId ? levelPath(levelId) : undefined,
    rematch: unlisted && me.get()?.role !== 'admin' ? 'if offered' : undefined,
  };
}
