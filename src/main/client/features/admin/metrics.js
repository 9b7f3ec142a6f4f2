import { useRef } from 'preact/hooks';
import { useEvery, useLoad } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { loaded } from '../../ui/states.js';
import { Plot } from './plot.js';

const EVERY_MS = 2000;
const SPAN = 60;

/** @param {any} sample */
const refused = ({ commands }) =>
  Object.entries(commands).reduce((sum, [outcome, total]) => sum + (outcome === 'ok' ? 0 : total), 0);

/** @param {any[]} samples oldest first */
function Plots(samples) {
  /** @type {(read: (sample: any) => number | null, name?: string) => {name?: string, values: number[]}} */
  const level = (read, name) => ({ name, values: samples.map((sample) => read(sample) ?? 0) });
  /** A running total as a rate. It falls when a node restarts, which is no negative rate. @type {typeof level} */
  const rate = (read, name) => ({
    name,
    values: samples.slice(1).map((sample, i) => {
      const seconds = (Date.parse(sample.at) - Date.parse(samples[i].at)) / 1000;
      return seconds > 0 ? Math.max(0, (read(sample) ?? 0) - (read(samples[i]) ?? 0)) / seconds : 0;
    }),
  });
  const perSecond = t('/s');
  /** @type {[string, string, ...ReturnType<typeof level>[]][]} */
  const plots = [
    [t('Games'), '', level((s) => s.games.active, t('live')), level((s) => s.games.waiting, t('waiting'))],
    [t('Moves'), perSecond, rate((s) => s.moves)],
    [t('Commands'), perSecond, rate((s) => s.commands.ok, t('accepted')), rate(refused, t('refused'))],
    [t('Move latency'), 'ms', level((s) => s.moveLatencyMs.p50, 'p50'), level((s) => s.moveLatencyMs.p99, 'p99')],
    [t('Writer'), '', level((s) => s.batchSize, t('a batch')), level((s) => s.queueDepth, t('queued'))],
    [t('Sockets'), '', level((s) => s.sockets, t('open')), level((s) => s.droppedReaders, t('dropped as slow'))],
    [t('Oldest unsettled game'), t('s [seconds]'), level((s) => s.oldestFinishingSeconds)],
    [t('Webhook backlog'), '', level((s) => s.webhookBacklog)],
  ];
  return html`<div class="plots">
      ${plots.map(([title, unit, ...lines]) => html`<${Plot} title=${title} unit=${unit} lines=${lines}  />`)}
    </div>
    <p class="aside">${t('Since this page opened, up to two minutes, from the node that answers it.')}</p>`;
}

export function Metrics() {
  const history = useRef(/** @type {any[]} */ ([]));
  const samples = useLoad(async () => {
    const sample = await hakem.admin.metrics();
    return (history.current = [...history.current, sample].slice(-SPAN));
  }, []);
  useEvery(samples.reload, EVERY_MS);
  return loaded(samples, Plots);
}
