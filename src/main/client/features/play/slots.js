import { slot } from '../../core/slots.js';

/** What a player can do about the one person whom they have just played. @type {import('../../core/slots.js').Slot<import('preact').FunctionComponent<{player: import('hakem').Named, gameType: string}>>} */
export const opponentActions = slot();
