/** The server's address with no slash at its end: the origin, then any `server.servlet.context-path`. */
export const base = new URL('..', import.meta.url).href.slice(0, -1);

export const prefix = base.slice(location.origin.length);

/** Pages write paths as if the server were at the root, and markup and the router pass them through here.
 * @param {string} link */
export const withPrefix = (link) => (/^\/(?!\/)/.test(link) ? prefix + link : link);
