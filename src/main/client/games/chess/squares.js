import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { classes, html, prefersStill } from '../../core/html.js';
import { t } from '../../core/language.js';
import { Dialog } from '../../ui/dialog.js';
import { drag } from '../../ui/drag.js';
import { kindName, Piece, pieceName } from './pieces.js';
import { FILES, meant } from './position.js';

/** @typedef {{from: string, to: string}} Move */

const FROM_WHITE = [...'87654321'].flatMap((rank) => [...FILES].map((file) => file + rank));

/**
 * The board. It is one tab stop, and the arrow keys move within it.
 * @param {{position: import('./position.js').Position, flipped: boolean, legal: string[], last?: Move,
 *   checked: string | null, play: ((move: object) => void) | null}} props
 */
export function Squares({ position, flipped, legal, last, checked, play }) {
  const squares = flipped ? [...FROM_WHITE].reverse() : FROM_WHITE;
  const grid = useRef(/** @type {HTMLElement | null} */ (null));
  const [picked, setPicked] = useState(/** @type {string | null} */ (null));
  const [cursor, setCursor] = useState(squares[52]);
  const [promoting, setPromoting] = useState(/** @type {Move | null} */ (null));
  const movesFrom = (/** @type {string | null} */ square) => legal.filter((move) => move.slice(0, 2) === square);
  const from = movesFrom(picked).length ? picked : null;
  const find = (/** @type {string} */ square) =>
    /** @type {HTMLElement} */ (grid.current?.children[squares.indexOf(square)]);

  // A piece that was dragged to its square needn't slide there.
  const dragged = useRef(/** @type {string | null} */ (null));
  useLayoutEffect(() => {
    if (!last || prefersStill() || dragged.current === last.from + last.to) return;
    const [start, end] = [find(last.from), find(last.to)];
    const translate = [`${start.offsetLeft - end.offsetLeft}px ${start.offsetTop - end.offsetTop}px`, '0 0'];
    end.querySelector('svg')?.animate({ translate, zIndex: [2, 2] }, { duration: 180, easing: 'ease-out' });
  }, [last?.from, last?.to]);

  /** @param {string} square @param {string | null} start */
  function choose(square, start) {
    setCursor(square);
    const to = meant(position, start, square);
    const ways = movesFrom(start).filter((move) => move.slice(2, 4) === to);
    setPicked(ways.length || square === start ? null : square);
    if (!start || !ways.length) return;
    if (ways[0].length > 4) setPromoting({ from: start, to });
    else play?.({ from: start, to });
  }

  /** @param {PointerEvent} down @param {string} square */
  function grab(down, square) {
    dragged.current = null;
    drag(down, {
      piece: movesFrom(square).length ? find(square).querySelector('svg') : null,
      cells: squares.map(find),
      drop({ dataset }) {
        dragged.current = square + dataset.square;
        choose(String(dataset.square), square);
      },
    });
  }

  /** @param {KeyboardEvent} event */
  function walk(event) {
    if (event.key === 'Escape') setPicked(null);
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -8, ArrowDown: 8 }[event.key];
    const next = step && squares[squares.indexOf(cursor) + step];
    if (step) event.preventDefault();
    if (!next || (next[0] !== cursor[0] && next[1] !== cursor[1])) return;
    setCursor(next);
    find(next).focus();
  }

  /** @param {string} square @param {number} place */
  function draw(square, place) {
    const piece = position.get(square);
    const target = movesFrom(from).some((move) => move.slice(2, 4) === square);
    const look = classes(
      'square',
      (place + (place >> 3)) % 2 === 1 && 'dark',
      (square === last?.from || square === last?.to) && 'last',
      target && (piece ? 'capture' : 'target'),
      piece === checked && 'checked',
      movesFrom(square).length > 0 && 'movable',
    );
    const label = [square, piece && pieceName(piece), target && t('legal move')].filter(Boolean).join(', ');
    return html`<button
      key=${square}
      class=${look}
      data-square=${square}
      aria-label=${label}
      aria-pressed=${play ? square === from : undefined}
      tabindex=${square === cursor ? 0 : -1}
      onClick=${() => choose(square, from)}
      onPointerDown=${(down) => grab(down, square)}
    >
      ${place % 8 === 0 && html`<i class="rank" data-mark=${square[1]}></i>`}
      ${place >= 56 && html`<i class="file" data-mark=${square[0]}></i>`} ${piece && html`<${Piece} piece=${piece} />`}
    </button>`;
  }

  /** @param {string} promotion */
  function promote(promotion) {
    play?.({ ...promoting, promotion });
    setPromoting(null);
  }

  return html`
    <div
      class=${classes('squares', legal.length > 0 && 'to-move')}
      ref=${grid}
      role="group"
      aria-label=${t('Chess board')}
      onKeyDown=${walk}
    >
      ${squares.map(draw)}
    </div>
    ${
      promoting &&
      play &&
      html`<${Dialog} title=${t('Promote to')} close=${() => setPromoting(null)}>
        <div class="promotions">
          ${[...'qrbn'].map(
            (kind) =>
              html`<button class="square" aria-label=${kindName(kind)} onClick=${() => promote(kind)}>
                <${Piece} piece=${promoting.to[1] === '8' ? kind.toUpperCase() : kind} />
              </button>`,
          )}
        </div>
        <button class="button" onClick=${() => setPromoting(null)}>${t('Back [cancel]')}</button>
      <//>`
    }
  `;
}
