import { HakemError } from 'hakem';
import { useEffect, useState } from 'preact/hooks';
import { useEvery } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { banned, hakem, keepBanned } from '../../core/session.js';
import { kept } from '../../core/store.js';
import { toast } from '../../core/toasts.js';
import { Confirm } from '../../ui/dialog.js';
import { NAME, nameOf, withName } from '../../ui/people.js';

/** Signs the banned account in again if its token works once more. */
async function tryBanned() {
  const session = banned.get();
  if (!session) return;
  try {
    const player = await hakem.request('GET', '/api/me', { token: session.token });
    if (banned.get()?.token !== session.token) return;
    kept.set('session', { ...session, player });
    hakem.session = { token: session.token, player };
    toast({ text: t('The ban is lifted. Welcome back.') });
  } catch (error) {
    // Otherwise it is still banned, or nobody can say. This one was erased, or its token has expired.
    if (error instanceof HakemError && error.code === 'unauthenticated') keepBanned(null);
  }
}

/** @param {{player: import('hakem').Player}} props */
function Banned({ player }) {
  const [forgetting, setForgetting] = useState(false);
  useEffect(() => void tryBanned(), []);
  useEvery(tryBanned, 15_000);
  const name = nameOf(player);
  const forget = t('Forget it');
  return html`<div class="toast bad">
    <span>
      <b>${withName(t('The account {name} is banned', { name: NAME }), name)}</b>
      <small>${t('If an administrator lifts the ban, you are signed in again.')}</small>
    </span>
    <button class="button small" onClick=${() => setForgetting(true)}>${forget}</button>
  </div>
  ${
    forgetting &&
    html`<${Confirm}
      title=${t('Forget this account?')}
      label=${forget}
      action=${async () => keepBanned(null)}
      close=${() => setForgetting(false)}
    >
      <p>
        ${
          player.anonymous
            ? t('A guest has no password, so the account is lost for good, even if the ban is lifted.')
            : t('If the ban is lifted, you can sign in as usual.')
        }
      </p>
    <//>`
  }`;
}

export function BanNotice() {
  const ban = banned.use();
  return ban && html`<${Banned} player=${ban.player} />`;
}
