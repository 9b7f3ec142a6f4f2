import { useAction, useEvery, useList, useLoad, useTitle } from '../../../core/hooks.js';
import { html } from '../../../core/html.js';
import { t } from '../../../core/language.js';
import { go, parameter } from '../../../core/router.js';
import { ensurePlayer, hakem, me } from '../../../core/session.js';
import { CopyField } from '../../../ui/copy-field.js';
import { Icon } from '../../../ui/icon.js';
import { NameField } from '../../../ui/name-field.js';
import { PlayerLink } from '../../../ui/people.js';
import { loaded } from '../../../ui/states.js';
import { Solves } from './solves.js';
import { dailyTitle, dayInWords, resultToShare, solveInWords, streakInWords } from './words.js';

/** @typedef {import('./words.js').Day} Day */

const DAY_MS = 86_400_000;

/** @param {string} date */
const dayBefore = (date) => new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);

function Begin() {
  const { run, busy } = useAction();
  const begin = async () => (await ensurePlayer()) && go(`/games/${(await hakem.playDaily()).id}`);
  return html`<p>${t('One attempt, with no hint or undo. Your time starts when you see the board.')}</p>
    <${NameField} />
    <button class="button primary" aria-busy=${busy} onClick=${() => run(begin)}><${Icon} name="play" />${t('Play today’s puzzle')}</button>`;
}

/** @param {{day: Day, past: boolean}} props */
function Attempt({ day, past }) {
  switch (day.attempt?.status) {
    case undefined:
      return past ? null : html`<${Begin} />`;
    case 'playing':
      return html`<a class="button primary" href="/games/${day.gameId}">${t('Back to your attempt')}</a>`;
    case 'unsolved':
      return html`<p>${t('You didn’t solve this one. There is a new puzzle every day.')}</p>`;
    case 'too_quick':
      return html`<p>${t('Your solve was too quick for a person, so it is left off the table.')}</p>`;
    default:
      return html`<p>${t('Solved [by you]')}: <b>${solveInWords(day)}</b></p>
        ${!past && html`<${CopyField} label=${t('Your result, to share')} value=${resultToShare(day)} copied=${t('Result copied')} />`}`;
  }
}

/** @param {{date: string}} props */
function Table({ date }) {
  const list = useList((page) => hakem.daily({ ...page, on: date }), [date]);
  /** @param {Day['items']} rows */
  const show = (rows) => html`<${Solves} rows=${rows} viewerId=${me.get()?.id} Who=${PlayerLink} />`;
  return loaded(list, show, t('Nobody has solved it.'));
}

export function DailyPage() {
  useTitle(dailyTitle());
  const on = parameter('on') ?? undefined;
  const loading = useLoad(() => hakem.daily({ on, limit: 1 }), [on, me.get()?.id]);
  // The page may be open over midnight, or have come before its game was settled.
  useEvery(loading.reload, loading.value?.attempt?.status === 'playing' ? 2000 : 60_000);
  /** @param {Day} day */
  const show = (day) =>
    html`<section class="card daily">
        <h2>${dayInWords(day.date)}</h2>
        <p>${[t('Par {par}', { par: day.par }), day.streak > 0 && streakInWords(day.streak)].filter(Boolean).join(' · ')}</p>
        <${Attempt} day=${day} past=${Boolean(on)} />
        <div class="buttons">
          ${day.best && html`<a class="button primary" href="/games/${day.best.id}/replay?invite=${day.best.invite}">${t('Watch the best solution')}</a>`}
          <a class="button small" href="/daily?on=${dayBefore(day.date)}">${on ? t('The day before') : t('Yesterday')}</a>
          ${on && html`<a class="button small" href="/daily">${t('Today')}</a>`}
        </div>
      </section>
      <div class="card"><${Table} key="${day.date} ${day.attempt?.status}" date=${day.date} /></div>`;
  return html`<div class="narrow">
    <div class="page-top">
      <h1>${dailyTitle()}</h1>
      <p>${t('The same Number Sort for everyone, harder as the week goes on. Fewest moves wins, then time.')}</p>
    </div>
    ${loaded(loading, show)}
  </div>`;
}
