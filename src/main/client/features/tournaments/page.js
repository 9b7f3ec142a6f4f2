import { useLayoutEffect, useState } from 'preact/hooks';
import { useTitle } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { dateTime, number, t } from '../../core/language.js';
import { invited } from '../../core/router.js';
import { hakem } from '../../core/session.js';
import { Icon } from '../../ui/icon.js';
import { Person } from '../../ui/people.js';
import { DeadEnd, Empty, Failure, Spinner } from '../../ui/states.js';
import { InviteLink, publicLink, QrCode } from '../play/invite.js';
import { Bracket, Matches, Podium, Stage, Table } from './boards.js';
import { Entry } from './entry.js';
import { myEntry, useNextGame, useTournament } from './follow.js';
import { Organiser } from './organiser.js';
import {
  currentMatches,
  describe,
  matchName,
  needsEntrants,
  rollOf,
  roundName,
  takesEntrants,
  whyEndedEarly,
} from './words.js';

/** @typedef {import('hakem').Tournament} Tournament */

/** With more entrants than this, the whole tournament at each result is too much for a player's phone. */
const SMALL = 32;

/** How many of an arena's finished games are listed. */
const LATEST = 60;

/** @param {Tournament} tournament */
export const joinLink = ({ id, invite }) => publicLink(invited(`/tournaments/${id}`, invite));

/** @param {{error: Error & {code?: string}}} props */
export function MissingTournament({ error }) {
  if (error.code !== 'not_found') return html`<${Failure} error=${error} retry=${() => location.reload()} />`;
  return html`<${DeadEnd} title=${t('No tournament here')}>${t('It may be private, or the link may be incomplete. [tournament]')}<//>`;
}

/** @param {{tournament: Tournament}} props */
function Gathering({ tournament }) {
  const { entrants, entrantCount, maxEntrants } = tournament;
  const link = joinLink(tournament);
  return html`<section class="room group card">
    <div class="room-words">
      <h2>${t('{n} of {all} {n|one:is|are} here', { n: entrantCount, all: maxEntrants })}</h2>
      ${entrants.length === 0 && html`<${Empty}>${t('Nobody has joined yet.')}<//>`}
      <ul class="room-seats">${entrants.map(({ player }) => html`<li class="taken" key=${player.id}><${Person} player=${player} /></li>`)}</ul>
    </div>
    <div class="felt room-picture"><${QrCode} link=${link} /><${InviteLink} link=${link} /></div>
  </section>`;
}

/** What the organiser said of their corrections. @param {{tournament: Tournament}} props */
function Notes({ tournament }) {
  const roll = rollOf(tournament);
  const noted = tournament.matches.filter(({ note }) => note);
  return (
    noted.length > 0 &&
    html`<section class="card corrections"><h2>${t('Corrections')}</h2>${noted.map((match) => html`<p><b><bdi>${matchName(match, roll)}</bdi></b>: <bdi>${match.note}</bdi></p>`)}</section>`
  );
}

/** A spreadsheet's language need not be the page's, so the other one's file is offered too. @param {{tournament: Tournament}} props */
function Downloads({ tournament: { id, invite } }) {
  const decimalComma = number(0.5).includes(',');
  const [own, other] = decimalComma ? ['semicolon', 'comma'] : ['comma', 'semicolon'];
  /** @param {string} separator */
  const file = (separator) =>
    `/api/tournaments/${id}/export?${new URLSearchParams({ separator, ...(invite && { invite }) })}`;
  return html`<div class="buttons">
    <a class="button small" download href=${file(own)}><${Icon} name="download" />${t('Results as CSV')}</a>
    <a class="button small" download href=${file(other)}>${decimalComma ? t('For an English spreadsheet') : t('For a Turkish spreadsheet')}</a>
  </div>`;
}

/** @param {{tournament: Tournament}} props */
function Progress({ tournament }) {
  const { format, status, round, rounds, entrants, matches } = tournament;
  const me = hakem.player?.id;
  // A bracket of over 16 is too tall to read, so its early rounds are lists.
  const from = format === 'knockout' ? Math.max(1, (rounds ?? 1) - 3) : Infinity;
  const arena = format === 'arena';
  const earlier = [...new Set(matches.map((match) => match.round))].filter(
    (each) => !arena && each < Math.min(from, status === 'active' ? round : Infinity),
  );
  const latest = arena
    ? matches
        .filter(({ done }) => done)
        .slice(-LATEST)
        .reverse()
    : [];
  const current = currentMatches(tournament);
  return html`
    ${status === 'active' && round < from && current.length > 0 && html`<section class="card"><h2>${roundName(tournament, round)}</h2><${Matches} tournament=${tournament} matches=${current} me=${me} /></section>`}
    ${round >= from && html`<section class="card"><${Bracket} tournament=${tournament} from=${from} me=${me} /></section>`}
    ${(format !== 'knockout' || status !== 'active') && html`<section class="card"><h2>${t('Standings [tournament]')}</h2><${Table} tournament=${tournament} entrants=${entrants} me=${me} /></section>`}
    ${earlier.reverse().map(
      (each) => html`<details class="card" key=${each}>
      <summary>${roundName(tournament, each)}</summary>
      <${Matches} tournament=${tournament} matches=${matches.filter((match) => match.round === each)} me=${me} />
    </details>`,
    )}
    ${latest.length > 0 && html`<details class="card"><summary>${t('Latest games')}</summary><${Matches} tournament=${tournament} matches=${latest} me=${me} /></details>`}
    <${Notes} tournament=${tournament} />
    <${Downloads} tournament=${tournament} />`;
}

/** An entrant's own matches, the latest first, and the top of the table. @param {{tournament: Tournament}} props */
function OwnProgress({ tournament }) {
  const me = hakem.player?.id;
  const own = tournament.matches.slice(-LATEST).reverse();
  return html`${own.length > 0 && html`<section class="card"><h2>${t('Your matches')}</h2><${Matches} tournament=${tournament} matches=${own} me=${me} /></section>`}
    <section class="card"><h2>${t('Standings [tournament]')}</h2><${Table} tournament=${tournament} entrants=${tournament.entrants} me=${me} /></section>
    <${Notes} tournament=${tournament} />`;
}

/** @param {Tournament} tournament */
const isRunByMe = ({ organiser }) => hakem.player?.role === 'admin' || hakem.player?.id === organiser.id;

/** Whether the viewer plays, or may yet, among too many to follow them all. @param {Tournament} tournament */
const isCrowdedFor = (tournament) =>
  tournament.entrantCount > SMALL &&
  !isRunByMe(tournament) &&
  (takesEntrants(tournament, hakem.now()) || Boolean(myEntry(tournament)));

/** @param {{id: string}} props */
export function TournamentPage({ id }) {
  const [view, setView] = useState(/** @type {'whole' | 'mine'} */ ('mine'));
  const [showsAll, showAll] = useState(false);
  const { tournament, error } = useTournament(id, view);
  const whole = tournament !== null && (showsAll || !isCrowdedFor(tournament));
  useLayoutEffect(() => setView(whole ? 'whole' : 'mine'), [whole]);
  useTitle(tournament?.name ?? null);
  useNextGame(tournament, true);
  if (error) return html`<${MissingTournament} error=${error} />`;
  if (!tournament || (whole && !showsAll && tournament.opponents)) return html`<${Spinner} />`;
  const { status, startsAt, entrantCount } = tournament;
  const partial = Boolean(tournament.opponents);
  return html`<div class="narrow tournament" data-status=${status} data-round=${tournament.round}>
    <section class="felt">
      <div>
        <h1><bdi>${tournament.name}</bdi></h1>
        <p>${describe(tournament)} · <${Stage} tournament=${tournament} />${status === 'waiting' && startsAt && ` · ${dateTime(startsAt)}`}</p>
        ${needsEntrants(tournament) && html`<p>${needsEntrants(tournament)}</p>`}
        ${tournament.endReason && html`<p>${whyEndedEarly(tournament)}</p>`}
      </div>
      <${Entry} tournament=${tournament} />
      ${status === 'finished' && html`<${Podium} tournament=${tournament} />`}
    </section>
    ${isRunByMe(tournament) && html`<${Organiser} tournament=${tournament} />`}
    ${status === 'waiting' && html`<${Gathering} tournament=${tournament} />`}
    ${tournament.round > 0 && html`<${partial ? OwnProgress : Progress} tournament=${tournament} />`}
    ${partial && html`<div class="buttons"><button class="button" aria-busy=${showsAll} onClick=${() => showAll(true)}>${t('Show all {n}', { n: entrantCount })}</button></div>`}
  </div>`;
}
