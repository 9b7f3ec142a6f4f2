import { html } from '../core/html.js';
import { t } from '../core/language.js';
import { about, guestName, me } from '../core/session.js';
import { Field } from './forms.js';

/** Only for a visitor who is about to become a guest. */
export function NameField() {
  const name = guestName.use();
  if (me.get() || about.get()?.signUp === false) return null;
  return html`<${Field}
    label=${t('Your name')}
    placeholder=${t('Optional')}
    maxlength="32"
    autocomplete="nickname"
    value=${name}
    onInput=${(event) => guestName.set(event.target.value)}
  />`;
}
