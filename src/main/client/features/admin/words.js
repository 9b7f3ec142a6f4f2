import { useAction, useList } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { Field, Form, Toggle } from '../../ui/forms.js';
import { loaded } from '../../ui/states.js';
import { table } from './table.js';

/** @typedef {import('hakem').BlockedWord} BlockedWord */

export function Words() {
  const list = useList(hakem.admin.blockedWords, [], 100);
  const { run } = useAction();
  /** @param {import('../../ui/forms.js').Fields} fields @param {HTMLFormElement} form */
  async function add({ word, anywhere }, form) {
    const box = /** @type {HTMLTextAreaElement} */ (form.elements.namedItem('word'));
    const left = word
      .split(/[\n,]/)
      .map((each) => each.trim())
      .filter(Boolean);
    try {
      for (; left.length > 0; left.shift()) await hakem.admin.blockWord(left[0], { anywhere: Boolean(anywhere) });
    } finally {
      // After a refusal, the box begins with the word at fault.
      box.value = left.join('\n');
      list.reload();
    }
  }
  /** @param {BlockedWord[]} words */
  const show = (words) =>
    table(words, (word) => word.id, [
      [t('Word'), ({ word }) => html`<bdi>${word}</bdi>`],
      [t('Refused'), ({ anywhere }) => (anywhere ? t('Inside other words too') : t('As a whole word'))],
      [
        t('Actions'),
        ({ id, word }) =>
          html`<div class="buttons">
            <a class="button small" href="/admin/players?name=${encodeURIComponent(word)}">${t('Find players')}</a>
            <button class="button small warn" onClick=${() => run(() => hakem.admin.unblockWord(id).finally(list.reload))}>${t('Remove')}</button>
          </div>`,
      ],
    ]);
  return html`<div class="card blocked-words">
    <${Form} label=${t('Block')} submit=${add}>
      <${Field}
        as="textarea"
        label=${t('Words to block')}
        hint=${t('One to a line. No new name of a player, lobby, tournament or level may have them, whatever the case, spacing or look-alike letters. Names in use stay until you change them.')}
        name="word" rows="3" required autocapitalize="off" spellcheck=${false}
      />
      <${Toggle}
        name="anywhere"
        label=${t('Inside other words too')}
        hint=${t('Only for words that no innocent name contains.')}
      />
    <//>
    ${loaded(list, show, t('No word is blocked.'))}
  </div>`;
}
