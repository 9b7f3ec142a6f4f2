import { useLoad, useTitle } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { go } from '../../core/router.js';
import { hakem } from '../../core/session.js';
import { toast } from '../../core/toasts.js';
import { Field, Form } from '../../ui/forms.js';
import { loaded } from '../../ui/states.js';
import { stopSearch } from '../matchmaking/quick-match.js';
import { GuestWarning, NewPassword } from './sign-in.js';

/** Where an admin's one-time link leads. @param {{token: string}} props */
export function ResetPassword({ token }) {
  const title = t('Set a new password');
  useTitle(title);
  const holder = useLoad(() => hakem.checkPasswordLink(token), [token]);
  /** @param {import('../../ui/forms.js').Fields} fields */
  async function reset({ password }) {
    await stopSearch();
    await hakem.resetPassword(token, password);
    toast({ text: t('Password changed. Other devices are signed out.') });
    go('/account', { replace: true });
  }
  return html`<div class="slim">
    <div class="page-top"><h1>${title}</h1></div>
    <section class="card">
      ${loaded(
        holder,
        (player) => html`<${GuestWarning} />
          <${Form} label=${t('Set it and sign in')} submit=${reset}>
            <${Field} label=${t('Name')} readonly autocomplete="username" value=${player.name} />
            <${NewPassword} label=${t('New password')} />
          <//>`,
      )}
      ${holder.error && html`<div class="buttons"><a class="button" href="/account">${hakem.player ? t('Go to your account') : t('Go to sign-in')}</a></div>`}
    </section>
  </div>`;
}
