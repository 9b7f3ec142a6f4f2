import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { Icon } from '../../ui/icon.js';
import { firstSeats, nameAt, SeatTag, teamName } from '../boards/seats.js';

/** @typedef {import('hakem').Seat} Seat */

/**
 * Every seat keeps its spot, so nothing moves under a thumb. Where there are teams, partners' seats are together.
 * @param {{game: import('hakem').Game, free?: (seat: Seat) => void, sit?: (seat: Seat) => void}} props
 */
export function RoomSeats({ game, free, sit }) {
  const mine = hakem.seatIn(game);
  const { teams } = game;
  /** @param {Seat} seat */
  function taken(seat) {
    const name = nameAt(game, seat);
    // The team is in the heading above.
    return html`<${SeatTag} game=${{ ...game, teams: null }} seat=${seat} you=${seat === mine}>${seat === 'host' && t('host')}<//>
      ${
        free &&
        seat !== mine &&
        html`<button class="icon-button" aria-label=${t('Remove {name}', { name })} onClick=${() => free(seat)}>
          <${Icon} name="close" />
        </button>`
      }`;
  }
  /** @param {Seat} seat */
  const vacant = (seat) =>
    teams && sit ? html`<button class="sit-here" onClick=${() => sit(seat)}>${t('Sit here')}</button>` : t('Free seat');
  /** @param {string} label @param {Seat[]} seats */
  const list = (label, seats) =>
    html`<ul class="room-seats" aria-label=${label}>
      ${seats.map(
        (seat) => html`<li class=${game.seats[seat] ? 'taken' : 'free'} data-seat=${seat}>
          ${game.seats[seat] ? taken(seat) : vacant(seat)}
        </li>`,
      )}
    </ul>`;

  const all = firstSeats(game.maxPlayers);
  if (!teams) return list(t('Seats'), all);
  return html`<div class="room-teams">
    ${[...new Set(Object.values(teams))].map(
      (team) => html`<div class="room-team" data-team=${team}>
        <h3 class="mark team">${teamName(team)}</h3>
        ${list(
          teamName(team),
          all.filter((seat) => teams[seat] === team),
        )}
      </div>`,
    )}
    ${
      game.minPlayers < game.maxPlayers &&
      html`<small>${t('These are the teams of a full room. If it starts before it is full, the seats close up and the sides may change.')}</small>`
    }
  </div>`;
}
