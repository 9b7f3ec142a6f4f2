import { base } from '../../core/base.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { invited } from '../../core/router.js';
import { about } from '../../core/session.js';
import { CopyField } from '../../ui/copy-field.js';

/** Whether it means "this computer" to whoever opens it. @param {string} link */
const isLocal = (link) => /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(new URL(link).hostname);

/** A page's address for another device: every link that is shared comes from here. @param {string} path */
export const publicLink = (path) => new URL(((isLocal(base) && about.get()?.publicUrl) || base) + path).href;

/** @param {import('hakem').Game} game */
export const linkTo = ({ id, invite }) => publicLink(invited(`/games/${id}`, invite));

/** @param {{link: string, label?: string}} props */
export function InviteLink({ link, label = t('Invite link') }) {
  return html`<${CopyField} label=${label} value=${link} copied=${t('Link copied')}>
    ${isLocal(link) && html`<small>${t('This link works only on this computer.')}</small>`}
  <//>`;
}

/** @param {{link: string, alt?: string}} props */
export function QrCode({ link, alt = t('QR code of the invite link') }) {
  return html`<img class="qr" width="208" height="208" src="/qr.svg?link=${encodeURIComponent(link)}" alt=${alt} />`;
}
