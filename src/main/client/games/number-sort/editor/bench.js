import { useRef, useState } from 'preact/hooks';
import { html } from '../../../core/html.js';
import { t } from '../../../core/language.js';
import { Icon } from '../../../ui/icon.js';
import { pieceStyle } from '../palette.js';
import { Rack } from '../rack.js';
import { bench, change, MOST, rackOf } from './draft.js';

/** @typedef {import('./draft.js').Tube} Tube */

const VALUES = Array.from({ length: Math.log2(MOST.value) }, (_, power) => 2 << power);

/** With the button for the rest, these fill one row on a phone. */
const USUAL_VALUES = 6;

/** @param {{icon: import('../../../ui/icon.js').IconName, label: string, onClick: () => void, off?: boolean, once?: boolean}} props */
export function Tool({ icon, label, onClick, off, once }) {
  // Not `disabled`, which would take the focus from a button that has just reached its limit.
  return html`<button class="icon-button" aria-label=${label} title=${label} aria-disabled=${Boolean(off)} data-repeat=${once ? undefined : 0} onClick=${onClick}>
    <${Icon} name=${icon} />
  </button>`;
}

/** @param {{value: number}} props */
const Piece = ({ value }) => html`<span class="piece" style=${pieceStyle(value)}>${value}</span>`;

/** A full tube grows to take it. @param {Tube} tube @param {number} value */
function stack(tube, value) {
  if (tube.initialPieces.length === MOST.capacity) return false;
  tube.capacity = Math.max(tube.capacity, tube.initialPieces.push(value));
  return true;
}

/** The tubes, and the tools for the one that is chosen. @param {{draft: import('./draft.js').Draft}} props */
export function Bench({ draft }) {
  // Taps may come faster than renders. `piece` is the one to replace or remove; with none, that is done at the top.
  const hand = useRef({ tube: 0, piece: /** @type {number | null} */ (null) }).current;
  const [, render] = useState({});
  const [allValues, setAllValues] = useState(false);
  hand.tube = Math.min(hand.tube, draft.tubes.length - 1);
  const { capacity, initialPieces: pieces, row } = draft.tubes[hand.tube];
  if (hand.piece !== null && hand.piece >= pieces.length) hand.piece = null;

  /** @param {number} tube @param {number | null} [piece] */
  function choose(tube, piece = null) {
    Object.assign(hand, { tube, piece });
    render({});
  }

  /** @param {(tube: Tube, tubes: Tube[]) => unknown} edit */
  function onTube(edit) {
    change(({ tubes }) => void edit(tubes[hand.tube], tubes));
    choose(Math.min(hand.tube, bench.get().now.tubes.length - 1));
  }

  const put = (/** @type {number} */ value) =>
    onTube((tube) => (hand.piece === null ? stack(tube, value) : (tube.initialPieces[hand.piece] = value)));
  const take = () => onTube((tube) => tube.initialPieces.splice(hand.piece ?? -1, 1));
  const resize = (/** @type {number} */ by) =>
    onTube(
      (tube) => (tube.capacity = Math.max(1, tube.initialPieces.length, Math.min(MOST.capacity, tube.capacity + by))),
    );
  const flip = () => onTube((tube) => (tube.row = tube.row === 'bottom' ? undefined : 'bottom'));
  const remove = () => onTube((_, tubes) => tubes.length > 2 && tubes.splice(hand.tube, 1));
  const add = () =>
    onTube((tube, tubes) => {
      if (tubes.length === MOST.tubes) return;
      hand.tube = tubes.push({ capacity: tube.capacity, initialPieces: [], row: tubes.at(-1)?.row }) - 1;
    });
  const shift = (/** @type {number} */ by) =>
    onTube((tube, tubes) => {
      if (!tubes[hand.tube + by]) return;
      tubes.splice(hand.tube, 1);
      tubes.splice((hand.tube += by), 0, tube);
    });

  /** The rules of play don't hold here. @param {number} from @param {number} to */
  function carry(from, to) {
    change(({ tubes }) => {
      const source = tubes[from].initialPieces;
      if (source.length && stack(tubes[to], source[source.length - 1])) source.pop();
    });
    choose(to);
  }

  const number = hand.tube + 1;
  const name = t('Tube {number}', { number });
  const brimful = hand.piece === null && pieces.length === MOST.capacity;
  return html`<div class="sort-board bench">
    <${Rack} ...${rackOf(draft)} selected=${hand.tube} tap=${choose} drop=${carry} />
    <section class="tools" aria-label=${name}>
      <div class="palette" role="group" aria-label=${t('Pieces')}>
        ${VALUES.slice(0, allValues ? undefined : USUAL_VALUES).map(
          (value) =>
            html`<button
              aria-label=${hand.piece === null ? t('Add {value}', { value }) : t('Change to {value}', { value })}
              aria-disabled=${brimful}
              data-repeat="0"
              onClick=${() => put(value)}
            ><${Piece} value=${value} /></button>`,
        )}
        <button class="rest" aria-expanded=${allValues} aria-label=${t('Larger pieces')} onClick=${() => setAllValues(!allValues)}>
          <${Icon} name=${allValues ? 'up' : 'down'} />
        </button>
      </div>
      <div class="contents">
        <b>${name}</b>
        <div role="group" aria-label=${t('Its pieces, from the bottom')}>
          ${pieces.map(
            (value, piece) =>
              html`<button
                aria-label=${t('Piece {piece}: {value}', { piece: piece + 1, value })}
                aria-pressed=${hand.piece === piece}
                onClick=${() => choose(hand.tube, hand.piece === piece ? null : piece)}
              ><${Piece} value=${value} /></button>`,
          )}
          ${!pieces.length && html`<small>${t('empty')}</small>`}
        </div>
        <${Tool} icon="erase" off=${!pieces.length} onClick=${take}
          label=${hand.piece === null ? t('Remove the top piece') : t('Remove this piece')} />
      </div>
      <div class="tool-row">
        <div class="stepper">
          <${Tool} icon="minus" label=${t('Shorter tube')} off=${capacity <= Math.max(1, pieces.length)} onClick=${() => resize(-1)} />
          <span aria-live="polite"><small>${t('Holds')}</small> <b>${capacity}</b></span>
          <${Tool} icon="plus" label=${t('Taller tube')} off=${capacity === MOST.capacity} onClick=${() => resize(1)} />
        </div>
        <div class="stepper">
          <${Tool} icon="back" label=${t('Move the tube left')} off=${number === 1} onClick=${() => shift(-1)} />
          <${Tool} icon=${row === 'bottom' ? 'up' : 'down'} once onClick=${flip}
            label=${row === 'bottom' ? t('To the top row') : t('To the bottom row')} />
          <${Tool} icon="forward" label=${t('Move the tube right')} off=${number === draft.tubes.length} onClick=${() => shift(1)} />
        </div>
      </div>
      <div class="tool-row">
        <button class="button small" aria-disabled=${draft.tubes.length === MOST.tubes} data-repeat="0" onClick=${add}><${Icon} name="plus" />${t('Add a tube')}</button>
        <button class="button small" aria-disabled=${draft.tubes.length === 2} onClick=${remove}><${Icon} name="close" />${t('Remove the tube')}</button>
      </div>
    </section>
  </div>`;
}
