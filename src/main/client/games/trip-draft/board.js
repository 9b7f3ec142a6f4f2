import { useLayoutEffect, useState } from 'preact/hooks';
import { classes, html } from '../../core/html.js';
import { duration, t } from '../../core/language.js';
import { opposite, SeatTag, seatsFrom } from '../../features/boards/seats.js';
import { Clock } from '../../ui/clock.js';
import { Confirm, Dialog } from '../../ui/dialog.js';
import { Choice } from '../../ui/forms.js';
import { nameOf } from '../../ui/people.js';
import { explainMisses, isOut, missRule, missWarning, outTag } from './misses.js';
import { PlaceFace } from './places.js';
import { BALLOON_BONUS, balloonDay, fits, isBalloon, isHotel, obstacle } from './rules.js';

/** @typedef {import('./rules.js').Place} Place */
/** @typedef {import('./rules.js').Trip} Trip */

const dayName = (/** @type {number | null} */ day) => (day ? t('Day {day}', { day }) : t('Start [of a trip]'));

/** @param {{game: import('hakem').Game, seat: import('hakem').Seat, you: boolean,
 *   out: boolean}} props */
function Itinerary({ game, seat, you, out }) {
  /** @type {Trip} */
  const trip = game.state.trips[seat];
  const missed = Boolean(trip.missed) && t('Missed a pick');
  const standing = out ? outTag(game) : trip.done ? t('Finished drafting') : missed;
  const bonus = html`<li class="place bonus">
    <span class="place-words"><b>${t('Best day for a balloon')}</b></span>
    <span class="place-score">+${BALLOON_BONUS}</span>
  </li>`;
  /** @type {(day: number | null, stops: Place[], room: number) => import('preact').VNode} */
  const part = (day, stops, room) =>
    html`<div class="trip-day">
      <h2>${dayName(day)} <small>${stops.length}/${room}</small></h2>
      <ul>
        ${stops.map((place) => html`<li class="place" key=${place.id}><${PlaceFace} place=${place} /></li>`)}
        ${day === balloonDay(trip) && stops.some(isBalloon) && bonus}
        ${stops.length === 0 && html`<li class="vacant">${day ? t('Nothing yet') : t('No hotel yet')}</li>`}
      </ul>
    </div>`;
  return html`<section
    class=${classes('trip', !game.result && game.state.turn === seat && 'on-turn')}
    data-seat=${seat}
  >
    <div class="tally">
      <${SeatTag} game=${game} seat=${seat} you=${you}>${standing}<//>
      <p class="counter"><b>${trip.score}</b><span class="visually-hidden"> ${t('points')}</span></p>
    </div>
    ${[part(null, trip.startPoint ? [trip.startPoint] : [], 1)]}
    ${trip.days.map(({ day, stops }) => part(day, stops, game.options.maxPerDay))}
  </section>`;
}

/** Each day, with what the place would score there or why it can't go there.
 * @param {{trip: Trip, place: Place, maxPerDay: number, pick: (move: object) => void, close: () => void}} props */
function Placing({ trip, place, maxPerDay, pick, close }) {
  const days = [...(isHotel(place) ? [null] : []), ...trip.days.map(({ day }) => day)];
  return html`<${Dialog} title=${place.name} close=${close}>
    <div class="day-choices">
      ${days.map((day) => {
        const why = obstacle(trip, place, day, maxPerDay);
        const points = place.score + (isBalloon(place) && day === balloonDay(trip) ? BALLOON_BONUS : 0);
        const move = day ? { place: place.id, day } : { startPoint: place.id };
        return html`<button class="button" aria-disabled=${Boolean(why)} onClick=${() => why || pick(move)}>
          <b>${dayName(day)}</b> <span>${why || `+${points}`}</span>
        </button>`;
      })}
    </div>
    <button class="button" onClick=${close}>${t('Back [cancel]')}</button>
  <//>`;
}

const pickOrder = () => t('The first player picks once, then each picks twice in a row.');

/** Which of a pair of picks is due; nothing for the opening one, or once a player picks alone.
 * @param {import('../../features/boards/boards.js').ViewProps} props */
function whichOfTwo({ game, events }) {
  const made = events.filter(({ kind }) => kind === 'move' || kind === 'timeout').length;
  if (made === 0 || Object.values(game.state.trips).some(({ done }) => done)) return '';
  return made % 2 ? ' (1/2)' : ' (2/2)';
}

/** @param {Trip} own @param {Trip} other */
const passingMeans = (own, other) =>
  other.done
    ? t('Your opponent can pick no more, so this ends the game: {own} for you, {other} for them.', {
        own: own.score,
        other: other.score,
      })
    : t('Your trip stays as it is, and your opponent picks on.');

/** @param {import('../../features/boards/boards.js').ViewProps} props */
function View(props) {
  const { game, events, seat, play, pending, live } = props;
  const { turn, trips } = game.state;
  const [asking, setAsking] = useState(/** @type {string | null} */ (null));
  const [passing, setPassing] = useState(false);
  /** @type {Place[]} */
  const pool = game.state.pool.filter(
    (/** @type {Place} */ { id }) => !pending.some((move) => (move.place ?? move.startPoint) === id),
  );
  const trip = play && seat && turn === seat && pending.length === 0 ? trips[seat] : null;
  const asked = trip && pool.find(({ id }) => id === asking);
  const { maxPerDay } = game.options;
  // A question that a turn's end left open must not come back with the next turn.
  useLayoutEffect(() => {
    setAsking(null);
    setPassing(false);
  }, [turn]);
  const warning = seat && missWarning(game, events, seat);
  /** @param {object} move */
  function pick(move) {
    setAsking(null);
    play?.(move);
  }
  const picker = turn && nameOf(game.seats[/** @type {import('hakem').Seat} */ (turn)]);
  const yours = pending.length ? t('Sending…') : t('Your pick') + whichOfTwo(props);
  const title = play && turn === seat ? yours : t('{name} picks', { name: picker }) + whichOfTwo(props);
  return html`<div class="felt draft">
    <section class="pool">
      <div class="pool-top">
        <h2 aria-live="polite">${turn && !game.result ? title : t('Left in the pool')}</h2>
        ${live && game.deadline && html`<${Clock} until=${Date.parse(game.deadline)} />`}
        ${play && html`<button class="button small" disabled=${!trip} onClick=${() => setPassing(true)}>${t('Pass')}</button>`}
      </div>
      ${!game.result && html`<p class=${classes('miss-note', warning && 'warning')} role="status">${warning ?? `${pickOrder()} ${missRule(game.state.missLimit)}`}</p>`}
      <ul tabindex=${play ? undefined : 0} aria-label=${t('The pool')}>
        ${pool
          .sort((a, b) => b.score - a.score)
          .map(
            (place) =>
              html`<li key=${place.id}>
                ${
                  play
                    ? html`<button
                        class=${classes('place', trip && !fits(trip, place, maxPerDay) && 'unfit')}
                        data-place=${place.id}
                        aria-disabled=${!trip}
                        onClick=${() => trip && setAsking(place.id)}
                      >
                        <${PlaceFace} place=${place} />
                      </button>`
                    : html`<div class="place"><${PlaceFace} place=${place} /></div>`
                }
              </li>`,
          )}
      </ul>
    </section>
    ${seatsFrom(game, seat).map((each) => html`<${Itinerary} game=${game} seat=${each} you=${each === seat} out=${isOut(game, events, each)} />`)}
    ${asked && html`<${Placing} trip=${trip} place=${asked} maxPerDay=${maxPerDay} pick=${pick} close=${() => setAsking(null)} />`}
    ${
      passing &&
      trip &&
      html`<${Confirm}
        title=${t('End your draft?')}
        label=${t('Pass')}
        action=${async () => pick({ pass: true })}
        close=${() => setPassing(false)}
      >
        <p>${passingMeans(trip, trips[opposite(turn)])}</p>
      <//>`
    }
  </div>`;
}

function Options() {
  const plain = (/** @type {number[]} */ values) => values.map((value) => [value, String(value)]);
  const times = [15, 30, 60, 120].map((seconds) => [seconds, duration(seconds)]);
  return html`
    <${Choice} label=${t('Days [how many]')} name="days" choices=${plain([1, 2, 3, 5, 7])} initial=${3} />
    <${Choice} label=${t('Stops a day')} name="maxPerDay" choices=${plain([2, 3, 4, 5, 6])} initial=${4} />
    <${Choice} label=${t('Time for a pick')} name="turnSeconds" choices=${times} initial=${30} />
    <small>${pickOrder()} ${missRule()}</small>
  `;
}

function Art() {
  /** @type {(place: string, skin: string, stripe: string) => import('preact').VNode} */
  const balloon = (place, skin, stripe) =>
    html`<g transform=${place}>
      <path d="M-4 22C-10 15-17 10-17 0a17 17 0 0134 0C17 10 10 15 4 22z" fill=${skin} />
      <path d="M-1.5 22C-9 8-10-12 0-17 10-12 9 8 1.5 22z" fill=${stripe} />
      <path d="M-3 22v5M3 22v5" stroke="#f1dfbd" stroke-width=".8" /><rect
        x="-4"
        y="26"
        width="8"
        height="6"
        rx="1.5"
        fill="#c98457"
      />
    </g>`;
  return html`<svg class="art" viewBox="0 0 100 100" aria-hidden="true">
    ${[balloon('translate(40 28)', '#f75f3b', '#ede0c8'), balloon('translate(78 26) scale(.5)', '#edc850', '#f27c5c')]}
    <path d="M48 90c8-6 12-20 14-32h6c2 12 5 20 10 25 2-4 3-8 4-13h4c1 8 3 15 7 20z" fill="#ecc894" />
    <path d="M8 90c6-4 9-10 10-18h5c1 8 5 14 11 16l26 2z" fill="#dba870" />
    <path d="M58 60l7-9 7 9zM79 71l5-6 5 6zM15 73l5.5-7 5.5 7zM62 90v-6a3 3 0 016 0v6z" fill="#8a5636" />
  </svg>`;
}

/** @type {import('../../features/boards/boards.js').Board} */
export const tripDraft = {
  name: () => t('Trip Draft'),
  rules: () =>
    t(
      'Take turns picking places for a Cappadocia trip: one meal a day, one hotel, one balloon (best on day 2). The higher total wins.',
    ),
  Art,
  Options,
  options: ({ days, maxPerDay, turnSeconds }) => ({
    days: Number(days),
    maxPerDay: Number(maxPerDay),
    turnSeconds: Number(turnSeconds),
  }),
  summary: ({ days, turnSeconds }) => [t('{n} {n|one:day|days}', { n: days }), duration(turnSeconds)],
  View,
  score: (game, seat) => String(game.state.trips[seat].score),
  explain: explainMisses,
  describe({ move, effect }) {
    if (move.pass) return t('passes');
    const what = move.day ? t('a stop on day {day}', { day: move.day }) : t('a hotel');
    return effect ? `${what}, +${effect.points}` : what;
  },
};
