/** A finger that moves less than this still makes a click. */
const SLOP_PX = 16;

/** @param {PointerEvent} pointer @param {Element} element */
function distance({ clientX: x, clientY: y }, element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/**
 * Has a piece follow the pointer that went down on its cell. Let go on that same cell, it was at most a tap.
 * @param {PointerEvent} down
 * @param {{piece: HTMLElement | SVGElement | null | undefined, cells: Iterable<HTMLElement>, reach?: number,
 *   drop: (cell: HTMLElement, piece: DOMRect) => void}} board `reach` is how far from a cell a drop still counts
 */
export function drag(down, { piece, cells, reach = 0, drop }) {
  if (!piece || !down.isPrimary || down.button !== 0) return;
  const home = down.currentTarget;
  const over = new AbortController();
  let carried = false;
  /** @type {(name: 'pointermove' | 'pointerup' | 'pointercancel', listener: (event: PointerEvent) => void) => void} */
  const on = (name, listener) =>
    addEventListener(name, (event) => event.pointerId === down.pointerId && listener(event), { signal: over.signal });
  const putBack = () => {
    over.abort();
    Object.assign(piece.style, { transform: '', zIndex: '', pointerEvents: '' });
  };
  on('pointermove', ({ clientX, clientY }) => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    carried ||= Math.hypot(x, y) > SLOP_PX;
    if (carried)
      Object.assign(piece.style, { transform: `translate(${x}px, ${y}px)`, zIndex: 3, pointerEvents: 'none' });
  });
  on('pointercancel', putBack);
  on('pointerup', (up) => {
    const box = piece.getBoundingClientRect();
    putBack();
    if (!carried) return;
    const [cell] = [...cells].sort((a, b) => distance(up, a) - distance(up, b));
    if (cell !== home && distance(up, cell) <= reach) drop(cell, box);
  });
}
