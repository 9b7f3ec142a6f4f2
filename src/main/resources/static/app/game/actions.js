import { useState } from 'preact/hooks';
import { useAction } from '../hooks.js';
import { html } from '../html.js';
import { t } from '../language.js';
import { Confirm } from '../parts/dialog.js';
import { Icon } from '../parts/icon.js';
import { nameOf } from '../parts/people.js';
import { hakem } from '../session.js';
import { isSolo, opposite } from './seats.js';

/** @typedef {{game: import('../../hakem.js').Game, update: (game: import('../../hakem.js').Game) => void}} Props */

/** @param {Props} props */
export function Actions({ game, update }) {
  const [resigning, setResigning] = useState(false);
  const { run } = useAction();
  const solo = isSolo(game);
  const resign = solo ? t('Give up', 'Pes et') : t('Resign', 'Terk et');
  return html`<div class="buttons">
    ${
      !solo &&
      html`<button
        class="button small"
        disabled=${Boolean(game.drawOffer)}
        onClick=${() => run(() => hakem.draw(game.id, 'offer').then(update))}
      >
        <${Icon} name="equal" />${t('Offer a draw', 'Beraberlik öner')}
      </button>`
    }
    <button class="button small" onClick=${() => setResigning(true)}><${Icon} name="flag" />${resign}</button>
    ${
      resigning &&
      html`<${Confirm}
        title=${solo ? t('Give up?', 'Pes ediyor musunuz?') : t('Resign?', 'Terk ediyor musunuz?')}
        label=${resign}
        action=${() => hakem.resign(game.id).then(update)}
        close=${() => setResigning(false)}
      >
        <p>
          ${
            solo
              ? t('The level stays unsolved.', 'Bölüm çözülmemiş kalır.')
              : t('Your opponent wins the game.', 'Oyunu rakibiniz kazanır.')
          }
        </p>
      <//>`
    }
  </div>`;
}

/** @param {Props & {seat: import('../../hakem.js').Seat}} props */
export function DrawOffer({ game, seat, update }) {
  const { run } = useAction();
  const answer = (/** @type {'accept' | 'reject' | 'cancel'} */ action) => () =>
    run(() => hakem.draw(game.id, action).then(update));
  if (game.drawOffer === seat) {
    return html`<div class="offer">
      <span>${t('You offered a draw.', 'Beraberlik önerdiniz.')}</span>
      <button class="button small" onClick=${answer('cancel')}>${t('Withdraw', 'Geri çek')}</button>
    </div>`;
  }
  return html`<div class="offer">
    <span><bdi>${nameOf(game.seats[opposite(seat)])}</bdi> ${t('offers a draw.', 'beraberlik öneriyor.')}</span>
    <div class="buttons">
      <button class="button small primary" onClick=${answer('accept')}>${t('Accept', 'Kabul et')}</button>
      <button class="button small" onClick=${answer('reject')}>${t('Decline', 'Reddet')}</button>
    </div>
  </div>`;
}
