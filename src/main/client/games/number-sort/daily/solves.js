import { html } from '../../../core/html.js';
import { clockTime, t } from '../../../core/language.js';
import { Name, Person, toldApart } from '../../../ui/people.js';

/**
 * A day's table, for its page and for the big screen, which has no viewer.
 * @param {{rows: import('./words.js').Day['items'], viewerId?: string, Who?: typeof Name}} props
 */
export function Solves({ rows, viewerId, Who = Name }) {
  const company = rows.map(({ player }) => player);
  return html`<table class="results">
    <thead><tr><th>#</th><th>${t('Player')}</th><th>${t('Moves [how many]')}</th><th>${t('Time')}</th></tr></thead>
    <tbody>
      ${rows.map(
        ({ rank, player, moves, millis }) => html`<tr key=${player.id} class=${player.id === viewerId ? 'is-me' : ''}>
          <td><span class="place-mark" data-rank=${rank}>${rank}</span></td>
          <td><${Person} player=${toldApart(player, company)} Who=${Who} /></td>
          <td><b>${moves}</b></td><td>${clockTime(millis)}</td>
        </tr>`,
      )}
    </tbody>
  </table>`;
}
