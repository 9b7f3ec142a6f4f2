import { newKey, path } from './support.js';
/** @import { ChatMessage } from './fair-play.js' */
/** @import { Page, Parts, Query } from './types.js' */

/** What `hakem.chat` holds.
 * @param {{request: (method: string, route: string, parts?: Parts) => Promise<any>}} hakem */
export const chatCalls = (hakem) => ({
  /** What the caller may read, newest first. @type {(gameId: string, query?: Query) => Promise<Page<ChatMessage>>} */
  list: (gameId, query) => hakem.request('GET', path`/api/games/${gameId}/chat`, { query }),
  /** It is retried under one key, so it is said once.
   * @type {(gameId: string, message: {text: string} | {emote: string}, settings?: {invite?: string | null, key?: string}) => Promise<ChatMessage>} */
  send: (gameId, message, { invite, key = newKey() } = {}) =>
    hakem.request('POST', path`/api/games/${gameId}/chat`, { body: message, query: { invite }, key }),
});
