import { t } from '../../core/language.js';
import { me } from '../../core/session.js';
import { menu, pages } from '../../core/slots.js';
import { opponentActions } from '../play/slots.js';
import { profileActions } from '../profiles/slots.js';
import { AfterGame, OnProfile } from './actions.js';
import { FriendsPage } from './page.js';
import './friends.css';

const text = () => t('Friends');

pages.add({ path: /^\/friends$/, Page: FriendsPage });
// A phone's menu has five places, and an admin's fifth is taken. Their own profile has the link.
menu.add({ href: '/friends', icon: 'user', text, shown: () => me.get()?.role === 'player' }, 45);
profileActions.add(OnProfile);
opponentActions.add(AfterGame);
