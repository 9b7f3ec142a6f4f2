import { useState } from 'preact/hooks';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { go } from '../../core/router.js';
import { ensurePlayer, hakem, venue } from '../../core/session.js';
import { Dialog } from '../../ui/dialog.js';
import { Choice, Form, Toggle } from '../../ui/forms.js';
import { botLevels } from '../../ui/people.js';
import { boardOf } from '../boards/boards.js';
import { PartySize } from './party.js';

const FORTNIGHT_SECONDS = 14 * 86_400;

/** @param {object} request @param {{replace?: boolean}} [how] */
export async function startGame(request, how) {
  if (await ensurePlayer()) go(`/games/${(await hakem.createGame({ lobby: venue.get(), ...request })).id}`, how);
}

/** What a form with a type's options asks for. @type {(type: import('hakem').GameType, fields: import('../../ui/forms.js').Fields) => object} */
export const roomFrom = (type, fields) => ({
  gameType: type.id,
  options: boardOf(type.id).options(fields),
  // Whoever plays by the day may take days to come.
  expiresInSeconds: fields.daysPerMove ? FORTNIGHT_SECONDS : undefined,
});

/** @param {{type: import('hakem').GameType, party: number, close: () => void}} props */
export function NewGame({ type, party, close }) {
  const board = boardOf(type.id);
  const [opponent, setOpponent] = useState('human');
  const [players, setPlayers] = useState(party);
  const opponents = [
    ['human', t('A person')],
    type.bot && ['bot', t('A bot')],
    type.solo && ['none', t('Nobody')],
  ].filter(Boolean);
  /** @param {import('../../ui/forms.js').Fields} fields */
  const create = async (fields) =>
    startGame({
      ...roomFrom(type, fields),
      visibility: fields.private ? 'private' : 'public',
      opponent,
      botLevel: fields.botLevel,
      maxPlayers: opponent === 'none' ? undefined : players,
    });
  return html`<${Dialog} title=${board.name()} close=${close}>
    <${Form} label=${opponent === 'human' ? t('Open the room') : t('Start')} submit=${create} cancel=${close}>
      ${
        opponents.length > 1 &&
        html`<${Choice}
          label=${t('Opponent')}
          name="opponent"
          choices=${opponents}
          initial="human"
          onChange=${setOpponent}
        />`
      }
      ${
        opponent !== 'none' &&
        html`<${PartySize}
          type=${type}
          value=${players}
          change=${setPlayers}
          hint=${opponent === 'human' && players > 2 ? t('At most. You can add bots, or start with fewer.') : undefined}
        />`
      }
      ${
        opponent === 'bot' &&
        html`<${Choice} label=${t('Bot strength')} name="botLevel" choices=${botLevels()} initial="medium" />`
      }
      <${board.Options} type=${type} players=${opponent === 'none' ? 1 : players} />
      <${Toggle} name="private" label=${t('Private')} hint=${t('Only people with the link can join or watch.')} />
    <//>
  <//>`;
}
