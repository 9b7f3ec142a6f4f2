import { useState } from 'preact/hooks';
import { explain } from '../../core/errors.js';
import { useAction } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { parameter } from '../../core/router.js';
import { ensurePlayer, hakem } from '../../core/session.js';
import { Icon } from '../../ui/icon.js';
import { emotes } from './words.js';

/** @param {{gameId: string, withText: boolean, sent: (message: import('hakem').ChatMessage) => void}} props */
export function Composer({ gameId, withText, sent }) {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const { run, busy } = useAction((error) => setProblem(explain(error)));
  /** @param {{text: string} | {emote: string}} message */
  const send = (message) =>
    run(async () => {
      setProblem('');
      if (!(await ensurePlayer())) return;
      sent(await hakem.chat.send(gameId, message, { invite: parameter('invite') }));
      // What has been typed meanwhile stays.
      if ('text' in message) setText((now) => (now.startsWith(message.text) ? now.slice(message.text.length) : now));
    });
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (text.trim()) send({ text });
  }
  // A board may take keys as moves.
  const keepKey = (/** @type {Event} */ event) => event.stopPropagation();
  return html`<div class="chat-emotes" role="group" aria-label=${t('Emotes')}>
      ${[...emotes()].map(([emote, [icon, words]]) => html`<button class="button small" aria-busy=${busy} onClick=${() => send({ emote })}><${Icon} name=${icon} />${words}</button>`)}
    </div>
    ${
      withText &&
      html`<form class="chat-form field" onSubmit=${submit} onKeyDown=${keepKey}>
        <input
          aria-label=${t('Message')} placeholder=${t('Say something')} maxlength="300" autocomplete="off" enterkeyhint="send"
          value=${text} onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setText(event.currentTarget.value)}
        />
        <button class="icon-button primary" aria-label=${t('Send')} aria-busy=${busy}><${Icon} name="forward" /></button>
      </form>`
    }
    ${problem && html`<p class="form-error" role="alert">${problem}</p>`}`;
}
