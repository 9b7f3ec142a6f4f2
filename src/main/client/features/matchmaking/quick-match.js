import { t } from '../../core/language.js';
import { address, go } from '../../core/router.js';
import { hakem } from '../../core/session.js';
import { kept, keptInTab, storageKey, store } from '../../core/store.js';
import { toast } from '../../core/toasts.js';
import { boardOf } from '../boards/boards.js';

// A player has one ticket, whichever tab or device took it, so every page shows what the server says of it.

/** A page that follows this soon on one that was searching carries the search on. */
const CARRY_ON_MS = 20_000;

export const ticket = store(/** @type {import('hakem').Ticket | null} */ (null));

/** The player who has asked to stop, until the server has heard. It outlasts a reload. */
export const stopping = store(/** @type {string | null} */ (kept.get('stopping')));

/** Whether the ticket was taken in this tab. */
let takenHere = false;
/** @type {Promise<unknown>} */
let last = Promise.resolve();

/** One request at a time, so that an older answer can't undo a newer one. @param {() => Promise<unknown>} work */
const inTurn = (work) => (last = last.then(work, work));

const tellOtherTabs = () => kept.set('searchChanged', Date.now());

/** @typedef {import('hakem').Wish<any> & {gameType: string}} Wish */

/** @param {import('hakem').Ticket} ticket @returns {Wish} */
const wishOf = ({ gameType, lobby, players, options }) => ({ gameType, lobby, players, options });

/** @param {string | null} playerId */
function setStopping(playerId) {
  kept.set('stopping', playerId);
  stopping.set(playerId);
}

/** @param {import('hakem').Search} search */
function show({ ticket: now, game, interruptedBy }) {
  const before = ticket.get();
  ticket.set(now ?? null);
  if (!now) takenHere = false;
  if (!before) return;
  if (game) {
    // Nobody is taken out of a game. There, the notice of the new one leads to it.
    if (!address.get().pathname.startsWith('/games/')) go(`/games/${game.id}`);
  } else if (interruptedBy) {
    toast({ text: t('The search has ended, because another game of yours has started.') });
  } else if (!now) {
    if (!stopping.get()) toast({ text: t('The search has ended.') });
  } else if (JSON.stringify(wishOf(now)) !== JSON.stringify(wishOf(before))) {
    takenHere = false;
    const name = boardOf(before.gameType).name();
    toast({ text: t('Another search has replaced the one for {name}.', { name }) });
  }
}

/** @param {Wish} wish */
export const startSearch = (wish) =>
  inTurn(async () => {
    setStopping(null);
    // Before the answer, since the ticket may be taken even if that is lost.
    takenHere = true;
    const search = await hakem.seek(wish.gameType, wish);
    ticket.set(search.ticket ?? null);
    tellOtherTabs();
    if (search.game) go(`/games/${search.game.id}`);
  });

async function sync() {
  const playerId = hakem.player?.id;
  if (!playerId) return;
  const leaving = stopping.get() === playerId;
  if (leaving) await hakem.stopSearch();
  const search = await hakem.search();
  if (hakem.player?.id !== playerId) return;
  show(search);
  if (!leaving) return;
  setStopping(null);
  tellOtherTabs();
}

/** A failure is left to the next time. */
export const syncSearch = () => inTurn(sync).catch(() => {});

/** If the server can't be reached, it is told as soon as it can. */
export async function stopSearch() {
  if (ticket.get()) setStopping(hakem.player?.id ?? null);
  await (ticket.get() ? syncSearch() : last.catch(() => {}));
}

/** A ticket would outlive a closed tab by long enough to start a game that nobody sees. */
function leavePage() {
  const mine = ticket.get();
  if (!takenHere || !mine) return;
  if (!stopping.get()) keptInTab.set('search', { ...wishOf(mine), playerId: hakem.player?.id, at: Date.now() });
  hakem.stopSearch().catch(() => {});
  tellOtherTabs();
}

function carryOn() {
  const left = keptInTab.get('search');
  keptInTab.set('search', null);
  if (!left || left.playerId !== hakem.player?.id) return;
  const ended = () => toast({ text: t('The search has ended.') });
  if (Date.now() - left.at < CARRY_ON_MS) startSearch(left).catch(ended);
  else if (!ticket.get()) ended();
}

export function followSearch() {
  let playerId = hakem.player?.id;
  hakem.on('session', (session) => {
    if (session?.player.id !== playerId) ticket.set(null);
    playerId = session?.player.id;
  });
  hakem.on('connection', (state) => state === 'open' && syncSearch());
  hakem.on('matched', syncSearch);
  hakem.on('started', () => ticket.get() && syncSearch());
  addEventListener('storage', ({ key }) => {
    if (key === storageKey('stopping')) stopping.set(kept.get('stopping'));
    else if (key === storageKey('searchChanged')) syncSearch();
  });
  addEventListener('pagehide', leavePage);
  addEventListener('pageshow', carryOn);
}
