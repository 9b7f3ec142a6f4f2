import { notices, pages, titleCounts } from '../../core/slots.js';
import { OfferNotices } from './offer-notice.js';
import { GamePage } from './page.js';
import { followRematches, rematchOffers } from './rematch.js';
import { ReplayPage } from './replay.js';
import { followStarts, StartNotices, unseen } from './starts.js';
import { followTurns, isOnShow, myTurns } from './turns.js';
import './game.css';
import './room.css';
import './standings.css';
import './rating.css';
import './rows.css';

pages.add({ path: /^\/games\/(?<id>[^/]+)$/, Page: GamePage, shell: 'game' });
pages.add({ path: /^\/games\/(?<id>[^/]+)\/replay$/, Page: ReplayPage, shell: 'game' });
notices.add({ View: StartNotices, useArrivals: unseen.use }, 20);
notices.add({ View: OfferNotices, useArrivals: rematchOffers.use }, 40);
titleCounts.add(() => myTurns.use().filter((game) => !isOnShow(game)).length);

followRematches();
followStarts();
followTurns();
