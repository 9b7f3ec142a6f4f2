import { useState } from 'preact/hooks';
import { useLoad } from '../../../core/hooks.js';
import { html } from '../../../core/html.js';
import { t } from '../../../core/language.js';
import { go } from '../../../core/router.js';
import { hakem, venue } from '../../../core/session.js';
import { MOST_SEATS } from '../../../features/boards/seats.js';
import { Dialog } from '../../../ui/dialog.js';
import { Field, Form, Toggle } from '../../../ui/forms.js';
import { Icon } from '../../../ui/icon.js';
import { nameOf } from '../../../ui/people.js';
import { startTime } from '../../../ui/start-time.js';
import { loaded } from '../../../ui/states.js';
import { Terms, termsFrom } from '../board.js';
import { levelName } from '../level-name.js';

/** @typedef {import('hakem').Member} Member */

const SUGGESTIONS = 6;

/** Guests may share a name, so each comes with the start of their id. @param {{player: Member, seated?: boolean, press: () => void}} props */
const Chip = ({ player, seated, press }) =>
  html`<button type="button" class=${seated ? 'button small gold' : 'button small'} aria-pressed=${Boolean(seated)} onClick=${press}>
    <${Icon} name=${seated ? 'close' : 'plus'} /><bdi>${nameOf(player)}</bdi> <code>${player.id.slice(0, 4)}</code>
  </button>`;

/** @param {{players: Member[], change: (players: Member[]) => void}} props */
function Seating({ players, change }) {
  const [name, setName] = useState('');
  const found = useLoad(() => hakem.admin.players({ name: name.trim(), limit: SUGGESTIONS + MOST_SEATS }), [name]);
  const free = found.value?.items
    .filter((each) => !each.banned && !players.some(({ id }) => id === each.id))
    .slice(0, players.length < MOST_SEATS ? SUGGESTIONS : 0);

  /** @param {Member} player */
  function seat(player) {
    change([...players, player]);
    setName('');
  }

  /** @param {Member[]} some */
  const offer = (some) => html`<div class="buttons suggestions">
    ${some.map((each) => html`<${Chip} key=${each.id} player=${each} press=${() => seat(each)} />`)}
  </div>`;

  return html`
    <${Field} label=${t('Find a player')} type="search" maxlength="255" autocomplete="off" value=${name}
      onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) => setName(target.value)}
      onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === 'Enter' && event.preventDefault()} />
    ${loaded({ ...found, value: free }, offer, t('Nobody else matches.'))}
    <fieldset class="field">
      <legend>${t('Seated')}: ${players.length}</legend>
      <div class="buttons">
        ${players.map((each) => html`<${Chip} key=${each.id} player=${each} seated press=${() => change(players.filter((other) => other !== each))} />`)}
      </div>
    </fieldset>
  `;
}

/** Seats chosen players at a level, listed or not. @param {{level: import('hakem').Level, close: () => void}} props */
export function Arrange({ level, close }) {
  const [players, setPlayers] = useState(/** @type {Member[]} */ ([]));

  /** @param {import('../../../ui/forms.js').Fields} fields */
  async function arrange(fields) {
    if (players.length < 2) throw new Error(t('Seat at least two players.'));
    const game = await hakem.admin.arrangeGame({
      gameType: 'number-sort',
      players: players.map(({ id }) => ({ id })),
      options: { levelId: level.id, ...termsFrom(fields) },
      lobby: venue.get(),
      visibility: fields.private ? 'private' : 'public',
      startsAt: startTime(fields.startsAt),
    });
    go(`/games/${game.id}`);
  }

  return html`<${Dialog} title=${levelName(level) ?? t('Level {number}', { number: level.number })} close=${close}>
    <${Form} label=${t('Arrange the game')} submit=${arrange} cancel=${close}>
      <${Seating} players=${players} change=${setPlayers} />
      <${Field} label=${t('Starts at')} name="startsAt" type="datetime-local" hint=${t('Leave it empty to start at once.')} />
      <${Terms} players=${players.length} />
      <${Toggle} name="private" label=${t('Private')} hint=${t('Only people with the link can watch.')} />
    <//>
  <//>`;
}
