import { t } from '../../core/language.js';
import { menu, pages } from '../../core/slots.js';
import { LeaderboardPage } from './leaderboard.js';
import { ProfilePage } from './profile.js';
import './profiles.css';

pages.add({ path: /^\/leaderboards(?:\/(?<gameType>[^/]+))?$/, Page: LeaderboardPage });
pages.add({ path: /^\/players\/(?<id>[^/]+)$/, Page: ProfilePage });
menu.add({ href: '/leaderboards', icon: 'trophy', text: () => t('Rankings') }, 40);
