// The service worker uses this too, so it knows nothing of the page.
import { fillHoles } from './fill.js';

/** @typedef {{rightToLeft: boolean, words: Record<string, string>, english: Record<string, string>}} Words */

/**
 * The key is the English, with named holes. A note at its end, as in `Open [verb]`, tells two meanings apart.
 * @typedef {(key: string, values?: Record<string, unknown>) => string} Speak
 */

/** @type {Words} */
export const NO_WORDS = { rightToLeft: false, words: {}, english: {} };

/** @param {string} base @param {string} language @param {RequestCache} [cache] @returns {Promise<Words>} */
export async function fetchWords(base, language, cache) {
  // eslint-disable-next-line no-restricted-globals -- one of the client's own files, and no part of the API
  const reply = await fetch(`${base}/languages/${language}/words`, { cache, signal: AbortSignal.timeout(10_000) });
  if (!reply.ok) throw new Error(`${reply.status} for the words of ${language}`);
  return reply.json();
}

/** @param {string} language @param {Words} words @returns {Speak} */
export function speaker(language, { words, english }) {
  // Ratings and pieces have four digits, and read better whole.
  const formats = [false, true].map((useGrouping) => new Intl.NumberFormat(language, { useGrouping }));
  /** @param {unknown} value */
  const inWords = (value) =>
    typeof value === 'number' ? formats[Math.abs(value) < 10_000 ? 0 : 1].format(value) : String(value);
  return (key, values = {}) => {
    const text = words[key] ?? english[key] ?? key.replace(/ \[[a-z ]+]$/, '');
    return fillHoles(text, values, key in words ? language : 'en', (name) => inWords(values[name] ?? ''));
  };
}
