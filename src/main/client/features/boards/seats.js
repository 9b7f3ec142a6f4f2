import { classes, html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { store } from '../../core/store.js';
import { Avatar, nameOf, PlayerLink, toldApart } from '../../ui/people.js';

/** @typedef {import('hakem').Game} Game */
/** @typedef {import('hakem').Seat} Seat */

export const MOST_SEATS = 16;

/** Who is connected to the game on show. */
export const audience = store(/** @type {(import('hakem').Presence & {gameId: string}) | null} */ (null));

/** In a duel. @param {Seat} seat @returns {Seat} */
export const opposite = (seat) => (seat === 'host' ? 'guest' : 'host');

/** The first `count` seats. @param {number} count */
export const firstSeats = (count) =>
  Array.from({ length: count }, (_, i) => /** @type {Seat} */ (['host', 'guest'][i] ?? `seat${i + 1}`));

const SEATS = firstSeats(MOST_SEATS);

/** The seats that are taken, in turn from the viewer's. @param {Game} game @param {Seat | null} seat */
export function seatsFrom(game, seat) {
  const first = SEATS.indexOf(seat ?? 'host');
  return [...SEATS.slice(first), ...SEATS.slice(0, first)].filter((each) => game.seats[each]);
}

/** @param {Game} game */
export const isSolo = (game) => Boolean(game.startedAt) && !game.seats.guest;

/** Whether over two play, or may yet. A large room that starts with two is a duel. @param {Game} game */
export const isGroup = (game) => (game.startedAt ? Boolean(game.seats.seat3) : game.maxPlayers > 2);

/** @param {Game} game @param {Seat | null} seat */
export const isOut = (game, seat) => Boolean(seat && game.out?.includes(seat));

/** @param {import('hakem').Named | null | undefined} player */
export const isBot = (player) => Boolean(player?.id.startsWith('bot-'));

/** @param {Game} game @param {Seat} seat */
export function playerAt({ seats }, seat) {
  const player = seats[seat];
  return player ? toldApart(player, Object.values(seats)) : null;
}

/** @param {Game} game @param {Seat} seat */
export const nameAt = (game, seat) => nameOf(playerAt(game, seat));

/** @param {number} team */
export const teamName = (team) => t('Team {team}', { team });

export const outWord = () => t('out');

/** A visitor who has no account yet has no id. @param {{game: Game, seat: Seat, you: boolean, children?: import('../../core/html.js').Children}} props */
export function SeatTag({ game, seat, you, children }) {
  const player = playerAt(game, seat);
  const team = game.teams?.[seat];
  const out = isOut(game, seat);
  const now = audience.use();
  const online =
    now && now.gameId === game.id && !game.result && !you && !isBot(player) ? now.online.includes(seat) : undefined;
  return html`<div class=${classes('seat-tag', out && 'out')} data-team=${team}>
    <${Avatar} player=${player} />
    <div>
      <span class="seat-name">
        ${player?.id === '' ? player.name : html`<${PlayerLink} player=${player} />`}${online !== undefined && html`<span class="dot" data-online=${String(online)} role="img" aria-label=${online ? t('connected') : t('not connected')}></span>`}${you && html`<span class="you">${t('you')}</span>`}
      </span>
      ${(team || out || children) && html`<small>${team && html`<span class="mark team">${teamName(team)}</span>`}${out && html`<span class="mark">${outWord()}</span>`}${children}</small>`}
    </div>
  </div>`;
}
