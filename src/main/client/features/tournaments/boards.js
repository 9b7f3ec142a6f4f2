import { useLayoutEffect, useRef } from 'preact/hooks';
import { useNow } from '../../core/hooks.js';
import { classes, html } from '../../core/html.js';
import { clockTime, ordinal, t } from '../../core/language.js';
import { invited } from '../../core/router.js';
import { Avatar, Name, Person } from '../../ui/people.js';
import { howDecided, points, rollOf, roundName, stageName } from './words.js';

/** @typedef {import('hakem').Tournament} Tournament */
/** @typedef {import('hakem').Match} Match */

/** How far it has got: in an arena, the time that is left. @param {{tournament: import('hakem').TournamentSummary}} props */
export function Stage({ tournament }) {
  const ticking = tournament.status === 'active' && tournament.endsAt;
  const left = Date.parse(tournament.endsAt ?? '') - useNow(ticking ? 500 : null);
  if (!ticking) return stageName(tournament);
  return left > 0 ? t('{time} left', { time: clockTime(left) }) : t('Last games');
}

/** Its players and their scores, as a link to the latest game. @param {{tournament: Tournament, match: Match, roll: ReturnType<typeof rollOf>, me?: string}} props */
function MatchCard({ tournament, match, roll, me }) {
  const { players, done, drawn, score } = match;
  const gameId = match.gameIds.at(-1);
  const shown = done ? score.some(Boolean) : players.length === 2 && match.gameIds.length > 1;
  const winners = match.winner ? (match.places?.[0] ?? [match.winner]) : [];
  const order = match.places?.flat() ?? players;
  const mark = howDecided(match);
  const look = classes('match', !done && 'open', players.includes(me ?? '') && 'own');
  return html`<${gameId ? 'a' : 'div'} class=${look} href=${gameId && invited(`/games/${gameId}`, tournament.invite)}>
    ${order.map(
      (id) => html`<span class=${classes('side', done && !drawn && (winners.includes(id) ? 'won' : 'lost'))}>
        <${Name} player=${roll(id)} /><b>${shown ? points(score[players.indexOf(id)]) : ''}</b>
      </span>`,
    )}
    ${mark && html`<small class="how">${mark}</small>`}
    ${players.length === 1 && html`<span class="side lost"><i>${t('bye')}</i></span>`}
  <//>`;
}

/** @param {{tournament: Tournament, matches: Match[], me?: string}} props */
export function Matches({ tournament, matches, me }) {
  const roll = rollOf(tournament);
  return html`<div class="matches">${matches.map((match) => html`<${MatchCard} tournament=${tournament} match=${match} roll=${roll} me=${me} />`)}</div>`;
}

/** A knockout from one round to its final. @param {{tournament: Tournament, from: number, me?: string}} props */
export function Bracket({ tournament, from, me }) {
  const roll = rollOf(tournament);
  const last = tournament.rounds ?? from;
  /** @type {(round: number, board: number) => Match | undefined} */
  const at = (round, board) => tournament.matches.find((match) => match.round === round && match.board === board);
  /** @param {number} round @param {number} board */
  function place(round, board) {
    const match = at(round, board);
    if (match) return html`<${MatchCard} tournament=${tournament} match=${match} roll=${roll} me=${me} />`;
    const through = [0, 1].map((side) => at(round - 1, 2 * board + side)?.winner);
    return html`<div class="match ahead">${through.map((id) => html`<span class="side">${id ? html`<${Name} player=${roll(id)} />` : '\u00a0'}</span>`)}</div>`;
  }
  const bracket = useRef(/** @type {HTMLElement | null} */ (null));
  // Where it is wider than the phone, the round in play is the one in view.
  useLayoutEffect(() => {
    const rounds = /** @type {HTMLElement[]} */ ([...(bracket.current?.children ?? [])]);
    bracket.current?.scrollTo((rounds[tournament.round - from]?.offsetLeft ?? 0) - rounds[0].offsetLeft, 0);
  }, [tournament.round]);
  return html`<div class="bracket" ref=${bracket} tabindex="0" role="group" aria-label=${t('Bracket')}>
    ${Array.from({ length: last - from + 1 }, (_, step) => from + step).map(
      (round) => html`<section>
        <h3>${roundName(tournament, round)}</h3>
        ${Array.from({ length: 2 ** (last - round) }, (_, board) => html`<div class="bracket-place">${place(round, board)}</div>`)}
      </section>`,
    )}
  </div>`;
}

/** @param {{tournament: Tournament, entrants: Tournament['entrants'], me?: string}} props */
export function Table({ tournament: { format, status }, entrants, me }) {
  const tiebreak = { knockout: '', swiss: 'Buchholz', round_robin: 'Sonneborn-Berger', arena: t('Wins') }[format];
  return html`<table class="results">
    <thead>
      <tr>
        <th>#</th>
        <th>${t('Player')}</th>
        <th>${t('Points')}</th>
        ${tiebreak && html`<th>${format === 'arena' ? tiebreak : html`<abbr title=${tiebreak}>${t('Tiebreak')}</abbr>`}</th>`}
      </tr>
    </thead>
    <tbody>
      ${entrants.map(
        (
          each,
        ) => html`<tr key=${each.player.id} class=${classes(each.player.id === me && 'is-me', each.withdrawn && (format === 'arena' ? 'resting' : 'withdrawn'))}>
          <td><span class="place-mark" data-rank=${(status === 'active' ? each.points > 0 && !each.disqualified : each.onPodium) ? each.rank : undefined}>${each.rank}</span></td>
          <td><${Person} player=${each.player} />${each.disqualified && html`<small class="why-out">${t('disqualified')}</small>`}</td>
          <td><b>${points(each.points)}</b></td>
          ${tiebreak && html`<td>${points(each.tiebreak)}</td>`}
        </tr>`,
      )}
    </tbody>
  </table>`;
}

/** More names than this don't fit on a step. */
const ON_A_STEP = 3;

/** @param {{tournament: Tournament}} props */
export function Podium({ tournament: { entrants } }) {
  const placed = entrants.filter((each) => each.onPodium);
  const steps = [1, 2, 3].map((rank) => placed.filter((each) => each.rank === rank)).filter((step) => step.length);
  return html`<ol class="podium" aria-label=${t('Podium')}>
    ${steps.map(
      (step) => html`<li class="step" data-rank=${step[0].rank}>
        <span class="faces">${step.slice(0, ON_A_STEP).map(({ player }) => html`<${Avatar} player=${player} />`)}</span>
        ${step.slice(0, ON_A_STEP).map(({ player }) => html`<span class="seat-name"><${Name} player=${player} /></span>`)}
        ${step.length > ON_A_STEP && html`<span>+${step.length - ON_A_STEP}</span>`}
        <span class="plinth"><b>${ordinal(step[0].rank)}</b></span>
      </li>`,
    )}
  </ol>`;
}
