import { html } from '../core/html.js';
import { t } from '../core/language.js';
import { dismiss, toasts } from '../core/toasts.js';
import { Icon } from './icon.js';

/** @param {{onClick: () => void}} props */
export function Dismiss({ onClick }) {
  return html`<button class="icon-button" aria-label=${t('Dismiss')} onClick=${onClick}><${Icon} name="close" /></button>`;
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
