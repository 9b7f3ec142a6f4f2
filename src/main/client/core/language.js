import { kept, store } from './store.js';

export const language = store(
  (kept.get('language') ?? navigator.language).toLowerCase().startsWith('tr') ? 'tr' : 'en',
);

/** Both languages stand side by side, so neither can be left out. @type {(english: string, turkish: string) => string} */
export const t = (english, turkish) => (language.get() === 'tr' ? turkish : english);

/** "3 moves". Turkish nouns stay singular after a number. @type {(n: number, english: string, turkish: string) => string} */
export const count = (n, english, turkish) => t(`${n} ${english}${n === 1 ? '' : 's'}`, `${n} ${turkish}`);

/** "3rd". @param {number} n */
export function ordinal(n) {
  /** @type {Record<string, string>} */
  const endings = { one: 'st', two: 'nd', few: 'rd' };
  return t(`${n}${endings[new Intl.PluralRules('en', { type: 'ordinal' }).select(n)] ?? 'th'}`, `${n}.`);
}

/** "Ada, Ece and Can". @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(t('en-GB', 'tr')).format(items);

/** @param {number} value */
export const number = (value) => value.toLocaleString(language.get(), { maximumFractionDigits: 1 });

/** @param {string} time */
export const dateTime = (time) =>
  new Date(time).toLocaleString(language.get(), { dateStyle: 'medium', timeStyle: 'short' });

/** @param {string} time @param {number} now */
export function ago(time, now) {
  const minutes = Math.trunc((Date.parse(time) - now) / 60_000);
  const format = new Intl.RelativeTimeFormat(language.get(), { numeric: 'auto', style: 'short' });
  if (minutes === 0) return t('just now', 'az önce');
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
  if (days > 0) return t(`${days}d ${hours % 24}h`, `${days} g ${hours % 24} sa`);
  if (seconds > 3600) return t(`${hours}h ${minutes % 60}m`, `${hours} sa ${minutes % 60} dk`);
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

/** @param {number} seconds */
export const duration = (seconds) =>
  seconds % 60 === 0 ? t(`${seconds / 60} min`, `${seconds / 60} dk`) : t(`${seconds} s`, `${seconds} sn`);

/** "1.25 s". @param {number} ms */
export const seconds = (ms) =>
  `${(ms / 1000).toLocaleString(language.get(), { maximumFractionDigits: ms < 10_000 ? 2 : 0 })}\u00a0${t('s', 'sn')}`;
