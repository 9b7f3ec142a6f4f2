import { kept, store } from '../../core/store.js';

const MOST_MUTED = 200;

/** Whether this browser shows no chat at all. */
export const allMuted = store(Boolean(kept.get('chatMuted')));

/** The ids of those whose messages this browser hides. Unlike a block, the server knows nothing of it. */
export const muted = store(/** @type {string[]} */ (kept.get('muted') ?? []));

/** @param {boolean} on */
export function muteAll(on) {
  kept.set('chatMuted', on);
  allMuted.set(on);
}

/** @param {string[]} ids */
export function setMuted(ids) {
  muted.set(ids.slice(-MOST_MUTED));
  kept.set('muted', muted.get());
}
