import { useNow } from '../core/hooks.js';
import { classes, html } from '../core/html.js';
import { clockTime, t } from '../core/language.js';
import { Icon } from './icon.js';

/**
 * Counts down to `until` on the server's clock, or stands at `ms`.
 * @param {{until?: number | null, ms?: number, label?: string}} props
 */
export function Clock({ until, ms = 0, label = t('Time left') }) {
  const now = useNow(until ? 200 : null);
  const left = until ? until - now : ms;
  const look = classes('clock', Boolean(until) && 'running', Boolean(until) && left < 10_000 && 'urgent');
  return html`<span class=${look} role="timer" aria-label=${label}><${Icon} name="clock" />${clockTime(left)}</span>`;
}
