import { useEvery, useLoad } from '../../../core/hooks.js';
import { html } from '../../../core/html.js';
import { audienceClient } from '../../../features/screen/parts.js';
import { Solves } from './solves.js';
import { dailyTitle } from './words.js';

const ROWS = 8;

/** Today's first few, once there are any. */
export function DailyPane() {
  const day = useLoad(() => audienceClient.daily({ limit: ROWS }), []);
  useEvery(day.reload, 5000);
  const rows = day.value?.items ?? [];
  return (
    rows.length > 0 &&
    html`<section class="daily-pane">
      <h2>${dailyTitle()}</h2>
      <${Solves} rows=${rows} />
    </section>`
  );
}
