import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes, html } from '../core/html.js';
import { notices } from '../core/slots.js';
import { shieldTaps } from './tap-shield.js';

/** @param {{path: string, inGame: boolean}} props */
export function Notices({ path, inGame }) {
  const all = notices.all();
  const overGame = !all.map((notice) => notice.useOwnRoom?.()).includes(true) && inGame;
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  const arrivals = all.flatMap((notice) => notice.useArrivals?.().map(({ id }) => id) ?? []).join();
  useLayoutEffect(() => void (overGame && arrivals && shieldTaps(panel.current)), [arrivals]);
  return html`<div ref=${panel} class=${classes('notices', overGame && 'over-game')} role="status" aria-atomic="false">
    ${all.map(({ View }) => html`<${View} path=${path} />`)}
  </div>`;
}
