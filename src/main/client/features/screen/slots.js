import { slot } from '../../core/slots.js';

/** What a venue's screen shows beside its own table. @type {import('../../core/slots.js').Slot<import('preact').FunctionComponent<any>>} */
export const venuePanes = slot();
