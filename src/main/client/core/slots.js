/** @typedef {import('preact').FunctionComponent<any>} Component */

/**
 * A list that later layers add to as they load, so that its owner needs to know none of them.
 * @template T
 */
export function slot() {
  /** @type {{item: T, place: number}[]} */
  const entries = [];
  return {
    /** @param {T} item @param {number} place lower ones come first; equal ones stay as they were added */
    add(item, place = 0) {
      entries.push({ item, place });
      entries.sort((a, b) => a.place - b.place);
    },
    all: () => entries.map(({ item }) => item),
  };
}

/** @template T @typedef {ReturnType<typeof slot<T>>} Slot */

/**
 * @typedef {object} Route
 * @property {RegExp} path the server answers the same paths, in `features.client.Pages`
 * @property {Component} Page given the path's named groups
 * @property {(groups: Record<string, string>) => object} [props] what it is given instead
 * @property {'game' | 'bare'} [shell] whether the menu makes way for a game, or the page has the whole window
 */

/** @type {Slot<Route>} */
export const pages = slot();

/** @type {Slot<{href: string, icon: string, text: () => string, shown?: () => boolean}>} */
export const menu = slot();

/** @type {Slot<Component>} */
export const headerButtons = slot();

/** @type {Slot<{href: string, text: () => string, shown?: () => boolean}>} */
export const footerLinks = slot();

/**
 * What a player must know on every page, for as long as it is so.
 * @typedef {object} Notice
 * @property {Component} View given the page's `path`
 * @property {() => {id: string}[]} [useArrivals] what it shows that came unasked, maybe under a thumb
 * @property {() => boolean} [useOwnRoom] whether it is too large to lie over a game's header
 */

/** @type {Slot<Notice>} */
export const notices = slot();

/** Hooks that count what waits for the player, for the tab's title. @type {Slot<() => number>} */
export const titleCounts = slot();

/** What a person would call a request's field, by its name. @type {Slot<[string, () => string]>} */
export const fieldNames = slot();
