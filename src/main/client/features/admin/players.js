import { useList } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { dateTime, t } from '../../core/language.js';
import { parameter } from '../../core/router.js';
import { hakem, me } from '../../core/session.js';
import { Field } from '../../ui/forms.js';
import { PlayerLink } from '../../ui/people.js';
import { loaded } from '../../ui/states.js';
import { isBuiltIn, kindOfPlayer } from '../profiles/profile.js';
import { ban, erase, passwordLink, rename, setRole, unban, useMeasures } from './measures.js';
import { filter, table } from './table.js';

/** @typedef {import('hakem').Member} Player */

/** @param {Player} player */
function measuresFor(player) {
  if (isBuiltIn(player) || player.id === me.get()?.id) return [];
  const registered = !player.anonymous && !player.externalId;
  return [
    rename(player),
    registered && passwordLink(player),
    registered && setRole(player, player.role === 'admin' ? 'player' : 'admin'),
    player.banned ? unban(player) : ban(player),
    erase(player),
  ];
}

export function Players() {
  const name = parameter('name');
  const list = useList((page) => hakem.admin.players({ ...page, name }), [name]);
  const measures = useMeasures(list.reload);
  /** @param {Player} player */
  const buttons = (player) =>
    html`<div class="buttons">
      <a class="button small" href="/admin/games?player=${player.id}">${t('Games')}</a>
      ${measures.buttons(measuresFor(player))}
    </div>`;
  /** @param {Player[]} players */
  const show = (players) =>
    table(players, (player) => player.id, [
      [
        t('Name'),
        (player) =>
          html`<${PlayerLink} player=${player} /><small>${player.id}</small>${player.externalId && html`<small>${t('External id')}: <bdi>${player.externalId}</bdi></small>`}`,
      ],
      [
        t('Kind'),
        (player) =>
          html`${kindOfPlayer(player)}
          ${player.banned && html`<span class="badge lost">${t('Banned')}</span>`}`,
      ],
      [t('Since'), (player) => dateTime(player.createdAt)],
      [t('Actions'), buttons],
    ]);
  return html`<div class="card">
    <div class="filters">
      <${Field} label=${t('Find by name or id')} type="search" maxlength="255" ...${filter('name')} />
    </div>
    ${loaded(list, show, t('No player matches.'))}
    ${measures.dialog}
  </div>`;
}
