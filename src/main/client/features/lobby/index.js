import { t } from '../../core/language.js';
import { menu, pages } from '../../core/slots.js';
import { LobbyPage } from './page.js';
import './lobby.css';

pages.add({ path: /^\/(?:index\.html)?$/, Page: LobbyPage });
menu.add({ href: '/', icon: 'home', text: () => t('Lobby') }, 10);
