import { useRef } from 'preact/hooks';
import { html } from '../core/html.js';
import { t } from '../core/language.js';
import { toast } from '../core/toasts.js';
import { Field } from './forms.js';
import { Icon } from './icon.js';

/** @param {{label: string, value: string, copied: string, children?: import('../core/html.js').Children}} props */
export function CopyField({ label, value, copied, children }) {
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  async function copy() {
    row.current?.querySelector('input')?.select();
    try {
      await navigator.clipboard.writeText(value);
    } catch {
      // Plain HTTP, as on a café's own network, has no clipboard API.
      if (!document.execCommand('copy')) return;
    }
    toast({ text: copied });
  }
  return html`<div class="invite" ref=${row}>
    <${Field} label=${label} readonly value=${value} onFocus=${(event) => event.target.select()} />
    <button class="button primary" onClick=${copy}><${Icon} name="copy" />${t('Copy')}</button>
    ${children}
  </div>`;
}
