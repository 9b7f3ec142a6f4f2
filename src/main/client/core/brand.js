// The server writes these into the page, so that the first paint has them.

/** @param {string} name */
export const meta = (name) => document.querySelector(`meta[name=${name}]`)?.getAttribute('content') ?? '';

/** @param {string} rel */
const link = (rel) => /** @type {HTMLLinkElement} */ (document.querySelector(`link[rel=${rel}]`)).href;

export const brand = { name: meta('application-name'), logo: link('icon'), picture: link('apple-touch-icon') };

/** The types that this venue offers, in order; empty where it offers all. */
export const ownGames = meta('games').split(',').filter(Boolean);

/** @param {string} gameType */
export const offers = (gameType) => ownGames.length === 0 || ownGames.includes(gameType);
