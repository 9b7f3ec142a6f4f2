import { useLayoutEffect, useState } from 'preact/hooks';
import { useTitle } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { dateTime, t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { Icon } from '../../ui/icon.js';
import { DeadEnd, Empty, Failure, Spinner } from '../../ui/states.js';
import { InviteLink, publicLink, QrCode } from '../play/invite.js';
import { Bracket, Matches, Person, Podium, Table } from './boards.js';
import { Entry } from './entry.js';
import { invited, useNextGame, useTournament } from './follow.js';
import { Organiser } from './organiser.js';
import { currentMatches, describe, needsEntrants, roundName, stageName } from './words.js';

/** @typedef {import('hakem').Tournament} Tournament */

/** With more entrants than this, the whole tournament at each result is too much for a player's phone. */
const SMALL = 32;

/** @param {Tournament} tournament */
export const joinLink = ({ id, invite }) => publicLink(invited(`/tournaments/${id}`, invite));

/** @param {{error: Error & {code?: string}}} props */
export function MissingTournament({ error }) {
  if (error.code !== 'not_found') return html`<${Failure} error=${error} retry=${() => location.reload()} />`;
  return html`<${DeadEnd} title=${t('No tournament here', 'Burada bir turnuva yok')}>${t('It may be private, or the link may be incomplete.', 'Turnuva özel ya da bağlantı eksik olabilir.')}<//>`;
}

/** @param {{tournament: Tournament}} props */
function Gathering({ tournament }) {
  const { entrants, entrantCount, maxEntrants } = tournament;
  const link = joinLink(tournament);
  return html`<section class="room group card">
    <div class="room-words">
      <h2>${t(`${entrantCount} of ${maxEntrants} ${entrantCount === 1 ? 'is' : 'are'} here`, `${maxEntrants} yerin ${entrantCount} tanesi doldu`)}</h2>
      ${entrants.length === 0 && html`<${Empty}>${t('Nobody has joined yet.', 'Henüz katılan yok.')}<//>`}
      <ul class="room-seats">${entrants.map(({ player }) => html`<li class="taken" key=${player.id}><${Person} player=${player} /></li>`)}</ul>
    </div>
    <div class="felt room-picture"><${QrCode} link=${link} /><${InviteLink} link=${link} /></div>
  </section>`;
}

/** @param {{tournament: Tournament}} props */
function Progress({ tournament }) {
  const { id, format, status, round, rounds, entrants, matches, invite } = tournament;
  const me = hakem.player?.id;
  // A bracket of over 16 is too tall to read, so its early rounds are lists.
  const from = format === 'knockout' ? Math.max(1, (rounds ?? 1) - 3) : Infinity;
  const earlier = [...new Set(matches.map((match) => match.round))].filter(
    (each) => each < Math.min(from, status === 'active' ? round : Infinity),
  );
  return html`
    ${status === 'active' && round < from && html`<section class="card"><h2>${roundName(tournament, round)}</h2><${Matches} tournament=${tournament} matches=${currentMatches(tournament)} me=${me} /></section>`}
    ${round >= from && html`<section class="card"><${Bracket} tournament=${tournament} from=${from} me=${me} /></section>`}
    ${(format !== 'knockout' || status !== 'active') && html`<section class="card"><h2>${t('Standings', 'Puan durumu')}</h2><${Table} tournament=${tournament} entrants=${entrants} me=${me} /></section>`}
    ${earlier.reverse().map(
      (each) => html`<details class="card" key=${each}>
      <summary>${roundName(tournament, each)}</summary>
      <${Matches} tournament=${tournament} matches=${matches.filter((match) => match.round === each)} me=${me} />
    </details>`,
    )}
    <div class="buttons">
      <a class="button small" download="${tournament.name}.csv" href=${invited(`/api/tournaments/${id}/export`, invite)}><${Icon} name="download" />${t('Results as CSV', 'Sonuçlar (CSV)')}</a>
    </div>`;
}

/** An entrant's own matches, the latest first, and the top of the table. @param {{tournament: Tournament}} props */
function OwnProgress({ tournament }) {
  const me = hakem.player?.id;
  return html`<section class="card"><h2>${t('Your matches', 'Maçlarınız')}</h2><${Matches} tournament=${tournament} matches=${[...tournament.matches].reverse()} me=${me} /></section>
    <section class="card"><h2>${t('Standings', 'Puan durumu')}</h2><${Table} tournament=${tournament} entrants=${tournament.entrants} me=${me} /></section>`;
}

/** @param {Tournament} tournament */
const isRunByMe = ({ organiser }) => hakem.player?.role === 'admin' || hakem.player?.id === organiser.id;

/** Whether the viewer plays, or may yet, among too many to follow them all. @param {Tournament} tournament */
const isCrowdedFor = (tournament) =>
  tournament.entrantCount > SMALL &&
  !isRunByMe(tournament) &&
  (tournament.status === 'waiting' || tournament.entrants.some(({ player }) => player.id === hakem.player?.id));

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
        <p>${describe(tournament)} · ${stageName(tournament)}${status === 'waiting' && startsAt && ` · ${dateTime(startsAt)}`}</p>
        ${needsEntrants(tournament) && html`<p>${needsEntrants(tournament)}</p>`}
      </div>
      <${Entry} tournament=${tournament} />
      ${status === 'finished' && html`<${Podium} tournament=${tournament} />`}
    </section>
    ${isRunByMe(tournament) && !tournament.finishedAt && html`<${Organiser} tournament=${tournament} />`}
    ${status === 'waiting' && html`<${Gathering} tournament=${tournament} />`}
    ${tournament.round > 0 && html`<${partial ? OwnProgress : Progress} tournament=${tournament} />`}
    ${partial && html`<div class="buttons"><button class="button" aria-busy=${showsAll} onClick=${() => showAll(true)}>${t(`Show all ${entrantCount}`, `${entrantCount} kişinin hepsini göster`)}</button></div>`}
  </div>`;
}
