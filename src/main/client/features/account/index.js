import { banned } from '../../core/session.js';
import { notices, pages } from '../../core/slots.js';
import { BanNotice } from './ban-notice.js';
import { AccountPage } from './page.js';

pages.add({ path: /^\/account$/, Page: AccountPage });
notices.add({ View: BanNotice, useOwnRoom: () => Boolean(banned.use()) }, 10);
