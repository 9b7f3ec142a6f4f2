import { headerButtons, notices, pages } from '../../core/slots.js';
import { NoticesPage } from './page.js';
import { Bell, RenamedNotice, Upkeep } from './parts.js';
import './notices.css';

pages.add({ path: /^\/notices$/, Page: NoticesPage });
headerButtons.add(Bell);
notices.add({ View: Upkeep });
notices.add({ View: RenamedNotice }, 15);
