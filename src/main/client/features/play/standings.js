import { classes, html } from '../../core/html.js';
import { ordinal, t } from '../../core/language.js';
import { Avatar } from '../../ui/people.js';
import { boardOf } from '../boards/boards.js';
import { nameAt, playerAt, SeatTag, teamName } from '../boards/seats.js';

/** @typedef {import('hakem').Place} Place */
/** @typedef {{game: import('hakem').Game, seat: import('hakem').Seat | null}} Props */

/** More names than this don't fit on a step. They go in the list below it. */
const NAMES_ON_A_STEP = 2;
const FACES_ON_A_STEP = 3;

/** @param {Props & {places: Place[]}} props those of one rank */
function Step({ game, seat, places }) {
  const [{ rank, team, seat: first }] = places;
  const oneTeam = team !== null && places.every((place) => place.team === team);
  const score = (places.length === 1 || oneTeam) && boardOf(game).score?.(game, first);
  const named = places.length <= NAMES_ON_A_STEP;
  return html`<li class="step" data-rank=${rank}>
    <span class="faces">
      ${places.slice(0, FACES_ON_A_STEP).map((place) => html`<${Avatar} player=${playerAt(game, place.seat)} />`)}
    </span>
    ${
      named
        ? places.map(
            (place) => html`<span class="seat-name">
              <bdi class="name">${nameAt(game, place.seat)}</bdi>${place.seat === seat && html`<span class="you">${t('you')}</span>`}
            </span>`,
          )
        : html`<span class="name">${t('{n} {n|one:player|players}', { n: places.length })}</span>`
    }
    <span class="plinth"><b>${ordinal(rank)}</b><small>${[oneTeam && teamName(team), score].filter(Boolean).join(' · ')}</small></span>
  </li>`;
}

/** A podium for the first three ranks, and a list of everyone whom it doesn't name. @param {Props} props */
export function Standings({ game, seat }) {
  const all = game.standings ?? [];
  const steps = [1, 2, 3].map((rank) => all.filter((place) => place.rank === rank)).filter((step) => step.length);
  const named = steps.filter((step) => step.length <= NAMES_ON_A_STEP).flat();
  const rest = all.filter((place) => !named.includes(place));
  return html`<div class="placings">
    <ol class="podium" aria-label=${t('Podium')}>
      ${steps.map((places) => html`<${Step} game=${game} seat=${seat} places=${places} />`)}
    </ol>
    ${
      rest.length > 0 &&
      html`<ol class="others" aria-label=${t('Standings')}>
        ${rest.map(
          (place) => html`<li class=${classes(place.seat === seat && 'own')} data-seat=${place.seat}>
            <b class="standing">${place.rank}</b>
            <${SeatTag} game=${game} seat=${place.seat} you=${place.seat === seat}>${boardOf(game).score?.(game, place.seat)}<//>
          </li>`,
        )}
      </ol>`
    }
  </div>`;
}
