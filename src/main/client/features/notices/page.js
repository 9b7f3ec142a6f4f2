import { useEffect, useRef } from 'preact/hooks';
import { useAction, useTitle } from '../../core/hooks.js';
import { classes, html } from '../../core/html.js';
import { ago, t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { Empty } from '../../ui/states.js';
import { boardOf } from '../boards/boards.js';
import { inbox, latestOfEach, markRead } from './inbox.js';
import { NoticeActions, NoticeWords } from './parts.js';
import { canPush, isRefused, turnPushOff, turnPushOn, wantsPush } from './push.js';
import { pathOf } from './words.js';

function PushSwitch() {
  const on = wantsPush.use();
  const { run, busy } = useAction();
  if (isRefused()) {
    return html`<p class="aside">${t('This browser blocks notifications from here. Its site settings can allow them.')}</p>`;
  }
  return html`<section class="card push-offer">
    <p>${on ? t('This device is notified while no page is open.') : t('This device can be notified while no page is open.')}</p>
    <button class="button small" aria-busy=${busy} onClick=${() => run(on ? turnPushOff : turnPushOn)}>${on ? t('Turn off') : t('Notify me')}</button>
  </section>`;
}

export function NoticesPage() {
  const title = t('Notices');
  useTitle(title);
  const notices = inbox.use();
  // They stay marked as new for as long as the page is open.
  const fresh = useRef(new Set()).current;
  const unread = notices.filter(({ read }) => !read);
  unread.forEach(({ id }) => fresh.add(id));
  useEffect(() => void (unread.length > 0 && markRead(unread[0])), [unread[0]?.id]);
  return html`<div class="narrow">
    <div class="page-top"><h1>${title}</h1></div>
    <section class="card">
      ${notices.length === 0 && html`<${Empty} icon="bell">${t('Challenges, turns and results gather here.')}<//>`}
      <ul class="inbox">
        ${latestOfEach(notices).map(
          (notice) => html`<li key=${notice.id} class=${classes(fresh.has(notice.id) && 'fresh')}>
            <a href=${pathOf(notice)}>
              <${NoticeWords} notice=${notice} />
              <small>${[fresh.has(notice.id) && t('New'), notice.gameType && boardOf(notice.gameType).name(), ago(notice.at, hakem.now())].filter(Boolean).join(' · ')}</small>
            </a>
            <${NoticeActions} notice=${notice} />
          </li>`,
        )}
      </ul>
    </section>
    ${canPush && hakem.player && html`<${PushSwitch} />`}
  </div>`;
}
