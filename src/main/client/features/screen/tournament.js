import { useNow, useTitle } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { listed, t } from '../../core/language.js';
import { Confetti } from '../../ui/confetti.js';
import { nameOf, Person } from '../../ui/people.js';
import { Spinner } from '../../ui/states.js';
import { BigCountdown } from '../play/countdown.js';
import { Bracket, Matches, Podium, Stage, Table } from '../tournaments/boards.js';
import { useTournament } from '../tournaments/follow.js';
import { joinLink, MissingTournament } from '../tournaments/page.js';
import {
  currentMatches,
  describe,
  isResting,
  matchName,
  rollOf,
  takesEntrants,
  whyCancelled,
  whyEndedEarly,
} from '../tournaments/words.js';
import { cardLines, LiveGame } from './live-game.js';
import { audienceClient, Fill, Scan, Screen, useInTurn } from './parts.js';

/** @typedef {{tournament: import('hakem').Tournament}} Props */

// How many of each can be read from across a room.
const NAMES = 64;
const CARD_LINES = 20;
const PAIRING_LINES = 22;
const ROWS = 12;
const NOTED = 3;

/** @param {Props} props */
function Gathering({ tournament }) {
  const names = useInTurn([...tournament.entrants].reverse(), NAMES);
  return html`<${Scan} link=${joinLink(tournament)} />
    <section class="wide">
      ${tournament.startsAt && html`<${BigCountdown} until=${tournament.startsAt} />`}
      <ul class="crowd" data-size=${names.length > 30 ? 'many' : names.length > 10 ? 'some' : 'few'}>
        ${names.map(({ player }) => html`<li key=${player.id}><${Person} player=${player} /></li>`)}
      </ul>
    </section>`;
}

/** @param {Props} props */
function Standings({ tournament }) {
  const { entrants } = tournament;
  const rows = Math.min(ROWS, entrants.length);
  return html`<${Fill} lines=${1.6 * (rows + 1)} across=${19}><${Table} tournament=${tournament} entrants=${useInTurn(entrants, ROWS)} /><//>`;
}

/** @param {Props} props */
function Pairings({ tournament }) {
  const matches = currentMatches(tournament);
  const each = Math.max(2, ...matches.map(({ players }) => players.length)) + 0.75;
  const inAColumn = Math.max(1, Math.floor(PAIRING_LINES / each));
  const columns = matches.length > inAColumn / 2 && matches.length > 1 ? 2 : 1;
  const rows = Math.min(inAColumn, Math.ceil(matches.length / columns));
  return html`<${Fill} lines=${rows * each} across=${12 * columns}>
    <div style=${{ '--columns': columns }}><${Matches} tournament=${tournament} matches=${useInTurn(matches, inAColumn * columns)} /></div>
  <//>`;
}

/** The bracket from the round of 16, or the table. Before a round, who plays whom. @param {Props & {soon: boolean}} props */
function Overview({ tournament, soon }) {
  const { format, round } = tournament;
  const rounds = tournament.rounds ?? round;
  if (format !== 'knockout')
    return html`<${soon && format !== 'arena' ? Pairings : Standings} tournament=${tournament} />`;
  if (rounds - round > 3) return html`<${Pairings} tournament=${tournament} />`;
  const from = Math.max(1, Math.min(round, rounds - 2));
  return html`<${Fill} lines=${2.7 * 2 ** (rounds - from) + 1.2} across=${Math.max(22, 9.5 * (rounds - from + 1))}><${Bracket} tournament=${tournament} from=${from} /><//>`;
}

/** @param {Props & {live: string[]}} props */
function Cards({ tournament, live }) {
  const each = cardLines(tournament.tableSize);
  const fit = Math.max(1, Math.floor(CARD_LINES / each));
  return html`<${Fill} lines=${Math.min(fit, live.length) * each} across=${tournament.tableSize > 8 ? 34 : 19}>
    <div class="cards">${useInTurn(live, fit).map((id) => html`<${LiveGame} key=${id} id=${id} whole=${false} tournament=${tournament} />`)}</div>
  <//>`;
}

/** What the room should know of the round: a break to come, the tables that it waits for, and its walkovers. @param {Props} props */
function Notes({ tournament }) {
  const roll = rollOf(tournament);
  const matches = currentMatches(tournament).filter(({ players }) => players.length > 1);
  const open = matches.filter(({ done }) => !done);
  const last = open.length > 1 && open.length <= NOTED && open.length < matches.length;
  const tables = last && listed(open.map((match) => matchName(match, roll)));
  const given = matches.filter(({ how, winner }) => how === 'forfeit' && winner);
  const winners = given.slice(0, NOTED).map(({ winner }) => nameOf(roll(winner ?? '')));
  const walkovers = winners.join(', ') + (given.length > NOTED ? ` +${given.length - NOTED}` : '');
  const notes = [
    tournament.paused && t('A break after these games'),
    tables && t('Waiting for {names}', { names: tables }),
    walkovers && t('Walkover: {names}', { names: walkovers }),
  ].filter(Boolean);
  return notes.length > 0 && html`<p class="notes">${notes.map((note) => html`<span>${note}</span>`)}</p>`;
}

/** @param {Props} props */
function Playing({ tournament }) {
  const { format, entrantCount } = tournament;
  const now = useNow(500);
  const open = currentMatches(tournament).filter((match) => !match.done && match.startsAt);
  const live = open
    .filter((match) => Date.parse(String(match.startsAt)) <= now)
    .flatMap((match) => match.gameIds.slice(-1));
  const next = live.length === 0 && open.map((match) => String(match.startsAt)).sort()[0];
  const resting = isResting(tournament);
  const scan =
    takesEntrants(tournament, now) &&
    entrantCount < tournament.maxEntrants &&
    html`<${Scan} link=${joinLink(tournament)} />`;
  const soon = Boolean(next) || (resting && currentMatches(tournament).some(({ done }) => !done));
  const overview = html`<${Overview} tournament=${tournament} soon=${soon} />`;
  if (live.length === 0) {
    const idle = format === 'arena' && t('Waiting for players');
    return html`<section class="centred">
        <h2>${resting ? t('A short break') : next ? t('Phones ready') : idle}</h2>
        ${next && html`<${BigCountdown} until=${next} />`}${scan}
      </section>
      <section class="wide">${overview}</section>`;
  }
  const notes = html`<${Notes} tournament=${tournament} />`;
  if (live.length > 1) {
    return html`<section class="live"><${Cards} tournament=${tournament} live=${live} /></section>
      <section class=${format === 'knockout' ? 'wide' : 'side-pane'}>${overview}${scan}</section>${notes}`;
  }
  // The last game of a knockout's round has the screen to itself.
  return html`<section class="live widest"><${LiveGame} key=${live[0]} id=${live[0]} whole tournament=${tournament} /></section>
    ${format !== 'knockout' && html`<section class="side-pane">${overview}${scan}</section>`}${notes}`;
}

/** @param {Props} props */
function Over({ tournament }) {
  if (tournament.status === 'cancelled')
    return html`<section class="centred"><h2>${t('This tournament was cancelled')}</h2><p>${whyCancelled(tournament)}</p></section>`;
  const anyone = tournament.entrants.some(({ onPodium }) => onPodium);
  return html`${anyone && html`<section class="centred wide"><${Podium} tournament=${tournament} /><${Confetti} /></section>`}
    <section><${Standings} tournament=${tournament} /></section>
    ${tournament.endReason && html`<p class="notes">${whyEndedEarly(tournament)}</p>`}`;
}

/** @param {{id: string}} props */
export function TournamentScreen({ id }) {
  const { tournament, error } = useTournament(id, 'whole', audienceClient);
  useTitle(tournament?.name ?? null);
  if (error) return html`<${MissingTournament} error=${error} />`;
  if (!tournament) return html`<${Spinner} />`;
  const stage = { waiting: Gathering, active: Playing, finished: Over, cancelled: Over }[tournament.status];
  return html`<${Screen} title=${tournament.name} about=${describe(tournament)} stage=${html`<${Stage} tournament=${tournament} />`}><${stage} tournament=${tournament} /><//>`;
}
