import { fillHoles } from '../../../core/fill.js';
import { language, languages } from '../../../core/language.js';

/** @typedef {import('hakem').GameType} GameType */

/**
 * A plugin's words in the best language that it has, with gaps filled from English. The pages are in English for anyone
 * whose language they lack, so then such languages of the browser's come first.
 * @param {GameType} type
 * @returns {{language: string, words: Record<string, string>}}
 */
export function wordsOf({ boardInfo }) {
  const all = boardInfo?.words ?? {};
  const known = Object.keys(all);
  const base = (/** @type {string} */ tag) => tag.split('-')[0];
  const passedOver = languages.map(base).filter((tag) => tag !== 'en');
  const wanted =
    language.get() === 'en' ? navigator.languages.filter((tag) => !passedOver.includes(base(tag))) : [language.get()];
  /** @param {string} tag */
  const match = (tag) =>
    known.find((each) => each.toLowerCase() === tag.toLowerCase()) ??
    known.find((each) => each === base(tag)) ??
    known.find((each) => base(each) === base(tag));
  const fallback = match('en') ?? known[0];
  const chosen = wanted.map(match).find(Boolean) ?? fallback;
  return { language: chosen ?? language.get(), words: Object.assign(Object.create(null), all[fallback], all[chosen]) };
}

/** A value by its word `NAME.VALUE`, if it has one. @type {(words: Record<string, string>, name: string, value: unknown) => string} */
export const valueInWords = (words, name, value) =>
  words[`${name}.${value}`] ?? (typeof value === 'object' ? JSON.stringify(value) : String(value));

/** @type {(best: ReturnType<typeof wordsOf>, text: string, fields: any) => string} */
export const fill = ({ language, words }, text, fields) =>
  fillHoles(text, fields, language, (name) => valueInWords(words, name, fields?.[name] ?? ''));
