import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { typeName } from '../../core/session.js';
import { Clock } from '../../ui/clock.js';
import { Field, Form } from '../../ui/forms.js';
import { Icon } from '../../ui/icon.js';
import { SeatTag, seatsFrom } from './seats.js';

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`${t('That is not JSON')}: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}

/** Any JSON as nested lists. @param {{value: unknown}} props @returns {import('preact').VNode} */
function Tree({ value }) {
  if (value === null || typeof value !== 'object') return html`<span class="leaf">${String(value ?? '–')}</span>`;
  const entries = Object.entries(value);
  if (entries.length === 0) return html`<span class="leaf">${t('empty')}</span>`;
  if (Array.isArray(value)) {
    return html`<ol class="tree-list">
      ${value.map((item) => html`<li><${Tree} value=${item} /></li>`)}
    </ol>`;
  }
  return html`<dl class="tree">
    ${entries.map(
      ([key, item]) =>
        html`<dt>${key}</dt>
          <dd><${Tree} value=${item} /></dd>`,
    )}
  </dl>`;
}

/** @param {import('hakem').GameEvent} event */
const describe = ({ move }) => (move ? JSON.stringify(move) : t('a hidden move'));

/** @param {import('./boards.js').ViewProps & {seatNames?: boolean}} props */
export function Players({ game, seat, live, seatNames }) {
  /** @param {import('hakem').Seat} each */
  const note = (each) => game.toAct?.includes(each) && (each === seat && live ? t('Your turn') : t('To play'));
  return html`<div class="versus">
    ${seatsFrom(game, seat).map((each) => html`<${SeatTag} game=${game} seat=${each} you=${each === seat}>${[seatNames && each, note(each)].filter(Boolean).join(' · ') || '\u00a0'}<//>`)}
    ${live && game.deadline && html`<${Clock} until=${Date.parse(game.deadline)} />`}
  </div>`;
}

/** A move's fields as a button's label. @param {object} move */
const label = (move) =>
  Object.entries(move)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `${name} ${typeof value === 'object' ? JSON.stringify(value) : value}`)
    .join(', ') || t('Play');

/** @param {{moves: object[], play: (move: object) => void, waiting: boolean}} props */
function LegalMoves({ moves, play, waiting }) {
  if (moves.length === 0) return html`<p>${t('It is not your turn.')}</p>`;
  return html`<div class="legal-moves">
    ${moves.map((move) => html`<button class="button small" disabled=${waiting} onClick=${() => play(move)}>${label(move)}</button>`)}
  </div>`;
}

/** @param {import('./boards.js').ViewProps} props */
export function View(props) {
  const { game, events, play, pending } = props;
  const moves = events.filter((event) => event.kind === 'move').slice(-10);
  const { legalMoves, ...rest } = game.state;
  const listed = Array.isArray(legalMoves);
  return html`<div class="felt">
    <${Players} ...${props} seatNames />
    <div class="generic">
      <section class="card">
        <h2>${t('State')}</h2>
        <${Tree} value=${listed ? rest : game.state} />
      </section>
      <section class="card">
        <h2>${t('Moves')}</h2>
        ${play && listed && html`<${LegalMoves} moves=${legalMoves} play=${play} waiting=${pending.length > 0} />`}
        ${
          play &&
          !listed &&
          html`<${Form} label=${t('Play')} submit=${async (fields) => play(parse(fields.move))}>
            <${Field}
              as="textarea"
              name="move"
              required
              rows="2"
              spellcheck=${false}
              label=${t('Your move, as JSON')}
            />
          <//>`
        }
        <ul class="move-log">
          ${moves.reverse().map((event) => html`<li><b>${event.seat}</b> <code>${describe(event)}${event.effect && ` → ${JSON.stringify(event.effect)}`}</code></li>`)}
        </ul>
      </section>
    </div>
  </div>`;
}

/** @type {import('./boards.js').Board['Options']} */
function Options({ type }) {
  const defaults = JSON.stringify(type.defaultOptions ?? {}, null, 2);
  return html`<${Field}
    as="textarea"
    name="options"
    rows="5"
    spellcheck=${false}
    defaultValue=${defaults}
    label=${t('Options, as JSON')}
  />`;
}

const Art = () => html`<span class="art-icon"><${Icon} name="dice" /></span>`;

/** @param {string} gameType @returns {import('./boards.js').Board} */
export const generic = (gameType) => ({
  name: () => typeName(gameType),
  rules: () => t('A game added to this server.'),
  Art,
  Options,
  options: (fields) => parse(fields.options || '{}'),
  summary: () => [],
  View,
  describe,
});
