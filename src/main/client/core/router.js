import { base, prefix, withPrefix } from './base.js';
import { store } from './store.js';

const here = () => Object.assign(new URL(location.href), { pathname: location.pathname.slice(prefix.length) });

/** The page's address, as if the server were at the root. */
export const address = store(here());

/** @param {string} to @param {{replace?: boolean, state?: object | null}} how */
export function go(to, { replace = false, state = null } = {}) {
  history[replace ? 'replaceState' : 'pushState'](state, '', withPrefix(to));
  address.set(here());
  if (!replace) scrollTo(0, 0);
}

/** What tells one page from another: its path, or the one that it had before {@link readdress}. */
export const pageKey = () => history.state?.page ?? address.get().pathname;

/** Gives the page on show another address, without starting it afresh. @param {string} to */
export function readdress(to) {
  history.replaceState({ page: pageKey() }, '', withPrefix(to));
  address.set(here());
}

/** @param {string} name */
export const parameter = (name) => address.get().searchParams.get(name);

/** A path with the invite that let the viewer in, which is the same for a tournament and its games. @param {string} path @param {string | null} invite */
export const invited = (path, invite = parameter('invite')) =>
  invite ? `${path}?invite=${encodeURIComponent(invite)}` : path;

/** A game's page, keeping the invite that let the viewer in. @param {{id: string}} game */
export function gamePath({ id }, page = '') {
  const path = `/games/${id}${page}`;
  return address.get().pathname.startsWith(`/games/${id}`) ? invited(path) : path;
}

addEventListener('popstate', () => address.set(here()));

// Plain links, so that they also open in new tabs; those marked with a target are left to the browser.
addEventListener('click', (event) => {
  const link = event.target instanceof Element && event.target.closest('a');
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented) return;
  if (!link.href.startsWith(`${base}/`) || link.target || link.download || link.hash) return;
  event.preventDefault();
  go(link.href);
});
