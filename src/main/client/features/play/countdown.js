import { useNow } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { clockTime, dateTime, t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { boardOf } from '../boards/boards.js';
import { SeatTag, seatsFrom } from '../boards/seats.js';

/** Large figures that count down on the server's clock. @param {{until: string}} props */
export function BigCountdown({ until }) {
  const left = Date.parse(until) - useNow(200);
  return html`<b class="big-countdown" role="timer">${left < 60_000 ? Math.max(0, Math.ceil(left / 1000)) : clockTime(left)}</b>`;
}

/** An arranged game, before its time. @param {{game: import('hakem').Game & {startsAt: string}}} props */
export function Scheduled({ game }) {
  const mine = hakem.seatIn(game);
  return html`<section class="room card">
    <div class="room-words">
      <h2>${mine ? t('Your game starts by itself') : t('This game has yet to start')}</h2>
      <ul class="room-seats" aria-label=${t('Seats')}>
        ${seatsFrom(game, mine).map((seat) => html`<li class="taken"><${SeatTag} game=${game} seat=${seat} you=${seat === mine} /></li>`)}
      </ul>
      <p>${boardOf(game).rules(game)}</p>
    </div>
    <div class="felt room-picture"><${BigCountdown} until=${game.startsAt} /><small>${dateTime(game.startsAt)}</small></div>
  </section>`;
}
