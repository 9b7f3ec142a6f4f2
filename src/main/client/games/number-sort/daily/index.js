import { offers } from '../../../core/brand.js';
import { html } from '../../../core/html.js';
import { t } from '../../../core/language.js';
import { pages } from '../../../core/slots.js';
import { heroLinks } from '../../../features/lobby/page.js';
import { occasions } from '../../../features/play/occasions.js';
import { venuePanes } from '../../../features/screen/slots.js';
import { onDemand } from '../../../ui/on-demand.js';
import { dailyTitle } from './words.js';
import './daily.css';

pages.add({ path: /^\/daily$/, Page: onDemand(async () => (await import('./page.js')).DailyPage) });

occasions.add(({ gameType, options }, seat) => {
  if (gameType !== 'number-sort' || !options?.daily) return null;
  const next = seat ? { href: '/daily', text: t('Today’s table') } : undefined;
  return { back: '/daily', next, rematch: 'never' };
}, -1);

if (offers('number-sort')) {
  heroLinks.add(() => html`<a class="button small daily-link" href="/daily">${dailyTitle()}</a>`);
  venuePanes.add(onDemand(async () => (await import('./screen.js')).DailyPane));
}
