import { html } from '../../core/html.js';
import { t } from '../../core/language.js';

/** A game's whole rules, folded away. @param {{paragraphs: string[]}} props */
export function Help({ paragraphs }) {
  if (paragraphs.length === 0) return null;
  return html`<details class="help">
    <summary>${t('How to play')}</summary>
    ${paragraphs.map((text) => html`<p>${text}</p>`)}
  </details>`;
}
