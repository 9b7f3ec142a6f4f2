import { useState } from 'preact/hooks';
import { useList, useLoad, useTitle } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { hakem, me } from '../../core/session.js';
import { Avatar, nameOf } from '../../ui/people.js';
import { ReportDialog } from '../../ui/report.js';
import { DeadEnd, loaded } from '../../ui/states.js';
import { boardOf } from '../boards/boards.js';
import { GameRows } from '../play/rows.js';
import { RatingPlot } from './rating-plot.js';
import { profileActions } from './slots.js';

/** @param {import('hakem').Player} player */
export function kindOfPlayer({ role, anonymous }) {
  if (role === 'bot') return t('Bot');
  if (role === 'admin') return t('Administrator');
  return anonymous ? t('Guest') : t('Registered player');
}

/** The server keeps these accounts as they are. @param {import('hakem').Player} player */
export const isBuiltIn = ({ role, name }) => role === 'bot' || (role === 'admin' && name === 'admin');

/** @param {{playerId: string, gameType: string, standing: import('hakem').Standing}} props */
function Record({ playerId, gameType, standing: { rated, rating, deviation, wins, draws, losses } }) {
  const board = boardOf(gameType);
  const figures = [
    [t('Won'), wins],
    [t('Drawn'), draws],
    [t('Lost'), losses],
  ];
  return html`<section class="card record">
    <span class="thumb"><${board.Art} /></span>
    <div>
      <h2>${board.name()}</h2>
      <p>${rated ? html`<b>${Math.round(rating ?? 0)}</b> ±${Math.round(deviation ?? 0)}` : t('Unrated')}</p>
    </div>
    ${rated && html`<${RatingPlot} playerId=${playerId} gameType=${gameType} rating=${rating} />`}
<dl>
      ${figures.map(
        ([name, figure]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${figure}</dd>
          </div>`,
      )}
    </dl>
  </section>`;
}

/** @param {{id: string}} props */
export function ProfilePage({ id }) {
  const mine = id === me.get()?.id;
  const [reporting, setReporting] = useState(false);
  const profile = useLoad(() => hakem.profile(id), [id]);
  const games = useList((page) => hakem.games({ ...page, player: mine ? 'me' : id, started: 'true' }), [id, mine], 10);
  useTitle(profile.value ? nameOf(profile.value) : null);
  if (profile.error && 'code' in profile.error && profile.error.code === 'not_found') {
    return html`<${DeadEnd} title=${t('No such player')}>${t('The account may have been deleted.')}<//>`;
  }
  return loaded(
    profile,
    (player) =>
      html`<div class="narrow">
        <div class="profile-top">
          <${Avatar} player=${player} />
          <div>
            <h1><bdi>${nameOf(player)}</bdi></h1>
            <p>${kindOfPlayer(player)}</p>
          </div>
          ${mine && player.role === 'admin' && html`<a class="button small" href="/friends">${t('Friends')}</a>`}
          ${mine && html`<a class="button small" href="/account">${t('Account')}</a>`}
          ${!mine && me.get() && player.role !== 'bot' && html`<button class="button small" onClick=${() => setReporting(true)}>${t('Report')}</button>`}
        </div>
        ${!mine && me.get() && player.role !== 'bot' && profileActions.all().map((Actions) => html`<${Actions} player=${player} />`)}
        ${reporting && html`<${ReportDialog} players=${[player]} close=${() => setReporting(false)} />`}
        <div class="records">
          ${Object.entries(player.records).map(([gameType, standing]) => html`<${Record} key=${gameType} playerId=${id} gameType=${gameType} standing=${standing} />`)}
        </div>
        <section class="card">
          <h2>${t('Games')}</h2>
          ${loaded(games, (list) => html`<${GameRows} games=${list} playerId=${id} />`, t('No games yet.'))}
        </section>
      </div>`,
  );
}
