import { useLoad, useTitle } from '../hooks.js';
import { html } from '../html.js';
import { t } from '../language.js';
import { stopSearch } from '../lobby/quick-match.js';
import { Field, Form } from '../parts/forms.js';
import { loaded } from '../parts/states.js';
import { toast } from '../parts/toasts.js';
import { go } from '../router.js';
import { hakem } from '../session.js';
import { GuestWarning, NewPassword } from './sign-in.js';

/** Where an admin's one-time link leads. @param {{token: string}} props */
export function ResetPassword({ token }) {
  const title = t('Set a new password', 'Yeni bir parola belirleyin');
  useTitle(title);
  const holder = useLoad(() => hakem.checkPasswordLink(token), [token]);
  /** @param {import('../parts/forms.js').Fields} fields */
  async function reset({ password }) {
    await stopSearch();
    await hakem.resetPassword(token, password);
    toast({
      text: t('Password changed. Other devices are signed out.', 'Parola değişti. Diğer cihazlardan çıkış yapıldı.'),
    });
    go('/account', { replace: true });
  }
  return html`<div class="slim">
    <div class="page-top"><h1>${title}</h1></div>
    <section class="card">
      ${loaded(
        holder,
        (player) => html`<${GuestWarning} />
          <${Form} label=${t('Set it and sign in', 'Belirle ve giriş yap')} submit=${reset}>
            <${Field} label=${t('Name', 'Ad')} readonly autocomplete="username" value=${player.name} />
            <${NewPassword} label=${t('New password', 'Yeni parola')} />
          <//>`,
      )}
      ${holder.error && html`<div class="buttons"><a class="button" href="/account">${hakem.player ? t('Go to your account', 'Hesabınıza gidin') : t('Go to sign-in', 'Girişe gidin')}</a></div>`}
    </section>
  </div>`;
}
