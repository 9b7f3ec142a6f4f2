import { useEffect } from 'preact/hooks';
import { useEvery, useList, useLoad } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { ago, t } from '../../core/language.js';
import { address, parameter } from '../../core/router.js';
import { hakem } from '../../core/session.js';
import { Select } from '../../ui/forms.js';
import { PlayerLink } from '../../ui/people.js';
import { reasonNames } from '../../ui/report.js';
import { loaded } from '../../ui/states.js';
import { boardOf } from '../boards/boards.js';
import { playersOf } from '../play/words.js';
import { Report, StatusBadge } from './report.js';
import { filter, table } from './table.js';

/** @typedef {import('hakem').PlayerReport} PlayerReport */

const COUNTED = 20;
const REFRESH_MS = 10_000;

/** The tab's name, with how many reports wait. */
export function ReportsLabel() {
  const { value, reload } = useLoad(() => hakem.admin.reports({ limit: COUNTED }), []);
  useEvery(reload, REFRESH_MS);
  useEffect(reload, [address.get().href]);
  const open = value?.items.length ?? 0;
  return html`${t('Reports')}${open > 0 && html` <span class="badge go waiting">${open}${value?.next && '+'}</span>`}`;
}

/** @param {PlayerReport} report */
const senders = ({ finding, reporters }) =>
  [finding && t('The server'), reporters > 0 && t('{n} {n|one:player|players}', { n: reporters })]
    .filter(Boolean)
    .join(' + ');

function Queue() {
  const query = { status: parameter('status'), player: parameter('player') };
  const list = useList((page) => hakem.admin.reports({ ...page, ...query }), Object.values(query));
  useEvery(list.reload, REFRESH_MS);
  /** @param {PlayerReport[]} reports */
  const show = (reports) =>
    table(reports, (report) => report.id, [
      [t('Player'), (report) => html`<${PlayerLink} player=${report.player} />`],
      [
        t('Why'),
        (report) =>
          html`${reasonNames()[report.reason]}${report.resolution && html` <${StatusBadge} report=${report} />`}`,
      ],
      [
        t('Game'),
        ({ game }) => (game ? html`${boardOf(game.gameType).name()}<small><bdi>${playersOf(game)}</bdi></small>` : '–'),
      ],
      [t('From'), (report) => html`${senders(report)}<small>${ago(report.createdAt, hakem.now())}</small>`],
      [t('Actions'), ({ id }) => html`<a class="button small" href="/admin/reports?id=${id}">${t('Review')}</a>`],
    ]);
  const statuses = [
    ['', t('Open [state]')],
    ['closed', t('Closed')],
  ];
  return html`<div class="card">
    <div class="filters"><${Select} label=${t('Status')} choices=${statuses} ...${filter('status')} /></div>
    ${loaded(list, show, query.status ? t('No report has been closed lately.') : t('No report is waiting.'))}
  </div>`;
}

export function Reports() {
  const id = parameter('id');
  return id ? html`<${Report} key=${id} id=${id} />` : html`<${Queue} />`;
}
