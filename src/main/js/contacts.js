import { path } from './support.js';
/** @import { Page, Parts, Query } from './types.js' */

/**
 * @template T
 * @typedef {{list: (query?: Query) => Promise<Page<T>>, add: (playerId: string) => Promise<T>,
 *   remove: (playerId: string) => Promise<void>}} Contacts
 */

/** What `hakem.friends` and `hakem.blocks` hold.
 * @param {{request: (method: string, route: string, parts?: Parts) => Promise<any>}} hakem
 * @param {string} base
 * @returns {Contacts<any>} */
export const contacts = (hakem, base) => ({
  list: (query) => hakem.request('GET', base, { query }),
  add: (playerId) => hakem.request('PUT', base + path`/${playerId}`, { retry: true }),
  remove: (playerId) => hakem.request('DELETE', base + path`/${playerId}`, { retry: true }),
});
