import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes, html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { drag } from '../../ui/drag.js';
import { Motion } from './motion.js';
import { pieceStyle } from './palette.js';
import { moveBetween } from './rules.js';

/** @typedef {import('./rules.js').Tubes} Tubes */

/** More than this many tubes in a row are too narrow for a thumb on a small phone. */
const WIDEST_ROW = 7;
/** A piece let go just above a tube's mouth is meant for it. */
const DROP_REACH_PX = 60;
/** A quick player moves on the piece that has just landed. Only a tap sooner than this is a slip. */
const BOUNCE_MS = 250;

/** Tube numbers by row: as the level's author laid them out, or else evenly.
 * @param {number[]} capacities @param {(string | null)[] | null} rows */
function layOut(capacities, rows) {
  const all = capacities.map((_, tube) => tube);
  const authored = [all.filter((tube) => rows?.[tube] !== 'bottom'), all.filter((tube) => rows?.[tube] === 'bottom')];
  if (authored.every((row) => row.length <= WIDEST_ROW)) return authored.filter((row) => row.length);
  const half = Math.ceil(all.length / 2);
  return [all.slice(0, half), all.slice(half)];
}

/** @param {number} tube @param {number[] | undefined} pieces @param {number} capacity */
function tubeLabel(tube, pieces, capacity) {
  const name = t('Tube {number}', { number: tube + 1 });
  if (!pieces) return `${name}: ${t('hidden')}`;
  const free = capacity - pieces.length;
  const room = free ? t('room for {n}', { n: free }) : t('full');
  const held = [...pieces].reverse().join(', ');
  return `${name}: ${held ? t('{held} from the top', { held }) : t('empty')}; ${room}`;
}

/**
 * A board's tubes. Whenever they change by one move, that move is acted out.
 * @param {{tubes: Tubes | null, capacities: number[], rows: (string | null)[] | null, selected?: number | null,
 *   hint?: import('./rules.js').Move | null, tap?: ((tube: number) => void) | null,
 *   drop?: ((from: number, to: number, piece: DOMRect) => void) | null,
 *   motion?: {current: Motion | null}}} props
 */
export function Rack({ tubes, capacities, rows, selected, hint, tap, drop, motion: shared }) {
  const rack = useRef(/** @type {HTMLElement | null} */ (null));
  const own = useRef(/** @type {Motion | null} */ (null));
  const motion = shared ?? own;
  const shown = useRef(tubes);
  useLayoutEffect(() => {
    motion.current ??= new Motion(/** @type {HTMLElement} */ (rack.current));
    const before = shown.current;
    shown.current = tubes;
    const move = before && tubes && moveBetween(before, tubes, capacities);
    if (move) motion.current.play(before, move, Boolean(tap));
    else motion.current.settle();
  }, [JSON.stringify(tubes)]);

  /** @param {KeyboardEvent} event */
  function walk(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const buttons = [...(rack.current?.querySelectorAll('button') ?? [])];
    buttons.at((buttons.findIndex((each) => each === event.target) + step) % buttons.length)?.focus();
  }

  /** @param {PointerEvent} down @param {number} tube */
  function grab(down, tube) {
    motion.current?.settle([tube]);
    drag(down, {
      piece: /** @type {HTMLElement[]} */ ([
        .../** @type {Element} */ (down.currentTarget).querySelectorAll('.piece'),
      ]).at(-1),
      cells: rack.current?.querySelectorAll('button') ?? [],
      reach: DROP_REACH_PX,
      drop: (cell, piece) => drop?.(tube, Number(cell.dataset.tube), piece),
    });
  }

  /** @param {number} tube */
  function draw(tube) {
    const pieces = tubes?.[tube];
    const look = classes(
      'tube',
      !pieces && 'veiled',
      hint?.from === tube && 'hint-from',
      hint?.to === tube && 'hint-to',
    );
    const role = tap
      ? {
          'aria-pressed': selected === tube,
          'data-repeat': BOUNCE_MS,
          onClick: () => tap(tube),
          onPointerDown: (/** @type {PointerEvent} */ down) => grab(down, tube),
        }
      : { role: 'img' };
    return html`<${tap ? 'button' : 'div'}
      class=${look}
      data-tube=${tube}
      data-number=${tube + 1}
      ...${role}
      aria-label=${tubeLabel(tube, pieces, capacities[tube])}
    >
      ${Array.from({ length: capacities[tube] }, (_, place) => {
        const value = pieces?.[place];
        const lifted = selected === tube && place + 1 === pieces?.length;
        return html`<span class="slot">
          ${value && html`<span class=${classes('piece', lifted && 'lifted')} style=${pieceStyle(value)}>${value}</span>`}
        </span>`;
      })}
    <//>`;
  }

  const layout = layOut(capacities, rows);
  const size = {
    '--across': Math.max(...layout.map((row) => row.length)),
    '--high': layout.reduce((sum, row) => sum + Math.max(...row.map((tube) => capacities[tube])), 0),
  };
  return html`<div class="rack-frame">
    <div class="rack" ref=${rack} style=${size} onKeyDown=${walk}>
      ${layout.map((row) => html`<div class="rack-row">${row.map(draw)}</div>`)}
      <div class="ghosts" aria-hidden="true"></div>
    </div>
  </div>`;
}
