import { useLoad } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { language, t } from '../../core/language.js';
import { hakem } from '../../core/session.js';

const WIDTH = 300;
const HEIGHT = 80;
const GAMES = 200;

/** @param {string} time */
const day = (time) => new Date(time).toLocaleDateString(language.get(), { dateStyle: 'medium' });

/**
 * A rating after each of the latest games, a step for each. It is counted back from today's, so that annulled games
 * leave no mark.
 * @param {{playerId: string, gameType: string, rating: number}} props
 */
export function RatingPlot({ playerId, gameType, rating }) {
  const history = useLoad(() => hakem.ratingHistory(playerId, { gameType, limit: GAMES }), [playerId, gameType]);
  const games = history.value?.items.filter((game) => !game.annulled) ?? [];
  if (games.length === 0) return null;
  const values = games.reduce((later, { before, after }) => [later[0] - after + before, ...later], [rating]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values.map(
    (value, i) => `${(WIDTH * i) / games.length},${HEIGHT * (high > low ? (high - value) / (high - low) : 0.5)}`,
  );
  const [from, to] = [values[0], rating].map(Math.round);
  const played = t('{n} {n|one:game|games}', { n: games.length });
  const [first, last] = [games[games.length - 1], games[0]].map((game) => day(game.at));
  return html`<figure
    class="rating-plot"
    role="img"
    aria-label=${t('Rating from {from} to {to} in {games}', { from, to, games: played })}
  >
    <div class="scale"><small>${Math.round(high)}</small><small>${Math.round(low)}</small></div>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="none">
      <polygon points="0,${HEIGHT} ${points.join(' ')} ${WIDTH},${HEIGHT}" />
      <polyline points=${points.join(' ')} />
    </svg>
    <figcaption><small>${first}</small><small>${first === last ? played : last}</small></figcaption>
  </figure>`;
}
