import { t } from '../../core/language.js';
import { me } from '../../core/session.js';
import { footerLinks, menu, pages } from '../../core/slots.js';
import { onDemand } from '../../ui/on-demand.js';
import './admin.css';
import './reports.css';

pages.add({
  path: /^\/admin(?:\/(?<tab>[^/]+))?$/,
  Page: onDemand(async () => (await import('./admin.js')).AdminPage),
});
menu.add({ href: '/admin', icon: 'shield', text: () => t('Admin'), shown: () => me.get()?.role === 'admin' }, 50);
footerLinks.add({ href: '/admin', text: () => t('Administration [link]') }, 20);
