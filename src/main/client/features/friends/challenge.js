import { useState } from 'preact/hooks';
import { useLoad } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { aboutServer } from '../../core/session.js';
import { kept } from '../../core/store.js';
import { Dialog } from '../../ui/dialog.js';
import { Form, Select } from '../../ui/forms.js';
import { nameOf } from '../../ui/people.js';
import { loaded } from '../../ui/states.js';
import { boardOf } from '../boards/boards.js';
import { roomFrom, startGame } from '../play/new-game.js';

/** @typedef {{player: import('hakem').Named, gameType?: string}} Props */

/** @param {Props & {types: import('hakem').GameType[], close: () => void}} props */
function ChallengeForm({ player, gameType, types, close }) {
  const [chosen, choose] = useState(gameType ?? kept.get('challenge'));
  const type = types.find(({ id }) => id === chosen) ?? types[0];
  const { Options } = boardOf(type.id);
  /** @param {import('../../ui/forms.js').Fields} fields */
  async function send(fields) {
    kept.set('challenge', type.id);
    await startGame({ ...roomFrom(type, fields), challenge: player.id });
    close();
  }
  return html`<${Form} label=${t('Send the challenge')} submit=${send} cancel=${close}>
    <${Select}
      label=${t('Game')}
      choices=${types.map(({ id }) => [id, boardOf(id).name()])}
      value=${type.id}
      onInput=${(/** @type {{target: HTMLSelectElement}} */ { target }) => choose(target.value)}
    />
    <${Options} key=${type.id} type=${type} players=${2} />
  <//>`;
}

/** @param {Props & {close: () => void}} props */
function ChallengeDialog(props) {
  const server = useLoad(aboutServer, []);
  /** @param {import('../../core/session.js').About} about */
  function show({ types }) {
    const duels = types.filter(({ playerCounts }) => playerCounts.includes(2));
    if (duels.length === 0) return html`<p>${t('No game for two is on offer.')}</p>`;
    return html`<${ChallengeForm} ...${props} types=${duels} />`;
  }
  const name = nameOf(props.player);
  return html`<${Dialog} title=${t('Challenge {name}', { name })} close=${props.close}>${loaded(server, show)}<//>`;
}

/** @param {Props & {look: string}} props */
export function ChallengeButton({ look, ...props }) {
  const [open, setOpen] = useState(false);
  return html`<button class=${look} onClick=${() => setOpen(true)}>${t('Challenge')}</button>
    ${open && html`<${ChallengeDialog} ...${props} close=${() => setOpen(false)} />`}`;
}
