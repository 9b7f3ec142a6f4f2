import { html } from '../core/html.js';
import { language, languages, t } from '../core/language.js';
import { speak } from '../core/session.js';

/** What a language calls itself. @param {string} tag */
const ownName = (tag) => new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;

/** @param {string} tag */
const short = (tag) => tag.split('-')[0].toUpperCase();

/** Of two languages, a tap gives the other. More need a list. */
export function LanguageChoice() {
  const current = language.use();
  if (languages.length === 2) {
    const [other] = languages.filter((tag) => tag !== current);
    const label = `${short(other)}: ${ownName(other)}`;
    return html`<button class="icon-button" lang=${other} aria-label=${label} onClick=${() => speak(other)}>${short(other)}</button>`;
  }
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const choose = ({ currentTarget: list }) => speak(list.value).then(() => (list.value = language.get()));
  return html`<span class="icon-button language-choice">
    <span aria-hidden="true">${short(current)}</span>
    <select aria-label=${t('Language')} onChange=${choose}>
      ${languages.map((tag) => html`<option value=${tag} lang=${tag} selected=${tag === current}>${ownName(tag)}</option>`)}
    </select>
  </span>`;
}
