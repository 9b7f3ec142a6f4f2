// Keeps the second half of a double tap, and the repeats of a held key, from every listener on the page.
// A plugin's frame has it too.

/** The longest that systems leave between the halves of a double click. */
const DOUBLE_MS = 500;
/** How far the second tap of a pair may stray. */
const STRAY_PX = 40;
/** What a tap on no control, such as one on a canvas, is taken to be aimed at: so far to each side. */
const FINGER_PX = 12;
const CONTROLS = 'button, a[href], label, summary, [role=button], [type=checkbox], [type=radio]';
/** The browser has its own uses for a second tap or a held key in these. */
const FIELDS = 'textarea, select, [contenteditable], input:not([type=checkbox], [type=radio])';

/** @typedef {{at: number, within: number}} Press `within` is how soon another would be a repeat of it. */
/** @typedef {Press & {x: number, y: number, box: DOMRect, target: Element, scene: string}} Tap */

/** @type {Tap | null} */
let lastTap = null;
/** @type {Press & {key: string} | null} */
let lastKey = null;
/** @type {{at: number, box: DOMRect}[]} */
let arrivals = [];
/** Whether the press that is under way counts for nothing. */
let ignoring = false;

const targetOf = (/** @type {Event} */ event) => /** @type {Element} */ (event.composedPath()[0]);
const scene = () => `${location.pathname} ${document.querySelectorAll('dialog[open]').length}`;

/** @param {DOMRect} box @param {{x: number, y: number}} point */
const holds = ({ left, right, top, bottom }, { x, y }) => x >= left && x <= right && y >= top && y <= bottom;

/** @param {Event} event @returns {Press} */
function pressOf(event) {
  const own = targetOf(event).closest('[data-repeat]')?.getAttribute('data-repeat');
  return { at: event.timeStamp, within: Number(own ?? DOUBLE_MS) };
}

/** @param {PointerEvent} event @returns {Tap} */
function tapOf(event) {
  const { clientX: x, clientY: y } = event;
  const target = targetOf(event);
  const finger = new DOMRect(x - FINGER_PX, y - FINGER_PX, 2 * FINGER_PX, 2 * FINGER_PX);
  const box = target.closest(CONTROLS)?.getBoundingClientRect() ?? finger;
  return { ...pressOf(event), x, y, box, target, scene: scene() };
}

/** @param {Press} first @param {Press} second */
const isSoon = (first, second) => second.at - first.at < Math.max(first.within, second.within);

/** @param {Tap} first @param {{x: number, y: number}} second */
const isNear = (first, { x, y }) => Math.hypot(x - first.x, y - first.y) <= STRAY_PX;

/** By place, since a board may draw its controls afresh. The control next door is a choice of its own. @param {Tap} first @param {Tap} second */
const isRepeat = (first, second) =>
  isSoon(first, second) &&
  isNear(first, second) &&
  (first.scene !== second.scene || holds(first.box, second) || holds(second.box, first));

/** @param {Event} event */
function drop(event) {
  event.stopImmediatePropagation();
  event.preventDefault();
}

/** @template {keyof WindowEventMap} K @param {K[]} names @param {(event: WindowEventMap[K]) => unknown} listener */
function on(names, listener) {
  const fromAPerson = (/** @type {WindowEventMap[K]} */ event) => event.isTrusted && listener(event);
  for (const name of names) addEventListener(name, fromAPerson, { capture: true });
}

on(['pointerdown'], (event) => {
  lastKey = null;
  ignoring = false;
  if (event.button !== 0) return;
  const tap = tapOf(event);
  ignoring =
    (lastTap !== null && isRepeat(lastTap, tap)) ||
    arrivals.some(({ at, box }) => tap.at - at < DOUBLE_MS && holds(box, tap));
  if (ignoring) event.stopImmediatePropagation();
  else lastTap = tap.target.closest(FIELDS) ? null : tap;
});

// A drag or a scroll is no tap, and a long press counts from its end.
on(['pointerup', 'pointercancel'], (event) => {
  if (ignoring) return event.stopImmediatePropagation();
  const tapped = event.type === 'pointerup' && lastTap && isNear(lastTap, event);
  lastTap = tapped && lastTap ? { ...lastTap, at: event.timeStamp } : null;
});

on(['touchstart', 'touchend', 'mouseup', 'dblclick'], (event) => ignoring && event.stopImmediatePropagation());

// The focus stays where it is, but a double click still selects a word.
on(['mousedown'], (event) => {
  if (!ignoring) return;
  event.stopImmediatePropagation();
  if (targetOf(event) !== lastTap?.target) event.preventDefault();
});

// A click with no pointer behind it comes from a keyboard or a screen reader.
on(['click'], (event) => {
  const busy = targetOf(event).closest(CONTROLS)?.getAttribute('aria-busy') === 'true';
  if (busy || (ignoring && event.detail > 0)) drop(event);
});

on(['keydown'], (event) => {
  const target = targetOf(event);
  // Enter in a field sends its form.
  const presses = target.closest(FIELDS) ? event.key === 'Enter' && target.matches('input') : target.closest(CONTROLS);
  if (!presses || ![' ', 'Enter'].includes(event.key)) return void (lastKey = null);
  const press = { ...pressOf(event), key: event.key };
  if (event.repeat) return press.within > 0 && drop(event);
  ignoring = lastKey?.key === press.key && isSoon(lastKey, press);
  if (ignoring) drop(event);
  else lastKey = press;
});

// Space presses a button as it comes up.
on(['keyup'], (event) => ignoring && event.key === lastKey?.key && drop(event));

// See tap-shield.js.
addEventListener('arrived', (event) => {
  const at = performance.now();
  arrivals = [
    ...arrivals.filter((each) => at - each.at < DOUBLE_MS),
    { at, box: targetOf(event).getBoundingClientRect() },
  ];
});

export {};
