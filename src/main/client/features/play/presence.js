import { useLayoutEffect, useRef } from 'preact/hooks';
import { useAction, useEvery, useLoad, useNow } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { clockTime, listed, t } from '../../core/language.js';
import { parameter } from '../../core/router.js';
import { connection, hakem } from '../../core/session.js';
import { shieldTaps } from '../../ui/tap-shield.js';
import { NAME, withName } from '../../ui/people.js';
import { audience, isBot, isGroup, nameAt, seatsFrom } from '../boards/seats.js';

/** @typedef {{game: import('hakem').Game, seat: import('hakem').Seat, update: (game: import('hakem').Game) => void}} Props */

/** A reload is no departure, so the countdown is shown only once it has run for this long. */
const GRACE_MS = 3000;

/** @param {{game: import('hakem').Game}} props */
export function Watchers({ game }) {
  const now = audience.use();
  const watchers = now && now.gameId === game.id && !game.result ? now.watchers : 0;
  return watchers > 0 && html`<span class="watchers"> · ${t('{watchers} watching', { watchers })}</span>`;
}

/** It lies over the heading, where it moves nothing and no thumb is at play. @param {Props & {absentAt: [string, string][]}} props */
function Countdown({ game, update, absentAt }) {
  const { run, busy } = useAction();
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  const now = useNow(250);
  const since = useRef(now).current;
  const left = Math.min(...absentAt.map(([, time]) => Date.parse(time))) - now;
  const shown = left <= 0 || now - since >= GRACE_MS;
  // All the banners, since a draw offer moves to make room.
  useLayoutEffect(() => void (shown && shieldTaps(panel.current?.parentElement)), [shown, left <= 0]);
  if (!shown) return null;
  const who = listed(absentAt.map(([seat]) => nameAt(game, /** @type {any} */ (seat))));
  // It may give a draw, or abort the game.
  const claim = isGroup(game) ? t('Play on without them') : t('Claim the result');
  const wait = game.tournamentId
    ? t('Forfeit in {time}', { time: clockTime(left) })
    : t('You can claim in {time}', { time: clockTime(left) });
  return html`<div class="offer incoming absence" ref=${panel}>
    <span>${withName(t('Gone: {name}', { name: NAME }), who)}</span>
    ${left > 0 ? html`<small role="timer" aria-live="off">${wait}</small>` : html`<button class="button small primary" aria-busy=${busy} onClick=${() => run(() => hakem.claim(game.id).then(update))}>${claim}</button>`}
  </div>`;
}

/** Asks when those who are away can be claimed against. @param {Props & {away: string[]}} props */
function Away({ away, ...props }) {
  const { game } = props;
  const presence = useLoad(() => hakem.presence(game.id, { invite: parameter('invite') }), [away]);
  // A player with no socket may still be making requests.
  useEvery(presence.reload, 2000);
  const absentAt = Object.entries(presence.value?.absentAt ?? {}).filter(([seat]) => away.includes(seat));
  return absentAt.length > 0 && html`<${Countdown} ...${props} absentAt=${absentAt} />`;
}

/** Tells a player that an opponent whose move is awaited has gone, and then offers the claim. @param {Props} props */
export function Absence(props) {
  const { game, seat } = props;
  const now = audience.use();
  if (connection.use() !== 'open' || !now || now.gameId !== game.id) return null;
  const away = (game.toAct ?? seatsFrom(game, null)).filter(
    (each) =>
      each !== seat &&
      !now.online.includes(each) &&
      !isBot(game.seats[each]) &&
      !(game.teams && game.teams[each] === game.teams[seat]),
  );
  return away.length > 0 && html`<${Away} ...${props} away=${away} />`;
}
