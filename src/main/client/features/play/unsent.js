import { useEffect, useState } from 'preact/hooks';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { kept } from '../../core/store.js';

/** @typedef {{move: object, key: string, seen?: number}} Queued A move with its idempotency key, and the version that it was made on. */
/** @typedef {{seat: string | null, after: number, queue: Queued[]}} Unsent `after` counts the seat's moves before these. */

/** A move that takes less than this is only on its way. */
const LATE_MS = 1500;

/** What a game's moves are kept under. @param {import('./live-game.js').Source} source */
export const unsentName = ({ id, unmade }) => id ?? String(unmade?.name);

/** @param {string} name of the game @param {Unsent | null} unsent */
export function keepUnsent(name, unsent) {
  // JSON leaves out what is undefined.
  kept.set('unsent', { ...kept.get('unsent'), [name]: unsent?.queue.length ? unsent : undefined });
}

/** @param {string} name @returns {Unsent | undefined} */
export const keptUnsent = (name) => kept.get('unsent')?.[name];

export const unsentNames = () => Object.keys(kept.get('unsent') ?? {});

/** Whether a stored move is the one that was sent; the server may have filled in more. @type {(stored: any, sent: any) => boolean} */
export const isMove = (stored, sent) =>
  sent && typeof sent === 'object'
    ? Object.entries(sent).every(([name, value]) => isMove(stored?.[name], value))
    : (stored ?? null) === sent;

/** Give it the oldest move's `key`, so that it waits afresh for each. @param {{moves: number}} props */
export function UnsentNotice({ moves }) {
  const [late, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), LATE_MS);
    return () => clearTimeout(timer);
  }, []);
  const text = t('{moves} {moves|one:move|moves} not sent yet. Still trying…', { moves });
  return late && html`<p class="unsent">${text}</p>`;
}
