import { useLoad } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { dateTime, t } from '../../core/language.js';
import { hakem, me } from '../../core/session.js';
import { nameOf, PlayerLink } from '../../ui/people.js';
import { reasonNames } from '../../ui/report.js';
import { loaded } from '../../ui/states.js';
import { boardOf } from '../boards/boards.js';
import { Said, WatcherMark } from '../chat/words.js';
import { summaryOf } from '../play/heading.js';
import { RatingChanges, useRatings } from '../play/rating.js';
import { loadReplay, Replay } from '../play/replay.js';
import { ending, playersOf, verdict } from '../play/words.js';
import { annul, ban, NoteField, rename, useMeasures } from './measures.js';
import { MoveTimes } from './move-times.js';
import { findings } from './slots.js';

/** @typedef {import('hakem').PlayerReport} PlayerReport */

/** @param {{report: PlayerReport}} props */
export function StatusBadge({ report: { resolution } }) {
  const closed = {
    dismissed: t('Dismissed'),
    renamed: t('Renamed'),
    banned: t('Banned [measure]'),
    annulled: t('Annulled [measure]'),
  };
  return html`<span class=${resolution ? 'badge' : 'badge go'}>${resolution ? closed[resolution] : t('Open [state]')}</span>`;
}

/** @param {PlayerReport} report @returns {import('./measures.js').Measure} */
const dismiss = (report) => ({
  label: t('Dismiss [a report]'),
  target: nameOf(report.player),
  warning: t('The report is closed, and nothing happens to the player.'),
  fields: html`<${NoteField} />`,
  run: ({ note }) => hakem.admin.dismissReport(report.id, note || undefined),
});

/** @param {{gameId: string, playerId: string}} props */
function Evidence({ gameId, playerId }) {
  return loaded(
    useLoad(() => loadReplay(gameId), [gameId]),
    (log) =>
      log.game.startedAt && html`<${MoveTimes} ...${log} playerId=${playerId} /><${Replay} ...${log} embedded />`,
  );
}

/** The chat around the reported message, which is marked. @param {{report: PlayerReport}} props */
const Context = ({ report }) =>
  html`<h3>${t('What was said')}</h3>
    <ol class="filings report-chat">
      ${report.chat.map(
        (message) => html`<li aria-current=${message.id === report.messageId}>
          <${PlayerLink} player=${message.player} /><${WatcherMark} message=${message} /> <small>${dateTime(message.at)}</small>
          <p><${Said} message=${message} /></p>
        </li>`,
      )}
    </ol>`;

/** One report, with what there is to judge it by. It stays on show once closed, for a second measure. @param {{id: string}} props */
export function Report({ id }) {
  const loading = useLoad(() => hakem.admin.report(id), [id]);
  const ratings = useRatings(loading.value?.game ?? null);
  const measures = useMeasures(() => {
    loading.reload();
    ratings.reload();
  });
  /** @param {PlayerReport} report */
  function show(report) {
    const { player, game, reason, finding, filings, reportedName } = report;
    const sameName = reportedName === player.name;
    // Nobody else can have the built-in admin's name.
    const ordinary = player.name !== null && player.name !== 'admin';
    const unlisted = report.reporters - filings.length;
    return html`<section class="card report-card">
        <div class="report-top">
          <h2>${reasonNames()[reason]}: <${PlayerLink} player=${player} /></h2>
          <${StatusBadge} report=${report} />
          ${report.banned && report.resolution !== 'banned' && html`<span class="badge lost">${t('Banned')}</span>`}
        </div>
        ${reportedName && !sameName && html`<p>${t('The name was')}: <bdi>${reportedName}</bdi></p>`}
        ${
          game &&
          html`<div>
            <p><a href="/games/${game.id}"><bdi>${playersOf(game)}</bdi></a></p>
            <small>${[boardOf(game.gameType).name(), summaryOf(game), game.result && verdict(game, null), game.result && ending(game)].filter(Boolean).join(' · ')}</small>
            ${ratings.value && html`<${RatingChanges} game=${game} ratings=${ratings.value} />`}
          </div>`
        }
        <ul class="filings">
          ${finding && html`<li><b>${t('The server')}</b><p>${findings.all().map((inWords) => inWords(finding))}</p></li>`}
          ${filings.map(({ by, note, at }) => html`<li><${PlayerLink} player=${by} /> <small>${dateTime(at)}</small>${note && html`<p><bdi>${note}</bdi></p>`}</li>`)}
          ${unlisted > 0 && html`<li>${t('And {n} more', { n: unlisted })}</li>`}
        </ul>
        ${report.chat.length > 0 && html`<${Context} report=${report} />`}
        <div class="buttons">
          ${measures.buttons([
            !report.resolution && dismiss(report),
            ordinary && rename(player, { abusive: sameName }),
            game && ratings.value?.annulled === false && annul(game),
            ordinary && !report.banned && player.id !== me.get()?.id && ban(player, { cheated: reason === 'cheating' }),
          ])}
          <a class="button small" href="/admin/games?player=${player.id}">${t('Their games')}</a>
          <a class="button small" href="/admin/reports">${t('Back to the queue')}</a>
        </div>
      </section>
      ${game && html`<${Evidence} gameId=${game.id} playerId=${player.id} />`}`;
  }
  return html`<div class="report-page">${loaded(loading, show)}${measures.dialog}</div>`;
}
