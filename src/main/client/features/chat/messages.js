import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { html } from '../../core/html.js';
import { dateTime, t } from '../../core/language.js';
import { me } from '../../core/session.js';
import { Dialog } from '../../ui/dialog.js';
import { nameOf, toldApart } from '../../ui/people.js';
import { ReportDialog } from '../../ui/report.js';
import { muted, setMuted } from './muting.js';
import { Said, WatcherMark } from './words.js';

/** @typedef {import('hakem').ChatMessage} ChatMessage */

/** Oldest first. A tap on another's message offers to mute or report them.
 * @param {{gameId: string, messages: ChatMessage[], earlier: (() => void) | null}} props */
export function Messages({ gameId, messages, earlier }) {
  const [chosen, setChosen] = useState(/** @type {ChatMessage | null} */ (null));
  const log = useRef(/** @type {HTMLElement | null} */ (null));
  const atEnd = useRef(true);
  useLayoutEffect(
    () => void (atEnd.current && log.current?.scrollTo(0, log.current.scrollHeight)),
    [messages.length, messages.at(-1)?.id],
  );
  /** @param {{currentTarget: HTMLElement}} event */
  const scrolled = ({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
    (atEnd.current = scrollHeight - scrollTop - clientHeight < 30);
  const company = messages.map(({ player }) => player);
  /** @param {ChatMessage} message */
  const line = (message) =>
    message.player.id === me.get()?.id
      ? html`<p key=${message.id} class="chat-line own"><span class="visually-hidden">${t('You')}: </span><${Said} message=${message} /></p>`
      : html`<button key=${message.id} class="chat-line" aria-haspopup="dialog" onClick=${() => setChosen(message)}>
          <b><bdi>${nameOf(toldApart(message.player, company))}</bdi></b><${WatcherMark} message=${message} />${' '}<${Said} message=${message} />
        </button>`;
  return html`<div class="chat-log" role="log" tabindex="0" aria-label=${t('Messages')} ref=${log} onScroll=${scrolled}>
      ${earlier && html`<button class="button small" onClick=${earlier}>${t('Earlier messages')}</button>`}
      ${messages.length === 0 && html`<small>${t('No messages yet.')}</small>`}
      ${messages.map(line)}
    </div>
    ${chosen && html`<${Choices} gameId=${gameId} message=${chosen} close=${() => setChosen(null)} />`}`;
}

/** @param {{gameId: string, message: ChatMessage, close: () => void}} props */
function Choices({ gameId, message, close }) {
  const [reporting, setReporting] = useState(false);
  const { player } = message;
  if (reporting)
    return html`<${ReportDialog} players=${[player]} gameId=${gameId} messageId=${message.id} close=${close} />`;
  function mute() {
    setMuted([...muted.get(), player.id]);
    close();
  }
  return html`<${Dialog} title=${nameOf(player)} close=${close}>
    <div class="chat-choices">
      <p class="chat-line"><${Said} message=${message} /></p>
      <small>${dateTime(message.at)}</small>
      <div class="buttons">
        <button class="button small" onClick=${close}>${t('Close')}</button>
        <button class="button small" onClick=${mute}>${t('Mute this player')}</button>
        ${me.get() && html`<button class="button small" onClick=${() => setReporting(true)}>${t('Report this message')}</button>`}
        <a class="button small" href="/players/${player.id}">${t('Profile')}</a>
      </div>
    </div>
  <//>`;
}
