import { slot } from '../../core/slots.js';

/** @template T @typedef {import('../../core/slots.js').Slot<T>} Slot */
/** @typedef {import('preact').FunctionComponent} Component */

/** Each is at `/admin/ID`. A `Label` is drawn in place of the name. @type {Slot<{id: string, name: () => string, View: Component, Label?: Component}>} */
export const adminTabs = slot();

/** Actions in the audit log: their names by id, and how their target is shown.
 * @type {Slot<{names: () => Record<string, string>, target: (id: string) => import('preact').VNode}>} */
export const auditActions = slot();

/** What the server found suspect in a game, in words. @type {Slot<(finding: import('hakem').Finding) => string>} */
export const findings = slot();
