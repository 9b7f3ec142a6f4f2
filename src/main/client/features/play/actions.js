import { useState } from 'preact/hooks';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { Confirm } from '../../ui/dialog.js';
import { Icon } from '../../ui/icon.js';
import { isGroup, isSolo } from '../boards/seats.js';
import { DrawButton } from './draw.js';

/** @param {import('hakem').Game} game */
function costOfResigning(game) {
  if (isSolo(game)) return t('The level stays unsolved.');
  if (!isGroup(game)) return t('Your opponent wins the game.');
  return game.teams
    ? t('Your team plays on without you, and you share its result.')
    : t('The others play on, and you rank below all who stay.');
}

/** @param {Parameters<typeof DrawButton>[0]} props */
export function Actions(props) {
  const { game, update } = props;
  const [resigning, setResigning] = useState(false);
  const solo = isSolo(game);
  const resign = solo ? t('Give up') : t('Resign');
  return html`<div class="buttons">
    ${!solo && !isGroup(game) && html`<${DrawButton} ...${props} />`}
    <button class="button small" onClick=${() => setResigning(true)}><${Icon} name="flag" />${resign}</button>
    ${
      resigning &&
      html`<${Confirm}
        title=${solo ? t('Give up?') : t('Resign?')}
        label=${resign}
        action=${() => hakem.resign(game.id).then(update)}
        close=${() => setResigning(false)}
      >
        <p>${costOfResigning(game)}</p>
      <//>`
    }
  </div>`;
}
