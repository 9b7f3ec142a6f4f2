import { slot } from '../../core/slots.js';

/** @typedef {import('hakem').Game} Game */

/**
 * What changes around a game that is part of something larger, such as a tournament.
 * @typedef {object} Occasion
 * @property {string} [back] where its page leads back to
 * @property {{href: string, text: string}} [next] where its result leads on to
 * @property {import('preact').FunctionComponent<{game: any}>} [Bar] shown under its board
 * @property {'never' | 'if offered'} [rematch] when its players may have one, if not always
 * @property {string} [again] a page that stands in for a rematch
 */

/** @type {import('../../core/slots.js').Slot<(game: Game, seat: import('hakem').Seat | null) => Occasion | null>} */
export const occasions = slot();

/** Where two say the same thing, the one added first counts. @param {Game} game @param {import('hakem').Seat | null} seat @returns {Occasion} */
export const occasionOf = (game, seat) => occasions.all().reduce((all, of) => ({ ...of(game, seat), ...all }), {});
