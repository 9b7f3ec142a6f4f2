// The server judges. This copy of the rules only explains, before a pick, why a day is closed to a place.
import { t } from '../../core/language.js';

/** @typedef {{id: string, name: string, type: string, score: number, timeBlock?: string}} Place */
/** @typedef {{startPoint: Place | null, days: {day: number, stops: Place[]}[], score: number, done: boolean,
 *   missed: number | null}} Trip */

/** @param {Place} place */
export const isHotel = ({ type }) => ['hotel', 'accommodation', 'lodging'].includes(type);
/** @param {Place} place */
export const isBalloon = ({ type }) => type === 'hot_air_balloon';
/** @param {Place} place */
const isMeal = ({ type }) => type === 'restaurant' || type === 'cafe';

export const BALLOON_BONUS = 2;

/** @param {Trip} trip */
export const balloonDay = (trip) => Math.min(2, trip.days.length);

/** Why a place can't go on a day, or with no day be the start; null when it can.
 * @param {Trip} trip @param {Place} place @param {number | null} day @param {number} maxPerDay */
export function obstacle(trip, place, day, maxPerDay) {
  if (day === null && !isHotel(place)) return t('Only a hotel can be the start');
  if (day === null) return trip.startPoint && t('You already have a hotel');
  const { stops } = trip.days[day - 1];
  if (isHotel(place)) return t('A hotel is never a stop');
  if (isMeal(place) && stops.some(isMeal)) return t('One restaurant or café a day');
  if (isBalloon(place) && trip.days.some((each) => each.stops.some(isBalloon))) return t('One balloon ride a trip');
  return stops.length >= maxPerDay ? t('This day is full') : null;
}

/** Whether a place can go anywhere in a trip. @param {Trip} trip @param {Place} place @param {number} maxPerDay */
export const fits = (trip, place, maxPerDay) =>
  [null, ...trip.days.map(({ day }) => day)].some((day) => !obstacle(trip, place, day, maxPerDay));
