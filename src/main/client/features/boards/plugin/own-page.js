// A board may be an author's whole page, in place of a board.js. The page asks for the views, through `hakemBoard`.
/** @typedef {Omit<import('hakem/board').View, 'root' | 'play' | 't' | 'now'>} View */

/** Such pages are often as tall as their window, so the frame can't take its height from them. */
const SHARE_OF_WINDOW = 0.8;

/** The sandbox throws at any touch of storage. This lasts as long as the page. */
function passingStorage() {
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    key: (/** @type {number} */ index) => [...items.keys()][index] ?? null,
    getItem: (/** @type {unknown} */ key) => items.get(String(key)) ?? null,
    setItem: (/** @type {unknown} */ key, /** @type {unknown} */ value) => void items.set(String(key), String(value)),
    removeItem: (/** @type {unknown} */ key) => void items.delete(String(key)),
    clear: () => items.clear(),
  };
}

/** A frame is see-through, where a window would be white. */
function whiten() {
  const bare = [document.documentElement, document.body]
    .map((element) => getComputedStyle(element))
    .every((style) => style.backgroundColor === 'rgba(0, 0, 0, 0)' && style.backgroundImage === 'none');
  if (bare) document.documentElement.style.backgroundColor = 'Canvas';
}

/**
 * Must run before the page's own scripts.
 * @param {(message: import('./view.js').FromFrame) => void} tell
 * @returns {(message: import('./view.js').ToFrame & {type: 'view'}) => Promise<void>} shows a view
 */
export function hostPage(tell) {
  /** @type {Set<(view: View) => void>} */
  const watchers = new Set();
  /** @type {(() => void)[]} */
  const unanswered = [];
  /** @type {View | undefined} */
  let latest;

  /** @param {(view: View) => void} watcher */
  function watch(watcher) {
    watchers.add(watcher);
    if (latest) watcher(latest);
    return () => void watchers.delete(watcher);
  }

  /** Settles once the move is in the view, or has been refused. @param {object} move */
  function play(move) {
    tell({ type: 'move', json: JSON.stringify(move) });
    // A move that is refused at once would otherwise bring no new view.
    tell({ type: 'ready' });
    return new Promise((resolve) => unanswered.push(() => resolve(undefined)));
  }

  Object.defineProperties(window, {
    hakemBoard: { value: { first: new Promise(watch), watch, play } },
    localStorage: { value: passingStorage() },
    sessionStorage: { value: passingStorage() },
  });
  addEventListener('load', whiten);

  return async ({ view, pageHeight }) => {
    latest = view;
    for (const watcher of [...watchers]) watcher(view);
    if (!view.pending.length) for (const settle of unanswered.splice(0)) settle();
    tell({ type: 'height', pixels: Math.round(pageHeight * SHARE_OF_WINDOW) });
    tell({ type: 'drawn' });
  };
}
