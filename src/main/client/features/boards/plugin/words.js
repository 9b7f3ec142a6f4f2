import { language } from '../../../core/language.js';
import { fillHoles } from './fill.js';

/** @typedef {import('hakem').GameType} GameType */

/**
 * A plugin's words in the best language that it has, with gaps filled from English. The pages are in English for anyone
 * who doesn't read Turkish, so then the browser's own languages come first.
 * @param {GameType} type
 * @returns {{language: string, words: Record<string, string>}}
 */
export function wordsOf({ boardInfo }) {
  const all = boardInfo?.words ?? {};
  const known = Object.keys(all);
  const wanted = language.get() === 'tr' ? ['tr'] : navigator.languages.filter((tag) => !/^tr\b/i.test(tag));
  const base = (/** @type {string} */ tag) => tag.split('-')[0];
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
