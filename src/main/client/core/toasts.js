import { explain } from './errors.js';
import { store } from './store.js';

/** @typedef {{text: string, bad?: boolean}} Toast */

export const toasts = store(/** @type {Toast[]} */ ([]));

/** @param {Toast} gone */
export const dismiss = (gone) => toasts.set(toasts.get().filter((each) => each !== gone));

/** @param {Toast} added */
export function toast(added) {
  toasts.set([
    ...toasts
      .get()
      .filter((each) => each.text !== added.text)
      .slice(-2),
    added,
  ]);
  setTimeout(() => dismiss(added), 7000);
}

/** @param {Error} error */
export const complain = (error) => toast({ text: explain(error), bad: true });
