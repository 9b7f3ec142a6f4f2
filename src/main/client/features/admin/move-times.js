import { useLoad } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { seconds, t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { seatsFrom } from '../boards/seats.js';

/** @typedef {import('hakem').Game} Game */
/** @typedef {import('hakem').GameEvent} GameEvent */

/**
 * How long each of a seat's moves took: in a game of turns since the move before it, and otherwise since the seat's own.
 * @param {Game} game @param {GameEvent[]} events @param {string | undefined} seat @param {boolean} inTurns
 */
function timesOf(game, events, seat, inTurns) {
  const moves = events.filter((event) => event.kind === 'move' && (inTurns || event.seat === seat));
  return moves.flatMap((move, i) =>
    move.seat === seat ? [Date.parse(move.at) - Date.parse(moves[i - 1]?.at ?? game.startedAt)] : [],
  );
}

/** @param {{game: Game, events: GameEvent[], playerId: string}} props */
export function MoveTimes({ game, events, playerId }) {
  const version = events.find((event) => event.kind === 'started')?.version;
  const start = useLoad(() => hakem.game(game.id, { version }), [game.id]);
  if (!start.value && !start.error) return null;
  const seat = seatsFrom(game, null).find((each) => game.seats[each]?.id === playerId);
  const times = timesOf(game, events, seat, start.value?.toAct?.length === 1);
  const sorted = [...times].sort((a, b) => a - b);
  const total = seconds(times.reduce((sum, time) => sum + time, 0));
  const median = seconds((sorted[Math.floor((times.length - 1) / 2)] + sorted[Math.floor(times.length / 2)]) / 2);
  const longest = Math.max(1000, ...times);
  const title = t('Move times');
  return html`<section class="card move-times">
    <h2>${title}</h2>
    ${
      times.length === 0
        ? html`<p>${t('This player made no move.')}</p>`
        : html`<p>${t('{n} {n|one:move|moves}', { n: times.length })} · ${t('{total} in all', { total })} · ${t('median')} ${median}</p>
            <ol tabindex="0" aria-label=${title}>
              ${times.map(
                (time, i) =>
                  html`<li><small>${i + 1}</small><span><i style=${{ width: `${(100 * time) / longest}%` }}></i></span><span>${seconds(time)}</span></li>`,
              )}
            </ol>
            <small>
              ${t('These are the times at which moves reached the server. After a bad connection they arrive together, which proves nothing.')}
            </small>`
    }
  </section>`;
}
