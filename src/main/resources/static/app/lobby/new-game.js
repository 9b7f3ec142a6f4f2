import { useState } from 'preact/hooks';
import { boardOf } from '../boards/boards.js';
import { html } from '../html.js';
import { t } from '../language.js';
import { Dialog } from '../parts/dialog.js';
import { Choice, Form, Toggle } from '../parts/forms.js';
import { go } from '../router.js';
import { ensurePlayer, hakem, venue } from '../session.js';

/** @param {object} request @param {{replace?: boolean}} [how] */
export async function startGame(request, how) {
  if (await ensurePlayer()) go(`/games/${(await hakem.createGame({ lobby: venue.get(), ...request })).id}`, how);
}

/** @param {{type: import('../../hakem.js').GameType, close: () => void}} props */
export function NewGame({ type, close }) {
  const board = boardOf(type.id);
  const [opponent, setOpponent] = useState('human');
  const opponents = [
    ['human', t('A person', 'Bir kişi')],
    type.bot && ['bot', t('A bot', 'Bot')],
    type.solo && ['none', t('Nobody', 'Tek başıma')],
  ].filter(Boolean);
  const levels = [
    ['easy', t('Gentle', 'Acemi')],
    ['medium', t('Fair', 'Kalfa')],
    ['hard', t('Fierce', 'Usta')],
  ];
  /** @param {import('../parts/forms.js').Fields} fields */
  const create = async (fields) =>
    startGame({
      gameType: type.id,
      options: board.options(fields),
      visibility: fields.private ? 'private' : 'public',
      opponent,
      botLevel: fields.botLevel,
    });
  return html`<${Dialog} title=${board.name()} close=${close}>
    <${Form}
      label=${opponent === 'human' ? t('Open the room', 'Odayı aç') : t('Start', 'Başla')}
      submit=${create}
      cancel=${close}
    >
      ${
        opponents.length > 1 &&
        html`<${Choice}
          label=${t('Opponent', 'Rakip')}
          name="opponent"
          choices=${opponents}
          initial="human"
          onChange=${setOpponent}
        />`
      }
      ${
        opponent === 'bot' &&
        html`<${Choice} label=${t('Bot strength', 'Botun gücü')} name="botLevel" choices=${levels} initial="medium" />`
      }
      <${board.Options} type=${type} />
      <${Toggle}
        name="private"
        label=${t('Private', 'Özel')}
        hint=${t('Only people with the link can join or watch.', 'Yalnızca bağlantısı olanlar katılır ya da izler.')}
      />
    <//>
  <//>`;
}
