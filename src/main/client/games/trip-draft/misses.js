// What a turn that runs out costs. `state.missLimit` misses in a row end a player's draft: two, or one in older games.
import { listed, t } from '../../core/language.js';
import { opposite, seatsFrom } from '../../features/boards/seats.js';
import { nameOf } from '../../ui/people.js';
import { fits } from './rules.js';

/** @typedef {import('hakem').Game} Game */
/** @typedef {import('hakem').GameEvent} GameEvent */
/** @typedef {import('hakem').Seat} Seat */

/** Whether misses ended this seat's draft. @param {Game} game @param {GameEvent[]} events @param {Seat} seat */
export function isOut({ state, options }, events, seat) {
  const trip = state.trips[seat];
  if (trip.missed !== null) return trip.missed >= state.missLimit;
  // Older games keep no count, and a timeout names no seat. It was this one's if the opponent moved after it, or if
  // the trip was closed with no pass while a place still fits.
  const timeout = events.findIndex((event) => event.kind === 'timeout');
  const moves = events.slice(timeout).filter((event) => event.kind === 'move');
  if (timeout < 0 || !trip.done || events.some((event) => event.seat === seat && event.move?.pass)) return false;
  return (
    moves[0]?.seat === opposite(seat) ||
    state.pool.some((/** @type {import('./rules.js').Place} */ place) => fits(trip, place, options.maxPerDay))
  );
}

/** @param {Game} game */
export const outTag = ({ state }) => (state.missLimit === 1 ? t('Out: missed a pick') : t('Out: missed two picks'));

export const missRule = (missLimit = 2) =>
  missLimit === 1
    ? t('One missed pick ends a player’s draft.')
    : t('A missed pick is skipped. Two in a row end a player’s draft.');

/** Where a player stands after a miss; null without one. @param {Game} game @param {GameEvent[]} events @param {Seat} seat */
export function missWarning(game, events, seat) {
  const { missLimit, trips } = game.state;
  if (isOut(game, events, seat)) {
    return missLimit === 1
      ? t('You missed a pick, so your draft is over.')
      : t('You missed two picks in a row, so your draft is over.');
  }
  if (!trips[seat].missed || trips[seat].done) return null;
  return t('You missed a pick. Miss the next one too, and your draft ends.');
}

/** @param {Game} game @param {GameEvent[]} events */
export function explainMisses(game, events) {
  const out = seatsFrom(game, null).filter((seat) => isOut(game, events, seat));
  if (out.length === 0) return undefined;
  const who = listed(out.map((seat) => nameOf(game.seats[seat])));
  return game.state.missLimit === 1
    ? t('{who} missed a pick, and could pick no more.', { who })
    : t('{who} missed two picks in a row, and could pick no more.', { who });
}
