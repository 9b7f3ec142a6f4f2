import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { Icon } from '../../ui/icon.js';
import { boardOf } from '../boards/boards.js';
import { isGroup, seatsFrom } from '../boards/seats.js';
import { Watchers } from './presence.js';

/** @param {import('hakem').Game} game */
function sizeOf(game) {
  const seated = seatsFrom(game, null).length;
  const size = game.startedAt ? seated : `${seated}/${game.maxPlayers}`;
  return t('{size} players', { size });
}

/** A game's options in a few words. @param {import('hakem').Game} game */
export function summaryOf(game) {
  const options = game.options ? boardOf(game).summary(game.options) : [];
  return [
    isGroup(game) && sizeOf(game),
    ...options,
    game.rated && t('Rated'),
    game.visibility === 'private' && t('Private'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** @param {{game: import('hakem').Game, back: string, badge?: string | false}} props */
export function GameHeading({ game, back, badge }) {
  return html`<div class="game-heading">
    <a class="icon-button" href=${back} aria-label=${t('Back')}><${Icon} name="back" /></a>
    <h1>${boardOf(game).name()}</h1>
    <p>${summaryOf(game)}<${Watchers} game=${game} /></p>
    ${badge && html`<span class="badge"><${Icon} name="eye" />${badge}</span>`}
  </div>`;
}
