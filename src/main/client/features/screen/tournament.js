import { useNow, useTitle } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { Confetti } from '../../ui/confetti.js';
import { Spinner } from '../../ui/states.js';
import { BigCountdown } from '../play/countdown.js';
import { Bracket, Matches, Person, Podium, Table } from '../tournaments/boards.js';
import { useTournament } from '../tournaments/follow.js';
import { joinLink, MissingTournament } from '../tournaments/page.js';
import { currentMatches, describe, isResting, stageName, whyCancelled } from '../tournaments/words.js';
import { audienceClient, LiveGame, Scan, Screen, useInTurn } from './parts.js';

/** @typedef {{tournament: import('hakem').Tournament}} Props */

// How many of each can be read from across a room.
const NAMES = 64;
const LIVE_GAMES = 6;
const MATCHES = 16;
const ROWS = 12;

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
  return html`<${Table} tournament=${tournament} entrants=${useInTurn(tournament.entrants, ROWS)} />`;
}

/** @param {Props} props */
function Pairings({ tournament }) {
  return html`<${Matches} tournament=${tournament} matches=${useInTurn(currentMatches(tournament), MATCHES)} />`;
}

/** The bracket from the round of 16, or the table. Before a round, who plays whom. @param {Props & {soon: boolean}} props */
function Overview({ tournament, soon }) {
  const { format, round } = tournament;
  const rounds = tournament.rounds ?? round;
  if (format !== 'knockout') return html`<${soon ? Pairings : Standings} tournament=${tournament} />`;
  const from = Math.max(1, Math.min(round, rounds - 2));
  return rounds - round > 3
    ? html`<${Pairings} tournament=${tournament} />`
    : html`<${Bracket} tournament=${tournament} from=${from} />`;
}

/** @param {Props} props */
function Playing({ tournament }) {
  const now = useNow(500);
  const open = currentMatches(tournament).filter((match) => !match.done && match.startsAt);
  const live = open
    .filter((match) => Date.parse(String(match.startsAt)) <= now)
    .flatMap((match) => match.gameIds.slice(-1));
  const shown = useInTurn(live, LIVE_GAMES);
  const next = live.length === 0 && open.map((match) => String(match.startsAt)).sort()[0];
  const whole = live.length === 1;
  return html`<section class=${next || isResting(tournament) ? 'centred' : 'live'} data-games=${shown.length}>
      ${isResting(tournament) && html`<h2>${t('A short break', 'Kısa bir ara')}</h2>`}
      ${next && html`<h2>${t('Phones ready', 'Telefonlar hazır')}</h2><${BigCountdown} until=${next} />`}
      ${shown.map((id) => html`<${LiveGame} key=${`${id} ${whole}`} id=${id} whole=${whole} tournament=${tournament} />`)}
    </section>
    <section class="wide"><${Overview} tournament=${tournament} soon=${Boolean(next)} /></section>`;
}

/** @param {Props} props */
function Over({ tournament }) {
  if (tournament.status === 'cancelled')
    return html`<section class="centred"><h2>${t('This tournament was cancelled', 'Bu turnuva iptal edildi')}</h2><p>${whyCancelled(tournament)}</p></section>`;
  return html`<section class="centred wide"><${Podium} tournament=${tournament} /><${Confetti} /></section>
    <section><${Standings} tournament=${tournament} /></section>`;
}

/** @param {{id: string}} props */
export function TournamentScreen({ id }) {
  const { tournament, error } = useTournament(id, 'whole', audienceClient);
  useTitle(tournament?.name ?? null);
  if (error) return html`<${MissingTournament} error=${error} />`;
  if (!tournament) return html`<${Spinner} />`;
  const stage = { waiting: Gathering, active: Playing, finished: Over, cancelled: Over }[tournament.status];
  return html`<${Screen} title=${tournament.name} about=${describe(tournament)} stage=${stageName(tournament)}><${stage} tournament=${tournament} /><//>`;
}
