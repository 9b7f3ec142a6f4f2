import { useState } from 'preact/hooks';
import { useEvery, useList, useTitle } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { invited } from '../../core/router.js';
import { about, hakem, venue } from '../../core/session.js';
import { Icon } from '../../ui/icon.js';
import { loaded } from '../../ui/states.js';
import { boardOf } from '../boards/boards.js';
import { NewTournament } from './new-tournament.js';
import { describe, stageName, whyCancelled } from './words.js';

/** @param {{tournaments: import('hakem').TournamentSummary[]}} props */
function Rows({ tournaments }) {
  return html`<ul class="rows">
    ${tournaments.map(
      (each) => html`<li key=${each.id}>
        <a class="row" href=${invited(`/tournaments/${each.id}`, each.invite)}>
          <span class="thumb"><${boardOf(each.gameType).Art} /></span>
          <span class="row-words"><b><bdi>${each.name}</bdi></b><small>${[describe(each), whyCancelled(each)].filter(Boolean).join(' · ')}</small></span>
          <span class=${each.finishedAt ? 'badge' : 'badge go'}>${stageName(each)}</span>
        </a>
      </li>`,
    )}
  </ul>`;
}

/** In the lobby, so that an entrant who has wandered off finds the way back. */
export function MyTournaments() {
  const { value } = useList(
    (page) => hakem.tournaments.list({ ...page, player: 'me', status: ['waiting', 'active'] }),
    [],
  );
  const title = t('Your tournaments');
  return (
    Boolean(value?.length) &&
    html`<section class="card your-turn" aria-label=${title}><h2>${title}</h2><${Rows} tournaments=${value} /></section>`
  );
}

export function TournamentsPage() {
  const title = t('Tournaments');
  useTitle(title);
  const [creating, setCreating] = useState(false);
  const lobby = venue.use();
  const { player } = hakem;
  const all = useList((page) => hakem.tournaments.list({ ...page, lobby }), [lobby], 10);
  const mine = useList(
    async (page) => (player ? hakem.tournaments.list({ ...page, player: 'me' }) : { items: [], next: null }),
    [player?.id],
    5,
  );
  useEvery(all.reload, 5000);
  const contests = about.get()?.types.filter(({ playerCounts }) => playerCounts.some((each) => each > 1));
  return html`<div class="narrow">
    <div class="page-top">
      <h1>${title}</h1>
      <p>${t('Fill in one form, put the screen on a TV, and the night runs itself.')}</p>
    </div>
    <div class="buttons">
      ${
        player && (!player.anonymous || player.role === 'admin')
          ? html`<button class="button primary" disabled=${!contests?.length} onClick=${() => setCreating(true)}><${Icon} name="plus" />${t('New tournament')}</button>`
          : html`<a class="button primary" href="/account?next=/tournaments">${t('Register to organise one')}</a>`
      }
      <a class="button" target="_blank" href="/screen?lobby=${encodeURIComponent(lobby ?? 'main')}"><${Icon} name="eye" />${t('This lobby on a TV')}</a>
    </div>
    ${Boolean(mine.value?.length) && html`<section class="card"><h2>${t('Yours')}</h2>${loaded(mine, (items) => html`<${Rows} tournaments=${items} />`)}</section>`}
    <section class="card">
      <h2>${t('Open to all')}</h2>
      ${loaded(all, (items) => html`<${Rows} tournaments=${items} />`, t('There has been no tournament yet.'))}
    </section>
    ${creating && html`<${NewTournament} contests=${contests} close=${() => setCreating(false)} />`}
  </div>`;
}
