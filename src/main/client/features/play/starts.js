import { useLayoutEffect } from 'preact/hooks';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { address } from '../../core/router.js';
import { hakem } from '../../core/session.js';
import { slot } from '../../core/slots.js';
import { store } from '../../core/store.js';
import { Clock } from '../../ui/clock.js';
import { Dismiss } from '../../ui/toasts.js';
import { boardOf } from '../boards/boards.js';
import { isBot } from '../boards/seats.js';
import { inbox } from '../notices/inbox.js';
import { NoticeWords } from '../notices/parts.js';
import { isOnShow } from './turns.js';

/** @typedef {import('hakem').Notice} Notice */

const KINDS = ['seated', 'matched', 'started'];
/** A page that opens shows no start that is further off than this. */
const SOON_MS = 3 * 3600_000;
/** More would cover the page. Earlier ones come up as these are dealt with. */
const STARTS_SHOWN = 2;

/** Whether the page on show already leads to a notice's game. @type {import('../../core/slots.js').Slot<(notice: Notice) => boolean>} */
export const announcers = slot();

/** The starts whose games this page has yet to show. */
export const unseen = store(/** @type {Notice[]} */ ([]));

/** @type {Set<number>} */
const announced = new Set();

/** @param {Notice} notice */
function announce(notice) {
  // Only the player starts a game with bots, so that is no news.
  if (!notice.open || (isBot(notice.from) && !notice.arranged) || announced.has(notice.id)) return;
  announced.add(notice.id);
  const others = unseen.get().filter(({ gameId }) => gameId !== notice.gameId);
  const shown = isOnShow({ id: notice.gameId }) || announcers.all().some((leadsTo) => leadsTo(notice));
  unseen.set(shown ? others : [...others, notice]);
}

export function followStarts() {
  hakem.on('notice', (notice) => KINDS.includes(notice.kind) && announce(notice));
  hakem.on('inbox', (notices) => {
    if (notices.length === 0) unseen.set([]);
    const starts = notices.filter(({ kind }) => KINDS.includes(kind));
    starts
      .filter((notice) => starts.find(({ gameId }) => gameId === notice.gameId) === notice)
      .filter(({ slow, startsAt }) => (startsAt ? Date.parse(startsAt) - hakem.now() < SOON_MS : !slow))
      .reverse()
      .forEach(announce);
  });
}

/** @param {{start: Notice}} props */
function StartNotice({ start }) {
  const { gameId } = start;
  const over = inbox.use().some((later) => later.gameId === gameId && later.kind === 'game_over');
  const soon = !over && start.startsAt;
  const seen = () => unseen.set(unseen.get().filter((each) => each !== start));
  address.use();
  useLayoutEffect(() => void (isOnShow({ id: gameId }) && seen()));
  return html`<div class="toast">
    <span><${NoticeWords} notice=${over ? { ...start, kind: 'game_over' } : start} /><small>${boardOf(String(start.gameType)).name()}</small></span>
    ${soon && html`<${Clock} until=${Date.parse(soon)} label=${t('Starts in')} />`}<a class="button gold small" href="/games/${gameId}">${over || soon ? t('See it') : t('Play')}</a>
    <${Dismiss} onClick=${seen} />
  </div>`;
}

export function StartNotices() {
  const starts = unseen.use().slice(-STARTS_SHOWN);
  return html`${starts.map((start) => html`<${StartNotice} key=${start.gameId} start=${start} />`)}`;
}
