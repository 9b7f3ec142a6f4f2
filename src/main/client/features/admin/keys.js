import { useState } from 'preact/hooks';
import { useList } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { dateTime, t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { CopyField } from '../../ui/copy-field.js';
import { Confirm, Dialog } from '../../ui/dialog.js';
import { Field, Form } from '../../ui/forms.js';
import { loaded } from '../../ui/states.js';
import { table } from './table.js';

/** @typedef {import('hakem').ServiceKey} ServiceKey */

/** @param {{made: {name: string, key: string}, close: () => void}} props */
function Secret({ made, close }) {
  return html`<${Dialog} title=${made.name} close=${close}>
    <div class="form">
      <p>${t('Copy it now: it is never shown again. Keep it on your server, out of browsers and apps.')}</p>
      <${CopyField} label=${t('Service key')} value=${made.key} copied=${t('Key copied')} />
      <div class="buttons"><button class="button" onClick=${close}>${t('Done')}</button></div>
    </div>
  <//>`;
}

export function Keys() {
  const list = useList(hakem.admin.keys, []);
  const [made, setMade] = useState(/** @type {{name: string, key: string} | null} */ (null));
  const [doomed, setDoomed] = useState(/** @type {ServiceKey | null} */ (null));
  const revoke = t('Revoke');
  /** @param {import('../../ui/forms.js').Fields} fields @param {HTMLFormElement} form */
  async function create({ name }, form) {
    setMade(await hakem.admin.createKey(name));
    form.reset();
    list.reload();
  }
  /** @param {ServiceKey[]} keys */
  const show = (keys) =>
    table(keys, (key) => key.id, [
      [t('Name'), (key) => html`<bdi>${key.name}</bdi><small>${key.id}</small>`],
      [t('Made'), (key) => dateTime(key.createdAt)],
      [
        t('Actions'),
        (key) => html`<button class="button small warn" onClick=${() => setDoomed(key)}>${revoke}</button>`,
      ],
    ]);
  return html`<div class="card keys">
    <${Form} label=${t('Make a key')} submit=${create}>
      <${Field}
        label=${t('Name of a new key')}
        hint=${t('With a key, your own server signs its users in and arranges their games.')}
        name="name" required maxlength="64" autocomplete="off"
      />
    <//>
    ${loaded(list, show, t('There is no service key.'))}
    ${made && html`<${Secret} made=${made} close=${() => setMade(null)} />`}
    ${
      doomed &&
      html`<${Confirm} title="${revoke}: ${doomed.name}" label=${revoke} close=${() => setDoomed(null)} action=${() => hakem.admin.revokeKey(doomed.id).then(list.reload)}>
        <p>${t('It stops working, and everyone whom it signed in is signed out.')}</p>
      <//>`
    }
  </div>`;
}
