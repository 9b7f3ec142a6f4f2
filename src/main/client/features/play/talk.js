import { slot } from '../../core/slots.js';
import { store } from '../../core/store.js';

const KEPT = 200;

/** The last messages that the game on show has brought, oldest first. */
export const said = store(/** @type {import('hakem').ChatMessage[]} */ ([]));

/** @param {import('hakem').ChatMessage} message */
export const hear = (message) => said.set([...said.get().slice(1 - KEPT), message]);

/** What comes under the board. @type {import('../../core/slots.js').Slot<import('preact').FunctionComponent<{game: import('hakem').Game, seat: import('hakem').Seat | null}>>} */
export const tableTalk = slot();
