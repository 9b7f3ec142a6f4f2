import { useState } from 'preact/hooks';
import { useAction, useLoad, useTitle } from '../hooks.js';
import { html } from '../html.js';
import { t } from '../language.js';
import { Confirm } from '../parts/dialog.js';
import { Field, Form } from '../parts/forms.js';
import { Avatar, nameOf } from '../parts/people.js';
import { loaded } from '../parts/states.js';
import { toast } from '../parts/toasts.js';
import { go } from '../router.js';
import { aboutServer, hakem, isOutsideAccount, me } from '../session.js';
import { kindOfPlayer } from './profile.js';
import { NewPassword, OutsideAccount, Register, SignIn, useHandedToken } from './sign-in.js';

function ChangePassword() {
  /** @param {import('../parts/forms.js').Fields} fields @param {HTMLFormElement} form */
  async function change({ current, password }, form) {
    await hakem.changePassword(current, password);
    form.reset();
    toast({
      text: t('Password changed. Other devices are signed out.', 'Parola değişti. Diğer cihazlardan çıkış yapıldı.'),
    });
  }
  return html`<section class="card">
    <h2>${t('Password', 'Parola')}</h2>
    <${Form} label=${t('Change the password', 'Parolayı değiştir')} submit=${change}>
      <input hidden autocomplete="username" value=${me.get()?.name} />
      <${Field}
        label=${t('Current password', 'Şimdiki parola')}
        name="current"
        type="password"
        required
        autocomplete="current-password"
      />
      <${NewPassword} label=${t('New password', 'Yeni parola')} />
    <//>
  </section>`;
}

/** @param {{player: import('../../hakem.js').Player, local: boolean}} props */
function Leave({ player, local }) {
  const [deleting, setDeleting] = useState(false);
  const { run } = useAction();
  /** @param {boolean} everywhere */
  const signOut = (everywhere) => () =>
    run(async () => {
      if (isOutsideAccount()) hakem.session = null;
      else await hakem.logout({ everywhere });
      go('/');
    });
  const erase = t('Delete the account', 'Hesabı sil');
  return html`<section class="card">
    <h2>${t('Leave', 'Ayrıl')}</h2>
    ${
      player.anonymous &&
      html`<p>
        ${t('A guest who signs out can’t come back to these games.', 'Çıkış yapan misafir bu oyunlara geri dönemez.')}
      </p>`
    }
    <div class="buttons">
      <button class="button" onClick=${signOut(false)}>${t('Sign out', 'Çıkış yap')}</button>
      ${local && html`<button class="button" onClick=${signOut(true)}>${t('Sign out everywhere', 'Her yerden çıkış yap')}</button>`}
      <button class="button warn" onClick=${() => setDeleting(true)}>${erase}</button>
    </div>
    ${
      deleting &&
      html`<${Confirm}
        title=${t('Delete your account?', 'Hesabınız silinsin mi?')}
        label=${erase}
        close=${() => setDeleting(false)}
        action=${() => hakem.deleteAccount().then(() => go('/'))}
      >
        <p>
          ${t('Unfinished games are forfeited, and your name and ratings are erased for good.', 'Bitmemiş oyunlar hükmen kaybedilir; adınız ve puanlarınız kalıcı olarak silinir.')}
        </p>
      <//>`
    }
  </section>`;
}

export function AccountPage() {
  const player = me.get();
  const title = player ? t('Account', 'Hesap') : t('Welcome', 'Hoş geldiniz');
  useTitle(title);
  const handed = useHandedToken();
  const visitor = !player || player.anonymous;
  const local = !visitor && !isOutsideAccount();
  return html`<div class="narrow">
    ${
      player
        ? html`<div class="profile-top">
            <${Avatar} player=${player} />
            <div>
              <h1><bdi>${nameOf(player)}</bdi></h1>
              <p>${kindOfPlayer(player)}</p>
            </div>
            <a class="button small" href="/players/${player.id}">${t('Profile', 'Profil')}</a>
          </div>`
        : html`<div class="page-top"><h1>${title}</h1></div>`
    }
    ${loaded(
      useLoad(aboutServer, []),
      ({ signUp, outsideAccounts }) =>
        html`${visitor && !signUp && html`<p class="notice">${t('This server doesn’t take new sign-ups.', 'Bu sunucu yeni kayıt almıyor.')}</p>`}
          <div class="columns">
            ${outsideAccounts && (visitor || handed) && html`<${OutsideAccount} handed=${handed} />`}
            ${!player && html`<${SignIn} />`}
            ${visitor && signUp && html`<${Register} />`}
            ${player?.anonymous && html`<${SignIn} />`}
           
            ${local && html`<${ChangePassword} />`} ${player && html`<${Leave} player=${player} local=${local} />`}
          </div>`,
    )}
  </div>`;
}
