import { explain } from '../errors.js';
import { html } from '../html.js';
import { t } from '../language.js';
import { store } from '../store.js';
import { Icon } from './icon.js';

/** @typedef {{text: string, bad?: boolean}} Toast */

const toasts = store(/** @type {Toast[]} */ ([]));

/** @param {Toast} gone */
const dismiss = (gone) => toasts.set(toasts.get().filter((each) => each !== gone));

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

/** @param {{onClick: () => void}} props */
export function Dismiss({ onClick }) {
  return html`<button class="icon-button" aria-label=${t('Dismiss', 'Kapat')} onClick=${onClick}><${Icon} name="close" /></button>`;
}

export function Toasts() {
  return html`<div class="toasts" role="status" aria-atomic="false">
    ${toasts.use().map(
      (each) =>
        html`<div class=${each.bad ? 'toast bad' : 'toast'} key=${each.text}>
          <span>${each.text}</span>
          <${Dismiss} onClick=${() => dismiss(each)} />
        </div>`,
    )}
  </div>`;
}
