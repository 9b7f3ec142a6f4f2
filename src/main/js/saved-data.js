import { path } from './support.js';
/** @import { Page, Parts, Query } from './types.js' */

/**
 * @template [T=any]
 * @typedef {{value: T, etag: string, readOnly: boolean}} Saved
 */

/** What `hakem.data` holds, and `hakem.admin.data(playerId)` gives.
 * @param {{request: (method: string, route: string, parts?: Parts) => Promise<any>}} hakem
 * @param {string} base */
export function savedData(hakem, base) {
  /** @type {(method: string, key: string, parts?: Parts) => Promise<any>} */
  const call = (method, key, parts) => hakem.request(method, base + path`/${key}`, parts);
  /** @type {(value: any, headers: Headers) => Saved} */
  const read = (value, headers) => ({
    value,
    etag: String(headers.get('ETag')),
    readOnly: headers.get('Read-Only') === 'true',
  });
  /** @type {(etag?: string | null) => Record<string, string>} */
  const onlyIf = (etag) => (etag === undefined ? {} : { [etag === null ? 'If-None-Match' : 'If-Match']: etag ?? '*' });
  return {
    /** @type {(query?: Query) => Promise<Page<{key: string, etag: string, readOnly: boolean, bytes: number, updatedAt: string}>>} */
    keys: (query) => hakem.request('GET', base, { query }),
    /** Null where nothing is saved. @type {<T = any>(key: string) => Promise<Saved<T> | null>} */
    get: (key) =>
      call('GET', key, { read }).catch((error) => (error.code === 'not_found' ? null : Promise.reject(error))),
    /**
     * With an `etag`, it is rejected as `precondition_failed` unless the data is still what was read; null means that there
     * was none. `readOnly` is for a back end.
     * @type {<T>(key: string, value: T, how?: {etag?: string | null, readOnly?: boolean}) => Promise<Saved<T>>}
     */
    put: (key, value, { etag, readOnly } = {}) =>
      call('PUT', key, { body: new Blob([JSON.stringify(value)]), query: { readOnly }, headers: onlyIf(etag), read }),
    /** @type {(key: string, how?: {etag?: string}) => Promise<void>} */
    delete: (key, { etag } = {}) => call('DELETE', key, { headers: onlyIf(etag) }),
  };
}
