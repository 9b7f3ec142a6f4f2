import { brand } from '../../../core/brand.js';
import { clockTime, language, t } from '../../../core/language.js';
import { publicLink } from '../../../features/play/invite.js';
import { starsOf } from '../solo-game.js';

/** @typedef {Awaited<ReturnType<import('hakem').Hakem['daily']>>} Day */

export const dailyTitle = () => t('Daily puzzle');

/** A date with no time is read as UTC, and must be shown so. @param {string} date */
export const dayInWords = (date) =>
  new Date(date).toLocaleDateString(language.get(), {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  });

/** @param {number} streak */
export const streakInWords = (streak) => t('{streak} {streak|one:day|days} running', { streak });

/** @param {Day} day a solved one */
export const solveInWords = ({ attempt }) =>
  `${t('{n} {n|one:move|moves}', { n: attempt?.moves ?? 0 })}, ${clockTime(attempt?.millis ?? 0)}`;

/** It has counts alone, so it gives no move away. @param {Day} day a solved one */
export function resultToShare(day) {
  const stars = '★'.repeat(starsOf({ moves: day.attempt?.moves ?? 0, par: day.par })).padEnd(3, '☆');
  const parts = [brand.name, `${dailyTitle()} ${day.date}`, `${stars} ${solveInWords(day)}`];
  return [...parts, ...(day.streak > 1 ? [streakInWords(day.streak)] : []), publicLink('/daily')].join(' · ');
}
