import { useList, useLoad, useTitle } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { parameter } from '../../core/router.js';
import { aboutServer, hakem, me } from '../../core/session.js';
import { Person, PlayerLink } from '../../ui/people.js';
import { loaded } from '../../ui/states.js';
import { Tabs } from '../../ui/tabs.js';
import { boardOf, firstType } from '../boards/boards.js';

const ProvisionalHeading = () =>
  html`<tr class="provisional">
    <td colspan="4">
      <b>${t('Provisional:')}</b>
      ${' '}${t('These ratings need more games, so they rank after the settled ones.')}
    </td>
  </tr>`;

/** @param {{gameType: string, period?: string}} props */
function Standings({ gameType, period }) {
  const list = useList((page) => hakem.leaderboard(gameType, { ...page, period }), [gameType, period]);
  // Later pages of a period show it as it stands, so a player may come twice.
  const firstOf = (/** @type {any[]} */ rows) =>
    rows.filter((row, at) => rows.findIndex(({ player }) => player.id === row.player.id) === at);
  const empty = t('Nobody is ranked yet. Register and play a quick match to be the first.');
  return loaded(
    list,
    (rows) =>
      html`<table class="standings">
        <thead>
          <tr>
            <th>#</th>
            <th>${t('Player')}</th>
            <th>${t('Rating')}</th>
            <th>
              <abbr title=${t('Wins, draws, losses')}>${t('W–D–L')}</abbr>
            </th>
          </tr>
        </thead>
        <tbody>
          ${firstOf(rows).map(
            ({ rank, player, rated, provisional, rating, deviation, wins, draws, losses }, at) =>
              html`${!period && rated && provisional && !rows[at - 1]?.provisional && html`<${ProvisionalHeading} />`}<tr key=${player.id} class=${player.id === me.get()?.id ? 'is-me' : ''}>
                <td><span class="place-mark" data-rank=${rank}>${rank}</span></td>
                <td><${Person} player=${player} Who=${PlayerLink} /></td>
                <td>${rated ? html`<b>${Math.round(rating ?? 0)}${provisional && '?'}</b> <small>±${Math.round(deviation ?? 0)}</small>` : t('Unrated')}</td>
                <td>${wins}–${draws}–${losses}</td>
              </tr>`,
          )}
        </tbody>
      </table>`,
    empty,
  );
}

/** @param {{gameType?: string}} props */
export function LeaderboardPage({ gameType = firstType() }) {
  const title = t('Rankings');
  useTitle(title);
  const period = ['week', 'month'].find((each) => each === parameter('period'));
  /** @type {(type: string, span?: string) => string} */
  const addressOf = (type, span) => `/leaderboards/${type}${span ? `?period=${span}` : ''}`;
  const types = (useLoad(aboutServer, []).value?.types ?? []).filter((type) => type.rated);
  return html`<div class="narrow">
    <div class="page-top">
      <h1>${title}</h1>
      <p>${period ? t('Registered players, by their wins in this week or month.') : t('Registered players, rated on their quick matches.')}</p>
    </div>
    <${Tabs}
      label=${t('Game')}
      current=${addressOf(gameType, period)}
      tabs=${types.map(({ id }) => [addressOf(id, period), boardOf(id).name()])}
    />
    <div class="card">
      <${Tabs}
        label=${t('Period')}
        current=${addressOf(gameType, period)}
        tabs=${[
          [addressOf(gameType), t('All time')],
          [addressOf(gameType, 'week'), t('Week')],
          [addressOf(gameType, 'month'), t('Month')],
        ]}
      />
      <${Standings} gameType=${gameType} period=${period} />
    </div>
  </div>`;
}
