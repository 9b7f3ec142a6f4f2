import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { Icon } from '../../ui/icon.js';

/** Each emote's icon and words, by its name. @returns {Map<string, [import('../../ui/icon.js').IconName, string]>} */
export const emotes = () =>
  new Map([
    ['hello', ['sun', t('Hello')]],
    ['good_luck', ['dice', t('Good luck')]],
    ['well_played', ['star', t('Well played')]],
    ['wow', ['bolt', t('Wow')]],
    ['oops', ['warning', t('Oops')]],
    ['thanks', ['tea', t('Thanks')]],
    ['good_game', ['trophy', t('Good game')]],
  ]);

/** An emote that only another client knows might be words in disguise. @param {import('hakem').ChatMessage} message */
export const isShowable = ({ emote }) => emote === null || emotes().has(emote);

/** @param {{message: import('hakem').ChatMessage}} props */
export function Said({ message: { text, emote } }) {
  const known = emotes().get(emote ?? '');
  return known
    ? html`<i class="emote"><${Icon} name=${known[0]} /> ${known[1]}</i>`
    : html`<bdi>${text ?? emote}</bdi>`;
}

/** @param {{message: import('hakem').ChatMessage}} props */
export const WatcherMark = ({ message }) => message.room === 'watchers' && html`<small> (${t('watcher')})</small>`;
