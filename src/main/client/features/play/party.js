import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { Select } from '../../ui/forms.js';

/** @typedef {import('hakem').GameType} GameType */

/** Playing alone is a choice of opponent. @param {GameType} type */
const partySizes = ({ playerCounts }) => playerCounts.filter((each) => each > 1);

/** The number wanted if the type takes it, or else its fewest. @param {GameType} type @param {number} wanted */
export const partySize = (type, wanted) => (partySizes(type).includes(wanted) ? wanted : partySizes(type)[0]);

/** Nothing where the type leaves no choice. @param {{type: GameType, value: number, change: (players: number) => void, hint?: string}} props */
export function PartySize({ type, value, change, hint }) {
  const sizes = partySizes(type);
  if (sizes.length < 2) return null;
  return html`<${Select}
    label=${t('Players [how many]')}
    hint=${hint}
    choices=${sizes.map((each) => [each, String(each)])}
    value=${value}
    onChange=${(event) => change(Number(event.target.value))}
  />`;
}
