import { useRef } from 'preact/hooks';
import { base } from '../../core/base.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { about } from '../../core/session.js';
import { toast } from '../../core/toasts.js';
import { Field } from '../../ui/forms.js';
import { Icon } from '../../ui/icon.js';

/** Whether it means "this computer" to whoever opens it. @param {string} link */
const isLocal = (link) => /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(new URL(link).hostname);

/** A page's address for another device: every link that is shared comes from here. @param {string} path */
export const publicLink = (path) => new URL(((isLocal(base) && about.get()?.publicUrl) || base) + path).href;

/** @param {import('hakem').Game} game */
export const linkTo = ({ id, invite }) =>
  publicLink(`/games/${id}${invite ? `?invite=${encodeURIComponent(invite)}` : ''}`);

/** @param {{link: string, label?: string}} props */
export function InviteLink({ link, label = t('Invite link') }) {
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  async function copy() {
    row.current?.querySelector('input')?.select();
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // Plain HTTP, as on a café's own network, has no clipboard API.
      if (!document.execCommand('copy')) return;
    }
    toast({ text: t('Link copied') });
  }
  return html`<div class="invite" ref=${row}>
    <${Field}
      label=${label}
      readonly
      value=${link}
      onFocus=${(event) => event.target.select()}
    />
    <button class="button primary" onClick=${copy}><${Icon} name="copy" />${t('Copy')}</button>
    ${isLocal(link) && html`<small>${t('This link works only on this computer.')}</small>`}
  </div>`;
}

/** @param {{link: string, alt?: string}} props */
export function QrCode({ link, alt = t('QR code of the invite link') }) {
  return html`<img class="qr" width="208" height="208" src="/qr.svg?link=${encodeURIComponent(link)}" alt=${alt} />`;
}
