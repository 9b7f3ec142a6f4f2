import { useAction } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { Icon } from '../../ui/icon.js';

/** @param {{game: import('hakem').Game, seated: boolean, update: (game: import('hakem').Game) => void}} props */
export function StalledNotice({ game, seated, update }) {
  const { run, busy } = useAction();
  const end = () => run(() => hakem.cancel(game.id).then(update));
  return html`<div class="board-failed" role="alert">
    <${Icon} name="warning" />
    <p>${t('This game’s rules have failed. It waits up to a day for a fix, and then goes on.')}</p>
    ${seated && html`<button class="button small" disabled=${busy} onClick=${end}>${t('End it with no result')}</button>`}
  </div>`;
}
