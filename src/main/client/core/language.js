import { base } from './base.js';
import { meta } from './brand.js';
import { fetchWords, NO_WORDS, speaker } from './speech.js';
import { kept, store } from './store.js';

/** Those with words to fetch. English has none unless it is reworded. */
const worded = meta('languages').split(',');

/** The tags on offer. */
export const languages = [...new Set(['en', ...worded])];

/** The visitor's choice, or else the server's, which goes by the browser's preference. */
export const firstLanguage = languages.find((tag) => tag === kept.get('language')) ?? document.documentElement.lang;

export const language = store('en');

let words = NO_WORDS;
let say = speaker('en', words);
let wanted = 'en';

/** Puts the page into a language once its words have come, unless another has been asked for since. @param {string} tag */
export async function loadLanguage(tag) {
  wanted = tag;
  const fetched = worded.includes(tag) ? await fetchWords(base, tag) : NO_WORDS;
  if (wanted !== tag) return;
  words = fetched;
  say = speaker(tag, words);
  Object.assign(document.documentElement, { lang: tag, dir: words.rightToLeft ? 'rtl' : 'ltr' });
  language.set(tag);
}

/** @type {import('./speech.js').Speak} */
export const t = (key, values) => say(key, values);

/** For a key that comes from the server, and may have no words. @param {string} key @returns {string | undefined} */
export const wordFor = (key) => words.words[key] ?? words.english[key];

/** "3rd". @param {number} nth */
export const ordinal = (nth) => t('{nth}{nth|one:st|two:nd|few:rd|th}', { nth });

/** "Ada, Ece and Can". @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(language.get() === 'en' ? 'en-GB' : language.get()).format(items);

/** @param {number} value */
export const number = (value) => value.toLocaleString(language.get(), { maximumFractionDigits: 1 });

/** @param {string} time */
export const dateTime = (time) =>
  new Date(time).toLocaleString(language.get(), { dateStyle: 'medium', timeStyle: 'short' });

/** @param {string} time @param {number} now */
export function ago(time, now) {
  const minutes = Math.trunc((Date.parse(time) - now) / 60_000);
  const format = new Intl.RelativeTimeFormat(language.get(), { numeric: 'auto', style: 'short' });
  if (minutes === 0) return t('just now');
  if (Math.abs(minutes) < 60) return format.format(minutes, 'minute');
  if (Math.abs(minutes) < 1440) return format.format(Math.trunc(minutes / 60), 'hour');
  return format.format(Math.trunc(minutes / 1440), 'day');
}

/** "4:07", "3h 20m" or "2d 5h", rounded up to the second so that 0:00 means out of time. @param {number} ms */
export function clockTime(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  if (days > 0) return t('{days}d {hours}h', { days, hours: hours % 24 });
  if (seconds > 3600) return t('{hours}h {minutes}m', { hours, minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

/** @param {number} seconds */
export const duration = (seconds) =>
  seconds % 60 === 0 ? t('{minutes} min', { minutes: seconds / 60 }) : t('{seconds} s', { seconds });

/** "1.25 s". @param {number} ms */
export const seconds = (ms) =>
  `${(ms / 1000).toLocaleString(language.get(), { maximumFractionDigits: ms < 10_000 ? 2 : 0 })}\u00a0${t('s [seconds]')}`;
