import { useEvery, useLoad } from '../../../core/hooks.js';
import { html } from '../../../core/html.js';
import { clockTime, t } from '../../../core/language.js';
import { audienceClient } from '../../../features/screen/parts.js';
import { Person } from '../../../features/tournaments/boards.js';
import { toldApart } from '../../../ui/people.js';
import { dailyTitle } from './words.js';

const ROWS = 8;

/** Today's first few, once there are any. */
export function DailyPane() {
  const day = useLoad(() => audienceClient.daily({ limit: ROWS }), []);
  useEvery(day.reload, 5000);
  const rows = day.value?.items ?? [];
  const company = rows.map(({ player }) => player);
  return (
    rows.length > 0 &&
    html`<section class="daily-pane">
      <h2>${dailyTitle()}</h2>
      <table class="results">
        <thead><tr><th>#</th><th>${t('Player', 'Oyuncu')}</th><th>${t('Moves', 'Hamle')}</th><th>${t('Time', 'Süre')}</th></tr></thead>
        <tbody>
          ${rows.map(
            ({ rank, player, moves, millis }) => html`<tr key=${player.id}>
              <td><span class="place-mark" data-rank=${rank}>${rank}</span></td>
              <td><${Person} player=${toldApart(player, company)} /></td>
              <td><b>${moves}</b></td><td>${clockTime(millis)}</td>
            </tr>`,
          )}
        </tbody>
      </table>
    </section>`
  );
}
