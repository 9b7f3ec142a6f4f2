import { slot } from '../../core/slots.js';

/** What a signed-in visitor can do about another person. @type {import('../../core/slots.js').Slot<import('preact').FunctionComponent<{player: import('hakem').Named}>>} */
export const profileActions = slot();
