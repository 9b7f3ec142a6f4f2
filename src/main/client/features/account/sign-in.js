import { useEffect, useRef } from 'preact/hooks';
import { base } from '../../core/base.js';
import { useAction } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { address, go, parameter } from '../../core/router.js';
import { banned, hakem, isLocalGuest, me, signInOutside } from '../../core/session.js';
import { Field, Form } from '../../ui/forms.js';
import { nameOf } from '../../ui/people.js';
import { stopSearch } from '../matchmaking/quick-match.js';

/** Back to where signing in interrupted, as long as that is on this site. */
function carryOn() {
  const next = parameter('next') ?? '/';
  const link = Object.assign(document.createElement('a'), { href: next });
  go(link.origin === location.origin ? base + link.pathname + link.search + link.hash : '/');
}

/** Whoever signs in takes the place of this browser's guest, who has no other way back. */
export function GuestWarning() {
  const held = banned.use()?.player;
  const guest = me.get() ?? held;
  if (!guest || !isLocalGuest(guest)) return null;
  const name = nameOf(guest);
  return html`<p class="notice">
    ${t('If you do, the guest account {name} and its games are lost for good.', { name })}
  </p>`;
}

/** @param {{done?: () => void}} props */
export function SignIn({ done = carryOn }) {
  return html`<section class="card">
    <h2>${t('Sign in')}</h2>
    <${GuestWarning} />
    <${Form}
      label=${t('Sign in')}
      submit=${({ name, password }) =>
        stopSearch()
          .then(() => hakem.login(name, password))
          .then(done)}
    >
      <${Field} label=${t('Name')} name="name" required autocomplete="username" autocapitalize="off" />
      <${Field}
        label=${t('Password')}
        name="password"
        type="password"
        required
        autocomplete="current-password"
        hint=${t('Forgotten it? An administrator can give you a link.')}
      />
    <//>
  </section>`;
}

/** @param {{label: string}} props */
export function NewPassword({ label }) {
  return html`<${Field}
    label=${label}
    name="password"
    type="password"
    required
    minlength="8"
    autocomplete="new-password"
    hint=${t('At least 8 characters.')}
  />`;
}

export function Register() {
  const guest = me.get();
  return html`<section class="card">
    <h2>${guest ? t('Keep your games') : t('New here?')}</h2>
    <p>${t('An account works on any device and takes a place in the rankings.')}</p>
    ${!guest && html`<${GuestWarning} />`}
    <${Form} label=${t('Register')} submit=${({ name, password }) => hakem.register(name, password).then(carryOn)}>
      <${Field}
        label=${t('Choose a name')}
        name="name"
        required
        autocomplete="username"
        defaultValue=${guest?.name ?? ''}
      />
      <${NewPassword} label=${t('Choose a password')} />
    <//>
  </section>`;
}

/** A provider hands a token over in the fragment, which no server or log sees. Reading it also wipes it. */
export function useHandedToken() {
  const fragment = new URLSearchParams(address.get().hash.slice(1));
  const fresh = fragment.get('token') ?? fragment.get('access_token') ?? fragment.get('id_token');
  const token = useRef('');
  useEffect(() => void (fresh && go(base + address.get().pathname + location.search, { replace: true })), [fresh]);
  return (token.current = fresh ?? token.current);
}

/** @param {{handed: string}} props */
export function OutsideAccount({ handed }) {
  const { run } = useAction();
  const enter = (/** @type {string} */ token) =>
    stopSearch()
      .then(() => signInOutside(token.trim()))
      .then(carryOn);
  // A link alone must not replace whoever is signed in: a guest would lose their games.
  useEffect(() => void (handed && !me.get() && !banned.get() && run(() => enter(handed))), [handed]);
  return html`<section class="card">
    <h2>${t('An account from elsewhere')}</h2>
    <p>
      ${t('This server accepts its identity provider’s accounts. Open this site from that app, or paste its token.')}
    </p>
    <${GuestWarning} />
    <${Form} label=${t('Use the token')} submit=${({ token }) => enter(token)}>
      <${Field}
        label=${t('Token')}
        name="token"
        type="password"
        required
        autocomplete="off"
        pattern=" *[!-~]+ *"
        defaultValue=${handed}
      />
    <//>
  </section>`;
}
