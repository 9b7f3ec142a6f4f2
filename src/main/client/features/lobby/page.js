import { useState } from 'preact/hooks';
import { ownGames } from '../../core/brand.js';
import { useAction, useLoad, useTitle } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { go } from '../../core/router.js';
import { aboutServer, ensurePlayer, me, venue } from '../../core/session.js';
import { slot } from '../../core/slots.js';
import { kept } from '../../core/store.js';
import { Icon } from '../../ui/icon.js';
import { NameField } from '../../ui/name-field.js';
import { loaded } from '../../ui/states.js';
import { boardOf } from '../boards/boards.js';
import { startSearch } from '../matchmaking/quick-match.js';
import { NewGame, startGame } from '../play/new-game.js';
import { PartySize, partySize } from '../play/party.js';
import { MyGames, PublicGames } from './lists.js';

/** What a signed-in player sees above their games. @type {import('../../core/slots.js').Slot<import('preact').FunctionComponent>} */
export const playerLists = slot();

/** Other ways to play, under the main ones. @type {import('../../core/slots.js').Slot<import('preact').FunctionComponent>} */
export const heroLinks = slot();

/** @param {{types: import('hakem').GameType[], chosen: string, pick: (id: string) => void}} props */
const Shelf = ({ types, chosen, pick }) =>
  html`<fieldset class="shelf">
    <legend class="visually-hidden">${t('Game')}</legend>
    ${types.map(
      ({ id }) =>
        html`<label key=${id}>
          <input type="radio" name="gameType" checked=${id === chosen} onChange=${() => pick(id)} />
          <span class="thumb"><${boardOf(id).Art} /></span>
          <span>${boardOf(id).name()}</span>
        </label>`,
    )}
  </fieldset>`;

/** @param {{types: import('hakem').GameType[]}} props */
function Start({ types }) {
  const [chosen, choose] = useState(kept.get('gameType'));
  const [creating, setCreating] = useState(false);
  const { run, busy } = useAction();
  const type = types.find(({ id }) => id === chosen) ?? types[0];
  const board = boardOf(type.id);
  const [wanted, setWanted] = useState(2);
  const players = partySize(type, wanted);

  /** @param {string} id */
  function pick(id) {
    kept.set('gameType', id);
    choose(id);
  }
  const seek = async () => (await ensurePlayer()) && startSearch({ gameType: type.id, lobby: venue.get(), players });
  return html`
    <div class="hero-picture" key=${type.id}><${board.Art} /></div>
    ${types.length > 1 && html`<${Shelf} types=${types} chosen=${type.id} pick=${pick} />`}
    <p class="hero-rules">${board.rules()}</p>
    <div class="hero-actions">
      <${NameField} />
      <${PartySize} type=${type} value=${players} change=${setWanted} />
      ${
        type.bot &&
        html`<button
          class="button gold"
          aria-busy=${busy}
          onClick=${() => run(() => startGame({ gameType: type.id, opponent: 'bot', maxPlayers: players }))}
        >
          <${Icon} name="bot" />${players > 2 ? t('Play bots') : t('Play a bot')}
        </button>`
      }
      <button class=${type.bot ? 'button' : 'button gold'} aria-busy=${busy} onClick=${() => run(seek)}>
        <${Icon} name="bolt" />${t('Quick match')}
      </button>
      <button class="button" onClick=${() => setCreating(true)}>
        <${Icon} name="plus" />${t('Create a room')}
      </button>
    </div>
    ${heroLinks.all().map((Link) => html`<${Link} />`)}
    ${creating && html`<${NewGame} type=${type} party=${players} close=${() => setCreating(false)} />`}
  `;
}

function leaveVenue() {
  kept.set('lobby', null);
  venue.set(undefined);
  go('/', { replace: true });
}

export function LobbyPage() {
  useTitle(null);
  const server = useLoad(aboutServer, []);
  const lobby = venue.use();
  const player = me.get();
  const invitation = t('Pull up a chair.');
  return html`
    <section class="hero felt">
      <h1>${ownGames.length === 1 ? html`${boardOf(ownGames[0]).name()} <em>${invitation}</em>` : html`${invitation} <em>${t('We keep the score.')}</em>`}</h1>
      ${loaded(server, ({ types }) => (types.length > 0 ? html`<${Start} types=${types} />` : html`<p>${t('No game is on offer yet.')}</p>`))}
    </section>
    ${
      lobby &&
      html`<p class="venue">
        <span
          >${t('Lobby')}: <b><bdi>${lobby}</bdi></b></span
        >
        <button class="button small" onClick=${leaveVenue}>${t('Show all lobbies')}</button>
      </p>`
    }
    <div class="lobby-lists">
      <${PublicGames} lobby=${lobby} />
      ${player && playerLists.all().map((List, i) => html`<${List} key="${i} ${player.id}" />`)}
      ${player && html`<${MyGames} key=${player.id} player=${player} />`}
    </div>
  `;
}
