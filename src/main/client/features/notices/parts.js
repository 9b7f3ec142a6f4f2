import { useEffect } from 'preact/hooks';
import { useAction, useEvery } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { language, t } from '../../core/language.js';
import { hakem, me } from '../../core/session.js';
import { Icon } from '../../ui/icon.js';
import { NAME, nameOf, withName } from '../../ui/people.js';
import { Dismiss } from '../../ui/toasts.js';
import { inbox, latestOfEach, markRead, noticeActions } from './inbox.js';
import { canPush, choose, isRefused, renewPush, turnPushOn, wantsPush } from './push.js';
import { namedIn, wordsFor } from './words.js';

/** @typedef {import('hakem').Notice} Notice */

/** @param {{notice: Notice}} props */
export function NoticeWords({ notice }) {
  return html`<b>${withName(wordsFor(notice, t, NAME), nameOf(namedIn(notice)))}</b>`;
}

/** @param {{notice: Notice}} props */
export function NoticeActions({ notice }) {
  const Actions = noticeActions.all().findLast(({ kind }) => kind === notice.kind)?.Actions;
  return notice.open && Actions ? html`<${Actions} notice=${notice} />` : null;
}

export function Bell() {
  const unread = latestOfEach(inbox.use()).filter(({ read }) => !read).length;
  if (!me.use()) return null;
  const title = t('Notices');
  const label = unread ? `${title}: ${t('{n} {n|one:new one|new ones}', { n: unread })}` : title;
  return html`<a class="icon-button bell" href="/notices" aria-label=${label} title=${title} data-unread=${unread > 9 ? '9+' : unread || undefined}><${Icon} name="bell" /></a>`;
}

/** What goes on behind every page: a game on show has its notices read, and pushes follow the player and their language.
 * @param {{path: string}} props */
export function Upkeep({ path }) {
  const seen = inbox.use().find(({ read, gameId }) => !read && path === `/games/${gameId}`);
  const mark = () => void (seen?.gameId && !document.hidden && markRead(seen, seen.gameId));
  useEffect(mark, [seen?.id]);
  useEvery(mark, seen ? 30_000 : null);
  useEffect(renewPush, [me.use()?.id, hakem.token, language.use()]);
  return null;
}

/** A registered player signs in by their name, so a new one must not be missed. */
export function RenamedNotice() {
  const notice = inbox.use().find(({ action }) => action === 'renamed');
  if (!notice || notice.read) return null;
  return html`<div class="toast"><span><${NoticeWords} notice=${notice} /></span><${Dismiss} onClick=${() => markRead(notice)} /></div>`;
}

/** For the page of a game by the day, which is when a player has a use for pushes. */
export function PushOffer() {
  const { run, busy } = useAction();
  if (wantsPush.use() !== null || !canPush || isRefused()) return null;
  return html`<section class="card push-offer">
    <p>${t('Hear when it’s your turn, even with this page closed.')}</p>
    <button class="button small primary" aria-busy=${busy} onClick=${() => run(turnPushOn)}>${t('Notify me')}</button>
    <button class="button small" onClick=${() => choose(false)}>${t('No, thanks')}</button>
  </section>`;
}
