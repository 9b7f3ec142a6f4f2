import { html } from '../core/html.js';
import { language, t } from '../core/language.js';

/** @typedef {import('hakem').Named & {tag?: string | null}} Named A tag tells apart players of one name. */

/** @returns {[import('hakem').BotLevel, string][]} */
export const botLevels = () => [
  ['easy', t('Easy')],
  ['medium', t('Medium')],
  ['hard', t('Hard')],
];

/** The server names its bots in English, by their strength. @param {Named | null | undefined} player */
export function ownName(player) {
  const strength = botLevels().find(([level]) => player?.id === `bot-${level}`)?.[1];
  return (strength ? player?.name?.replace(/^\S+/, strength) : player?.name) ?? null;
}

/** @param {Named | null | undefined} player */
const bareName = (player) => ownName(player) ?? t('Deleted player');

/** @param {Named | null | undefined} player */
export const nameOf = (player) => bareName(player) + (player?.tag ? ` #${player.tag}` : '');

/** Tagged as a tournament would tag them, if another in their company has the same name. @param {Named} player @param {(Named | null | undefined)[]} company @returns {Named} */
export const toldApart = (player, company) =>
  player.name && company.some((other) => other?.name === player.name && other.id !== player.id)
    ? { ...player, tag: player.id.slice(0, 4) }
    : player;

/** The tag stands outside the name, so that it still shows when that is cut short. @param {{player: Named | null}} props */
export const Name = ({ player }) =>
  html`<bdi class="name">${bareName(player)}</bdi>${player?.tag && html`<small class="name-tag">#${player.tag}</small>`}`;

/** Given to `t` in place of a name, for `withName` to find. */
export const NAME = '\uE000';

/** Words with a name in them, isolated so that a right-to-left one can't reorder them. @param {string} text @param {string} name */
export const withName = (text, name) =>
  text.split(NAME).flatMap((part, i) => (i ? [html`<bdi>${name}</bdi>`, part] : [part]));

/** An initial on a colour that the id picks. @param {{player: Named | null}} props */
export function Avatar({ player }) {
  const hue = [...(player?.id ?? '')].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 7);
  const initial =
    ownName(player)
      ?.match(/[\p{L}\p{N}]/u)?.[0]
      .toLocaleUpperCase(language.get()) ?? '?';
  return html`<span class="avatar" style=${{ '--hue': hue }} data-initial=${initial} aria-hidden="true"></span>`;
}

/** Isolated, so that a right-to-left name can't reorder the text around it. @param {{player: Named | null}} props */
export function PlayerLink({ player }) {
  if (!player?.name) return html`<span class="name">${nameOf(player)}</span>`;
  return html`<a class="name" href="/players/${player.id}"><bdi>${nameOf(player)}</bdi></a>`;
}

/** A face and a name. @param {{player: Named, Who?: typeof Name}} props */
export const Person = ({ player, Who = Name }) =>
  html`<span class="person"><${Avatar} player=${player} /><${Who} player=${player} /></span>`;
