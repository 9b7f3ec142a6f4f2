import { notices, pages, titleCounts } from '../../core/slots.js';
import { noticeActions } from '../notices/inbox.js';
import { OfferActions, OfferNotices } from './offer-notice.js';
import { GamePage } from './page.js';
import { followOffers, useOffers } from './rematch.js';
import { ReplayPage } from './replay.js';
import { followStarts, StartNotices, unseen } from './starts.js';
import { followTurns, isOnShow, myTurns } from './turns.js';
import './game.css';
import './room.css';
import './standings.css';
import './rating.css';
import './rows.css';

/** @param {import('hakem').Notice} notice */
const arrival = ({ id }) => ({ id: String(id) });

pages.add({ path: /^\/games\/(?<id>[^/]+)$/, Page: GamePage, shell: 'game' });
pages.add({ path: /^\/games\/(?<id>[^/]+)\/replay$/, Page: ReplayPage, shell: 'game' });
notices.add({ View: StartNotices, useArrivals: () => unseen.use().map(arrival) }, 20);
notices.add({ View: OfferNotices, useArrivals: () => useOffers().map(arrival) }, 40);
noticeActions.add({ kind: 'challenge', Actions: OfferActions });
noticeActions.add({ kind: 'rematch', Actions: OfferActions });
titleCounts.add(() => myTurns.use().filter((game) => !isOnShow(game)).length);

followOffers();
followStarts();
followTurns();
