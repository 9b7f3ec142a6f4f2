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
  cheating: t('Cheating'),
  name: t('Abusive name'),
  chat: t('Abusive chat'),
  other: t('Other'),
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
    toast({ text: t('Reported. An administrator will look at it.') });
  }
  const reasons = Object.entries(reasonNames()).filter(([reason]) => reason !== 'chat');
  const several = players.length > 1;
  const choices = [['', t('Choose…')], ...players.map((player) => [player.id, nameOf(player)])];
  return html`<${Confirm}
    title=${several ? t('Report a player') : `${t('Report')}: ${nameOf(players[0])}`}
    label=${t('Send the report')}
    danger=${false}
    action=${send}
    close=${close}
  >
    ${several && html`<${Select} label=${t('Player')} name="playerId" required choices=${choices} />`}
    ${
      messageId
        ? html`<p>${t('Administrators will see this message and those around it.')}</p>`
        : html`<${Choice} label=${t('Why')} name="reason" initial=${gameId ? 'cheating' : 'name'} choices=${reasons} />`
    }
    <${Field}
      as="textarea"
      label=${t('What happened')}
      hint=${t('Optional. Only administrators see your note and your name.')}
      name="note" rows="3" maxlength="1000"
    />
  <//>`;
}
