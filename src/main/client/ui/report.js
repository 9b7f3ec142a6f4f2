import { html } from '../core/html.js';
import { t } from '../core/language.js';
import { parameter } from '../core/router.js';
import { hakem } from '../core/session.js';
import { toast } from '../core/toasts.js';
import { Confirm } from './dialog.js';
import { Choice, Field, Select } from './forms.js';
import { nameOf } from './people.js';

/** @typedef {import('hakem').NewReport['reason']} Reason */

/** @returns {Record<Reason, string>} */
export const reasonNames = () => ({
  cheating: t('Cheating', 'Hile'),
  name: t('Abusive name', 'Uygunsuz ad'),
  chat: t('Abusive chat', 'Uygunsuz ileti'),
  other: t('Other', 'Başka'),
});

/** Tells the admins about one of these players. @param {{players: import('hakem').Named[], gameId?: string, messageId?: number, close: () => void}} props */
export function ReportDialog({ players, gameId, messageId, close }) {
  /** @param {import('./forms.js').Fields} fields */
  async function send({ playerId = players[0].id, reason = 'chat', note }) {
    // Not hakem.report, which would go on retrying behind a dialog that says nothing. A repeat merges anyway.
    await hakem.request('POST', '/api/reports', {
      body: { playerId, gameId, messageId, reason, note },
      query: { invite: parameter('invite') },
    });
    toast({
      text: t('Reported. An administrator will look at it.', 'Şikâyetiniz iletildi. Bir yönetici inceleyecek.'),
    });
  }
  const reasons = Object.entries(reasonNames()).filter(([reason]) => reason !== 'chat');
  const several = players.length > 1;
  const choices = [['', t('Choose…', 'Seçin…')], ...players.map((player) => [player.id, nameOf(player)])];
  return html`<${Confirm}
    title=${several ? t('Report a player', 'Bir oyuncuyu şikâyet et') : `${t('Report', 'Şikâyet et')}: ${nameOf(players[0])}`}
    label=${t('Send the report', 'Şikâyeti gönder')}
    danger=${false}
    action=${send}
    close=${close}
  >
    ${several && html`<${Select} label=${t('Player', 'Oyuncu')} name="playerId" required choices=${choices} />`}
    ${
      messageId
        ? html`<p>${t('Administrators will see this message and those around it.', 'Yöneticiler bu iletiyi, öncesini ve sonrasını görecek.')}</p>`
        : html`<${Choice} label=${t('Why', 'Neden')} name="reason" initial=${gameId ? 'cheating' : 'name'} choices=${reasons} />`
    }
    <${Field}
      as="textarea"
      label=${t('What happened', 'Ne oldu')}
      hint=${t('Optional. Only administrators see your note and your name.', 'İsteğe bağlı. Notunuzu ve adınızı yalnızca yöneticiler görür.')}
      name="note" rows="3" maxlength="1000"
    />
  <//>`;
}
