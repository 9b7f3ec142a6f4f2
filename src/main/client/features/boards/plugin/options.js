import { html } from '../../../core/html.js';
import { t } from '../../../core/language.js';
import { Choice, Field } from '../../../ui/forms.js';
import { valueInWords, wordsOf } from './words.js';

/** @typedef {import('hakem').GameType} GameType */
/** @typedef {import('hakem').BoardOption} BoardOption */

/** @type {(type: GameType, option: BoardOption) => unknown[] | null} */
const choicesOf = (type, { name, choices }) =>
  choices ?? (typeof type.defaultOptions[name] === 'boolean' ? [true, false] : null);

/** Apart from the dialog's own fields, whatever the option is called. @param {string} name */
const fieldName = (name) => `options.${name}`;

/** The fields that a plugin's board.json asks for. @param {{type: GameType}} props */
export function Options({ type }) {
  const { words } = wordsOf(type);
  /** @type {(name: string, value: unknown) => string} */
  const choiceLabel = (name, value) =>
    typeof value === 'boolean'
      ? (words[`${name}.${value}`] ?? (value ? t('Yes') : t('No')))
      : valueInWords(words, name, value);
  const fields = type.boardInfo?.options?.map((option) => {
    const { name, min, max } = option;
    const initial = type.defaultOptions[name];
    const common = { name: fieldName(name), label: words[`option.${name}`] ?? name };
    const choices = choicesOf(type, option)?.map((value) => [JSON.stringify(value), choiceLabel(name, value)]);
    if (choices) return html`<${Choice} ...${common} choices=${choices} initial=${JSON.stringify(initial)} />`;
    const kind = isNumber(type, option) ? { type: 'number', step: 'any', min, max } : {};
    return html`<${Field} ...${common} ...${kind} defaultValue=${initial} />`;
  });
  return html`${fields}`;
}

/** @type {(type: GameType, option: BoardOption) => boolean} */
const isNumber = (type, { name, min, max }) => typeof (type.defaultOptions[name] ?? min ?? max) === 'number';

/** What those fields mean. An empty one is left to its default. @param {GameType} type @param {Record<string, string>} fields */
export function optionsFrom(type, fields) {
  const entries = (type.boardInfo?.options ?? []).map((option) => {
    const text = fields[fieldName(option.name)];
    if (!text) return [option.name, undefined];
    if (choicesOf(type, option)) return [option.name, JSON.parse(text)];
    return [option.name, isNumber(type, option) ? Number(text) : text];
  });
  return Object.fromEntries(entries);
}
