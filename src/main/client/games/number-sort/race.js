import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes, html } from '../../core/html.js';
import { ordinal, t } from '../../core/language.js';
import { isOut, nameAt, seatsFrom } from '../../features/boards/seats.js';
import { Clock } from '../../ui/clock.js';
import { shieldTaps } from '../../ui/tap-shield.js';
import { MyBoard } from './my-board.js';
import { Rack } from './rack.js';
import { hasSolved, Ranking, Track, useRacers } from './ranking.js';
import { Tally } from './tally.js';

/** @typedef {import('../../features/boards/boards.js').ViewProps} ViewProps */
/** @typedef {import('./ranking.js').Racer} Racer */

/** What has just changed the race for this viewer. @param {ViewProps} props */
function headline({ game, seat }) {
  const { solvers } = game.state;
  if (game.result) return null;
  if (seat && hasSolved(game, seat)) {
    const place = ordinal(solvers.indexOf(seat) + 1);
    return html`<span>${t('You finished {place}!', { place })}</span>`;
  }
  if (isOut(game, seat)) return html`<span>${t('You are out [of a race]')}</span>`;
  if (!solvers?.length) return null;
  return html`<bdi>${nameAt(game, solvers[0])}</bdi> <span>${t('solved it!')}</span>`;
}

/** In the order of the seats, so that a board stays where the eye left it. @param {ViewProps & {racers: Racer[]}} props */
function AllBoards({ game, seat, racers }) {
  const { boards, capacities, rows } = game.state;
  return html`<div class="all-boards">
    ${seatsFrom(game, seat).map((each) => {
      const { rank, solved, out } = /** @type {Racer} */ (racers.find((racer) => racer.seat === each));
      return html`<section key=${each} class=${classes('sort-board', solved && 'solved', out && 'out')} data-seat=${each}>
        <b class="standing">${ordinal(rank)}</b>
        <${Tally} game=${game} seat=${each} board=${boards[each]} you=${each === seat} />
        <${Rack} tubes=${boards[each].tubes} capacities=${capacities} rows=${rows} />
      </section>`;
    })}
  </div>`;
}

/** Three boards or more. Whoever is still racing sees their own, and everyone else sees all. @param {ViewProps & {title: import('preact').VNode}} props */
export function Race(props) {
  const { game, seat, live, play, title } = props;
  const racers = useRacers(props);
  const racing = Boolean(play);
  const felt = useRef(/** @type {HTMLElement | null} */ (null));
  // Names to follow come where the tubes were.
  useLayoutEffect(() => (racing ? () => shieldTaps(felt.current) : undefined), [racing]);
  const news = headline(props);
  const closing = live && game.state.solvers?.length > 0;
  const rank = racers.find((racer) => racer.seat === seat)?.rank;
  return html`<div class=${classes('felt sort race', racing && 'racing', closing && 'closing')} ref=${felt}>
    <div class="sort-top">
      ${!news && title}
      <p class="headline" role="status">${news}</p>
      ${
        live &&
        game.deadline &&
        html`<${Clock} until=${Date.parse(game.deadline)} label=${closing ? t('The race ends in') : undefined} />`
      }
    </div>
    <div class="field-of-play">
      ${rank && html`<p class="own-place"><b>${ordinal(rank)}</b><small>/${racers.length}</small></p>`}
      <${Track} game=${game} seat=${seat} racers=${racers} />
    </div>
    <div class="race-body">
      ${racing && html`<${MyBoard} ...${props} />`}
      ${!game.result && html`<${Ranking} game=${game} seat=${seat} racers=${racers} />`}
      ${!racing && html`<${AllBoards} ...${props} racers=${racers} />`}
    </div>
  </div>`;
}
