import { Hakem } from 'hakem';
import { useEffect, useState } from 'preact/hooks';
import { base } from '../../core/base.js';
import { brand } from '../../core/brand.js';
import { useEvery } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { QrCode } from '../play/invite.js';

/** The whole room sees the screen, so it never asks as whoever is signed in on this computer.
 * @type {Hakem<import('hakem').AnyGames>} */
export const audienceClient = new Hakem(base);

const PAGE_MS = 10_000;

/** As many items as fit, and the next as many every so often. @template T @param {T[]} items @param {number} fit */
export function useInTurn(items, fit) {
  const [turn, setTurn] = useState(0);
  const pages = Math.max(1, Math.ceil(items.length / fit));
  useEvery(() => setTurn(turn + 1), pages > 1 ? PAGE_MS : null);
  return items.slice((turn % pages) * fit, (turn % pages) * fit + fit);
}

/** Only where the page is secure. A browser takes the lock back whenever the page is hidden. */
function stayAwake() {
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let lock;
  const release = () => void lock?.then((held) => held?.release());
  function ask() {
    if (document.hidden) return;
    release();
    lock = navigator.wakeLock?.request().catch(() => {});
  }
  ask();
  document.addEventListener('visibilitychange', ask);
  return () => {
    document.removeEventListener('visibilitychange', ask);
    release();
  };
}

/** @param {{title: string, about: string, stage?: import('../../core/html.js').Children, children: import('../../core/html.js').Children}} props */
export function Screen({ title, about, stage, children }) {
  useEffect(stayAwake, []);
  return html`<main class="screen felt">
    <header><img src=${brand.logo} alt="" /><h1><bdi>${title}</bdi></h1><p>${title !== brand.name && html`<bdi>${brand.name}</bdi> · `}${about}</p><b>${stage}</b></header>
    <div class="panes">${children}</div>
  </main>`;
}

/** @param {{link: string}} props */
export function Scan({ link }) {
  return html`<section class="scan"><${QrCode} link=${link} /><h2>${t('Scan to join')}</h2><small>${decodeURI(link).replace(/^\w+:\/\//, '')}</small></section>`;
}

/**
 * Gives its text the size at which so many lines, so many ems wide, fill the pane.
 * @param {{lines: number, across: number, children: import('../../core/html.js').Children}} props
 */
export const Fill = ({ lines, across, children }) =>
  html`<div class="fill" style=${{ '--lines': lines, '--across': across }}><div>${children}</div></div>`;
