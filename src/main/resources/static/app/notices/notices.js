import { useLayoutEffect, useRef } from 'preact/hooks';
import { rematchOffers } from '../game/rematch.js';
import { useEvery } from '../hooks.js';
import { classes, html } from '../html.js';
import { shieldTaps } from '../parts/tap-shield.js';
import { banned } from '../session.js';
import { BanNotice } from './ban.js';
import { OfferNotice } from './offers.js';
import { SearchNotice } from './search.js';
import { refreshStarts, StartNotice, unseen } from './starts.js';
import { myTurns, refreshTurns } from './turns.js';

/** More would cover the page. Earlier ones come up as these are dealt with. */
const STARTS_SHOWN = 2;
/** No push tells a player that a game of theirs has ended. */
const REFRESH_MS = 5000;

/** What a player must know on every page, for as long as it is so. @param {{path: string}} props */
export function Notices({ path }) {
  const ban = banned.use();
  const overGame = !ban && /^\/(games|solo)\/./.test(path);
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useEvery(refreshStarts, unseen.use().some(({ over }) => !over) ? REFRESH_MS : null);
  useEvery(refreshTurns, myTurns.use().length > 0 ? REFRESH_MS : null);
  const arrivals = [...unseen.get(), ...rematchOffers.get()].map(({ id }) => id).join();
  useLayoutEffect(() => void (overGame && arrivals && shieldTaps(panel.current)), [arrivals]);
  return html`<div ref=${panel} class=${classes('notices', overGame && 'over-game')} role="status" aria-atomic="false">
    ${ban && html`<${BanNotice} player=${ban.player} />`}
    ${unseen
      .get()
      .slice(-STARTS_SHOWN)
      .map((game) => html`<${StartNotice} key=${game.id} game=${game} />`)}
    <${SearchNotice} />
    ${rematchOffers.use().map((offer) => html`<${OfferNotice} key=${offer.id} offer=${offer} path=${path} />`)}
  </div>`;
}
