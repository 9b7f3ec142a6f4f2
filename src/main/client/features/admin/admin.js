import { useTitle } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { me } from '../../core/session.js';
import { Tabs } from '../../ui/tabs.js';
import { SignIn } from '../account/sign-in.js';
import { Games } from './games.js';
import { Keys } from './keys.js';
import { Audit, Webhooks } from './logs.js';
import { Metrics } from './metrics.js';
import { Packages } from './packages.js';
import { Players } from './players.js';
import { Reports, ReportsLabel } from './reports.js';
import { adminTabs } from './slots.js';
import { Words } from './words.js';

adminTabs.add({ id: 'games', name: () => t('Games'), View: Games }, 10);
adminTabs.add({ id: 'players', name: () => t('Players'), View: Players }, 20);
adminTabs.add({ id: 'reports', name: () => t('Reports'), View: Reports, Label: ReportsLabel }, 30);
adminTabs.add({ id: 'words', name: () => t('Blocked words'), View: Words }, 40);
adminTabs.add({ id: 'packages', name: () => t('Packages'), View: Packages }, 45);
adminTabs.add({ id: 'keys', name: () => t('Keys'), View: Keys }, 50);
adminTabs.add({ id: 'audit', name: () => t('Audit log'), View: Audit }, 70);
adminTabs.add({ id: 'webhooks', name: () => t('Webhooks'), View: Webhooks }, 80);
adminTabs.add({ id: 'metrics', name: () => t('Metrics'), View: Metrics }, 90);

/** @param {{tab?: string}} props */
export function AdminPage({ tab }) {
  const tabs = adminTabs.all();
  const current = tabs.find(({ id }) => id === tab) ?? tabs[0];
  const title = t('Administration');
  useTitle(`${current.name()} · ${title}`);
  if (me.get()?.role !== 'admin') {
    return html`<div class="slim">
      <div class="page-top">
        <h1>${title}</h1>
        <p role="status">
          ${me.get() ? t('You are signed in, but not as an administrator.') : t('For administrators only.')}
        </p>
      </div>
      <${SignIn} done=${() => {}} />
    </div>`;
  }
  return html`<div class="page-top"><h1>${title}</h1></div>
    <${Tabs} label=${title} current="/admin/${current.id}" tabs=${tabs.map(({ id, name, Label }) => [`/admin/${id}`, Label ? html`<${Label} />` : name()])} />
    <${current.View} />`;
}
