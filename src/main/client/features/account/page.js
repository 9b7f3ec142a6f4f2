import { useState } from 'preact/hooks';
import { useAction, useLoad, useTitle } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { address, go } from '../../core/router.js';
import { aboutServer, hakem, isLocalGuest, isOutsideAccount, me } from '../../core/session.js';
import { toast } from '../../core/toasts.js';
import { Confirm } from '../../ui/dialog.js';
import { Field, Form } from '../../ui/forms.js';
import { Avatar, nameOf } from '../../ui/people.js';
import { loaded } from '../../ui/states.js';
import { stopSearch } from '../matchmaking/quick-match.js';
import { isBuiltIn, kindOfPlayer } from '../profiles/profile.js';
import { ResetPassword } from './reset-password.js';
import { NewPassword, OutsideAccount, Register, SignIn, useHandedToken } from './sign-in.js';

/** @param {{player: import('hakem').Player, local: boolean}} props */
function ChangeName({ player, local }) {
  /** @param {import('../../ui/forms.js').Fields} fields */
  async function change({ name }) {
    await hakem.rename(name);
    toast({ text: t('Name changed.') });
  }
  const hint = local ? t('You sign in with it, and past games show it too.') : t('Past games show it too.');
  return html`<section class="card">
    <h2>${t('Your name')}</h2>
    <${Form} label=${t('Change the name')} submit=${change}>
      <${Field} label=${t('Display name')} hint=${hint} name="name" required autocomplete="nickname" defaultValue=${player.name} />
    <//>
  </section>`;
}

function ChangePassword() {
  /** @param {import('../../ui/forms.js').Fields} fields @param {HTMLFormElement} form */
  async function change({ current, password }, form) {
    await hakem.changePassword(current, password);
    form.reset();
    toast({ text: t('Password changed. Other devices are signed out.') });
  }
  return html`<section class="card">
    <h2>${t('Password')}</h2>
    <${Form} label=${t('Change the password')} submit=${change}>
      <input hidden autocomplete="username" value=${me.get()?.name} />
      <${Field}
        label=${t('Current password')}
        name="current"
        type="password"
        required
        autocomplete="current-password"
      />
      <${NewPassword} label=${t('New password')} />
    <//>
  </section>`;
}

/** @param {{player: import('hakem').Player, local: boolean}} props */
function Leave({ player, local }) {
  const [deleting, setDeleting] = useState(false);
  const [abandoning, setAbandoning] = useState(false);
  const { run } = useAction();
  async function signOut(everywhere = false) {
    await stopSearch();
    if (isOutsideAccount()) hakem.session = null;
    else await hakem.logout({ everywhere });
    go('/');
  }
  const guest = isLocalGuest(player);
  const erase = t('Delete the account');
  return html`<section class="card">
    <h2>${t('Leave')}</h2>
    ${guest && html`<p>${t('A guest who signs out can’t come back to these games.')}</p>`}
    <div class="buttons">
      <button class="button" onClick=${() => (guest ? setAbandoning(true) : run(signOut))}>${t('Sign out')}</button>
      ${local && html`<button class="button" onClick=${() => run(() => signOut(true))}>${t('Sign out everywhere')}</button>`}
      ${!isBuiltIn(player) && html`<button class="button warn" onClick=${() => setDeleting(true)}>${erase}</button>`}
    </div>
    ${
      abandoning &&
      html`<${Confirm}
        title=${t('Lose this guest account?')}
        label=${t('Sign out and lose it')}
        close=${() => setAbandoning(false)}
        action=${() => signOut()}
      >
        <p>
          ${t('A guest has no password to sign in with, so your games and ratings are out of reach for good. Register first to keep them.')}
        </p>
      <//>`
    }
    ${
      deleting &&
      html`<${Confirm}
        title=${t('Delete your account?')}
        label=${erase}
        close=${() => setDeleting(false)}
        action=${() => hakem.deleteAccount().then(() => go('/'))}
      >
        <p>${t('Unfinished games are forfeited, and your name and ratings are erased for good.')}</p>
      <//>`
    }
  </section>`;
}

export function AccountPage() {
  const token = new URLSearchParams(address.get().hash.slice(1)).get('reset');
  return token ? html`<${ResetPassword} token=${token} />` : html`<${Account} />`;
}

function Account() {
  const player = me.get();
  const title = player ? t('Account') : t('Welcome');
  useTitle(title);
  const handed = useHandedToken();
  const visitor = !player || isLocalGuest(player);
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
            <a class="button small" href="/players/${player.id}">${t('Profile')}</a>
          </div>`
        : html`<div class="page-top"><h1>${title}</h1></div>`
    }
    ${loaded(
      useLoad(aboutServer, []),
      ({ signUp, outsideAccounts }) =>
        html`${visitor && !signUp && html`<p class="notice">${t('This server doesn’t take new sign-ups.')}</p>`}
          <div class="columns">
            ${outsideAccounts && (visitor || handed) && html`<${OutsideAccount} handed=${handed} />`}
            ${!player && html`<${SignIn} />`}
            ${visitor && signUp && html`<${Register} />`}
            ${isLocalGuest(player) && html`<${SignIn} />`}
           
            ${player && !isBuiltIn(player) && html`<${ChangeName} key=${player.id} player=${player} local=${local} />`}
${local && html`<${ChangePassword} />`} ${player && html`<${Leave} player=${player} local=${local} />`}
          </div>`,
    )}
  </div>`;
}
