import { useAction, useEvery, useList, useTitle } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { hakem, me } from '../../core/session.js';
import { Avatar, PlayerLink } from '../../ui/people.js';
import { Empty, loaded } from '../../ui/states.js';
import { ChallengeButton } from './challenge.js';

/** @typedef {import('../../core/html.js').Children} Children */

const howToAdd = () => t('Add a friend from their profile, or after a game.');

/** @type {(player: import('hakem').Named, note: Children, action: Children) => import('preact').VNode} */
const row = (player, note, action) => html`<li class="row" key=${player.id}>
  <${Avatar} player=${player} />
  <span class="row-words"><${PlayerLink} player=${player} />${note}</span>
  ${action}
</li>`;

/** @param {import('hakem').Friend} friend */
function standing({ mutual, online }) {
  if (!mutual) return html`<small>${t('Hasn’t added you')}</small>`;
  return html`<small class=${online ? 'online' : ''}>${online ? t('Online') : t('Offline')}</small>`;
}

function Lists() {
  const friends = useList(hakem.friends.list, [], 100);
  const blocked = useList(hakem.blocks.list, []);
  const { run } = useAction();
  useEvery(friends.reload, 5000);
  /** @param {import('hakem').Friend[]} all */
  const showFriends = (all) => html`<ul class="contacts">
    ${all.map((friend) => row(friend.player, standing(friend), html`<${ChallengeButton} look="button small" player=${friend.player} />`))}
  </ul>`;
  /** @param {string} id */
  const unblock = (id) =>
    html`<button class="button small" onClick=${() => run(() => hakem.blocks.remove(id).then(blocked.reload))}>${t('Unblock')}</button>`;
  /** @param {import('hakem').BlockedPlayer[]} all */
  const showBlocked = (all) =>
    html`<ul class="contacts">${all.map(({ player }) => row(player, null, unblock(player.id)))}</ul>`;
  return html`<section class="card">${loaded(friends, showFriends, howToAdd())}</section>
    ${
      Boolean(blocked.value?.length) &&
      html`<section class="card"><h2>${t('Blocked')}</h2>${loaded(blocked, showBlocked)}</section>`
    }`;
}

export function FriendsPage() {
  const title = t('Friends');
  useTitle(title);
  return html`<div class="narrow">
    <div class="page-top"><h1>${title}</h1></div>
    ${me.get() ? html`<${Lists} key=${me.get()?.id} />` : html`<section class="card"><${Empty}>${howToAdd()}<//></section>`}
  </div>`;
}
