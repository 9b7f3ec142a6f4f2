import { html } from '../html.js';
import { language, t } from '../language.js';

/** @typedef {import('../../hakem.js').Named} Named */

/** @param {Named | null | undefined} player */
export const nameOf = (player) => player?.name ?? t('Deleted player', 'Silinmiş oyuncu');

/** An initial on a colour that the id picks. @param {{player: Named | null}} props */
export function Avatar({ player }) {
  const hue = [...(player?.id ?? '')].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 7);
  const initial = player?.name?.match(/[\p{L}\p{N}]/u)?.[0].toLocaleUpperCase(language.get()) ?? '?';
  return html`<span class="avatar" style=${{ '--hue': hue }} data-initial=${initial} aria-hidden="true"></span>`;
}

/** Isolated, so that a right-to-left name can't reorder the text around it. @param {{player: Named | null}} props */
export function PlayerLink({ player }) {
  if (!player?.name) return html`<span class="name">${nameOf(player)}</span>`;
  return html`<a class="name" href="/players/${player.id}"><bdi>${player.name}</bdi></a>`;
}
