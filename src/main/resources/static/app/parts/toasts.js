import { html } from '../html.js';
import { t } from '../language.js';
import { store } from '../store.js';
import { Icon } from './icon.js';

/** @typedef {{text: string, bad?: boolean, action?: {label: string, run: () => void}}} Toast */

const toasts = store(/** @type {Toast[]} */ ([]));

/** @param {Toast} gone */
const dismiss = (gone) => toasts.set(toasts.get().filter((each) => each !== gone));

/** One with an action stays until it is answered or dismissed. @param {Toast} added */
export function toast(added) {
  toasts.set([
    ...toasts
      .get()
      .filter((each) => each.text !== added.text)
      .slice(-2),
    added,
  ]);
  if (!added.action) setTimeout(() => dismiss(added), 7000);
}

/** @param {Error} error */
export const complain = (error) => toast({ text: error.message, bad: true });

export function Toasts() {
  /** @param {Toast} each */
  const act = (each) => {
    dismiss(each);
    each.action?.run();
  };
  return html`<div class="toasts" role="status" aria-atomic="false">
    ${toasts.use().map(
      (each) =>
        html`<div class=${each.bad ? 'toast bad' : 'toast'} key=${each.text}>
          <span>${each.text}</span>
          ${each.action && html`<button class="button gold small" onClick=${() => act(each)}>${each.action.label}</button>`}
          <button class="icon-button" aria-label=${t('Dismiss', 'Kapat')} onClick=${() => dismiss(each)}>
            <${Icon} name="close" />
          </button>
        </div>`,
    )}
  </div>`;
}
