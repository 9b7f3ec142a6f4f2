import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { menu, pages } from '../../core/slots.js';
import { auditActions } from '../admin/slots.js';
import { playerLists } from '../lobby/page.js';
import { occasions } from '../play/occasions.js';
import { announcers } from '../play/starts.js';
import { tournamentOnShow } from './follow.js';
import { TournamentBar, tournamentPath } from './game-bar.js';
import { MyTournaments, TournamentsPage } from './list.js';
import { TournamentPage } from './page.js';
import './tournament.css';

pages.add({ path: /^\/tournaments$/, Page: TournamentsPage });
pages.add({ path: /^\/tournaments\/(?<id>[^/]+)$/, Page: TournamentPage });
menu.add({ href: '/tournaments', icon: 'flag', text: () => t('Tournaments') }, 30);
playerLists.add(MyTournaments);

occasions.add(({ tournamentId }) => {
  if (!tournamentId) return null;
  const back = tournamentPath(tournamentId);
  const next = { href: back, text: t('Standings [tournament]') };
  return { back, next, Bar: TournamentBar, rematch: 'never' };
});
announcers.add(({ tournamentId }) => tournamentId === tournamentOnShow.get());

auditActions.add({
  names: () => ({
    create_tournament: t('Made a tournament'),
    start_tournament: t('Started a tournament'),
    pause_tournament: t('Paused a tournament'),
    resume_tournament: t('Resumed a tournament'),
    cancel_tournament: t('Cancelled a tournament'),
    correct_result: t('Corrected a result'),
    remove_entrant: t('Removed an entrant'),
  }),
  target: (id) => html`<a href="/tournaments/${id}">${t('Tournament')}</a>`,
});
