import { hakem } from '../../core/session.js';
import { slot } from '../../core/slots.js';
import { store } from '../../core/store.js';

/** @typedef {import('hakem').Notice} Notice */

/** The player's notices, newest first. */
export const inbox = store(/** @type {Notice[]} */ ([]));

/** Buttons for a kind's notices while they are open. @type {import('../../core/slots.js').Slot<{kind: string, Actions: import('preact').FunctionComponent<{notice: Notice}>}>} */
export const noticeActions = slot();

/** Only the latest of each game says how it stands. @param {Notice[]} notices */
export const latestOfEach = (notices) =>
  notices.filter(
    (notice) =>
      !notice.gameId ||
      notice.kind === 'moderation' ||
      notices.find(({ gameId, kind }) => gameId === notice.gameId && kind !== 'moderation') === notice,
  );

/** If it fails, they are marked the next time that they are seen. @param {Notice} newest @param {string} [gameId] */
export const markRead = ({ id }, gameId) => hakem.notices.read(id, { gameId }).catch(() => {});

hakem.on('inbox', inbox.set);
