/** @import { Notice, Page, Parts, Query } from './types.js' */

/** What `hakem.notices` holds.
 * @param {{request: (method: string, route: string, parts?: Parts) => Promise<any>}} hakem
 * @param {() => {markRead: (upTo: number, gameId?: string) => void}} feed */
export const noticeCalls = (hakem, feed) => ({
  /** Newest first. @type {(query?: Query) => Promise<Page<Notice>>} */
  list: (query) => hakem.request('GET', '/api/me/notices', { query }),
  /** Marks those up to this id, or only one game's among them. @type {(upTo: number, only?: {gameId?: string}) => Promise<void>} */
  read: async (upTo, { gameId } = {}) => {
    await hakem.request('POST', '/api/me/notices/read', { body: { upTo, gameId } });
    feed().markRead(upTo, gameId);
  },
  /** Has them sent to a browser's `PushSubscription` while the player has no socket. @type {(subscription: object) => Promise<void>} */
  startPush: (subscription) => hakem.request('PUT', '/api/me/push', { body: subscription }),
  /** Without a subscription, it ends all of the player's. @type {(subscription?: object) => Promise<void>} */
  stopPush: (subscription = {}) => hakem.request('DELETE', '/api/me/push', { body: subscription }),
});
