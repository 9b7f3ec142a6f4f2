import { useState } from 'preact/hooks';
import { html } from '../../../core/html.js';
import { t } from '../../../core/language.js';
import { go } from '../../../core/router.js';
import { hakem, typeOf } from '../../../core/session.js';
import { toast } from '../../../core/toasts.js';
import { startGame } from '../../../features/play/new-game.js';
import { PartySize } from '../../../features/play/party.js';
import { Confirm, Dialog } from '../../../ui/dialog.js';
import { saveFile } from '../../../ui/download.js';
import { Choice, Field, Form } from '../../../ui/forms.js';
import { NameField } from '../../../ui/name-field.js';
import { Terms, termsFrom } from '../board.js';
import { levelName } from '../level-name.js';
import { change, MOST } from './draft.js';

/** @typedef {import('./draft.js').Level} Level */
/** @typedef {import('../../../ui/forms.js').Fields} Fields */

/** Saves the level as a file, with a line for each tube. @param {Level} level */
export function download({ tubes, ...rest }) {
  const lines = tubes.map((tube) => `    ${JSON.stringify(tube)}`);
  const text = JSON.stringify({ ...rest, tubes: [] }, null, 2).replace(/\[\]\n}$/, `[\n${lines.join(',\n')}\n  ]\n}\n`);
  saveFile(`${rest.name ?? t('level')}.json`, 'application/json', text);
}

/** Opens a private room, whose page has the link to send. @param {{level: Level, close: () => void}} props */
export function Challenge({ level, close }) {
  const [players, setPlayers] = useState(2);
  const type = typeOf('number-sort');
  const open = (/** @type {Fields} */ fields) =>
    startGame({
      gameType: 'number-sort',
      visibility: 'private',
      maxPlayers: players,
      options: { level, ...termsFrom(fields) },
    });

  return html`<${Dialog} title=${t('Challenge a friend')} close=${close}>
    <${Form} label=${t('Get the link')} submit=${open} cancel=${close}>
      <p>${t('You race on your level, in a private room. Ratings don’t change.')}</p>
      <${NameField} />
      ${type && html`<${PartySize} type=${type} value=${players} change=${setPlayers} />`}
      <${Terms} players=${players} />
    <//>
  <//>`;
}

/** Whether players see a level, as the field `listing`. @param {{listed: boolean}} props */
export function Listing({ listed }) {
  const choices = [
    ['listed', t('Listed')],
    ['unlisted', t('Unlisted')],
  ];
  return html`<div class="field">
    <${Choice} label=${t('Who sees it')} name="listing" choices=${choices} initial=${listed ? 'listed' : 'unlisted'} />
    <small>${t('Anyone can play a listed level. Only admins can deal an unlisted one, and players first see it when their game starts.')}</small>
  </div>`;
}

/** @param {import('hakem').Level} level */
function published({ id, number, listed }) {
  const text = listed
    ? t('Level {number} is published, and listed.', { number })
    : t('Level {number} is published, unlisted.', { number });
  toast({ text });
  go(`/admin/levels?find=${encodeURIComponent(id)}`);
}

/** @param {{level: Level, close: () => void}} props */
export function Publish({ level, close }) {
  const [clash, setClash] = useState(
    /** @type {{there: import('hakem').Level, name: string, listed: boolean} | null} */ (null),
  );

  /** @param {Fields} fields */
  async function publish(fields) {
    const [name, listed] = [fields.name.trim(), fields.listing === 'listed'];
    change((draft) => ({ ...draft, name }), 'name');
    const [there] = (await hakem.admin.importLevels({ ...level, name }, { listed })).items;
    // As it is when it was just added, or when the reply to an earlier try was lost.
    if (there.name === name && there.listed === listed) published(there);
    else setClash({ there, name, listed });
  }

  if (clash) {
    const { there, name, listed } = clash;
    const state = (/** @type {boolean} */ is) => (is ? t('listed') : t('unlisted'));
    const known = `${levelName(there) ?? '–'} (${state(there.listed)})`;
    return html`<${Confirm} title=${t('Already in the catalogue')} label=${t('Change it')} danger=${false} close=${close}
      action=${() => hakem.admin.editLevel(there.id, { name, listed }).then(published)}>
      <p>${t('This board is level {number}: {known}. Change that to {name} ({state})?', { number: there.number, known, name, state: state(listed) })}</p>
    <//>`;
  }
  const title = t('Publish');
  return html`<${Dialog} title=${title} close=${close}>
    <${Form} label=${title} submit=${publish} cancel=${close}>
      <${Field} label=${t('Name')} name="name" defaultValue=${level.name} required pattern=".*\\S.*" maxlength=${MOST.name} autocomplete="off" />
      <${Listing} listed=${false} />
    <//>
  <//>`;
}
