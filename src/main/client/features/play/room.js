import { useRef } from 'preact/hooks';
import { useAction, useLoad } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { go, parameter } from '../../core/router.js';
import { ensurePlayer, hakem } from '../../core/session.js';
import { Clock } from '../../ui/clock.js';
import { Form } from '../../ui/forms.js';
import { NameField } from '../../ui/name-field.js';
import { Avatar, NAME, nameOf, withName } from '../../ui/people.js';
import { Dots, loaded } from '../../ui/states.js';
import { boardOf } from '../boards/boards.js';
import { isGroup } from '../boards/seats.js';
import { Scheduled } from './countdown.js';
import { GroupRoom } from './group-room.js';
import { InviteLink, linkTo, QrCode } from './invite.js';
import { RoomSeats } from './room-seats.js';

/** @typedef {{game: import('hakem').Game, update: (game: import('hakem').Game) => void}} Props */

/** @param {Props} props */
function Hosting({ game }) {
  const { run } = useAction();
  const link = linkTo(game);
  const open = !game.rematchOf && !game.challenged;
  const offered = game.challenged ? t('Challenge sent') : t('Rematch offered');
  return html`<section class="room card">
    <div class="room-words">
      <${Dots} />
      <h2>${open ? t('Waiting for an opponent') : offered}</h2>
      <p>
        ${
          open
            ? t('Send the link, or let the next table scan the code. The game starts as soon as they join.')
            : t('The game starts as soon as your opponent accepts.')
        }
      </p>
      ${open && html`<${InviteLink} link=${link} />`}
      <div class="buttons">
        <button class="button" onClick=${() => run(() => hakem.cancel(game.id).then(() => go('/')))}>
          ${open ? t('Cancel the room') : t('Withdraw the offer')}
        </button>
        ${game.deadline && html`<${Clock} until=${Date.parse(game.deadline)} label=${t('The room closes in')} />`}
      </div>
    </div>
    <div class="felt room-picture">${open ? html`<${QrCode} link=${link} />` : html`<${boardOf(game).Art} />`}</div>
  </section>`;
}

/** @param {Props & {unseated: boolean}} props */
function Invited({ game, update, unseated }) {
  const board = boardOf(game);
  const { run } = useAction();
  /** @param {import('hakem').Seat} [seat] */
  async function join(seat) {
    if (await ensurePlayer()) update(await hakem.join(game.id, parameter('invite'), { seat }));
  }
  const kept = Boolean(game.rematchOf) || (game.challenged !== null && game.challenged === hakem.player?.id);
  const decline = () => run(() => hakem.decline(game.id).then(() => go('/')));
  const sit = (/** @type {import('hakem').Seat} */ seat) => run(() => join(seat));
  return html`<section class="room card">
    <div class="room-words">
      <${Avatar} player=${game.seats.host} />
      ${
        unseated
          ? html`<h2 role="alert">${t('You no longer have a seat in this room.')}</h2>
            <a class="button primary" href="/">${t('Find another game')}</a>`
          : html`<h2>${withName(t('{name} is waiting for you', { name: NAME }), nameOf(game.seats.host))}</h2>
            <p>${board.rules(game)}</p>
            <${Form} label=${t('Join the game')} submit=${() => join()}><${NameField} /><//>
            ${kept && html`<div class="buttons"><button class="button" onClick=${decline}>${t('Decline')}</button></div>`}`
      }
      ${isGroup(game) && html`<${RoomSeats} game=${game} sit=${unseated ? undefined : sit} />`}
    </div>
    <div class="felt room-picture"><${board.Art} /></div>
  </section>`;
}

/** A rematch's room is for the last game's players only. @param {Props} props */
function Kept(props) {
  const { game } = props;
  const offers = useLoad(async () => (hakem.player ? hakem.all(hakem.rematchOffers) : []), [hakem.player?.id]);
  const keptFor = isGroup(game)
    ? t('The seats are kept for those who played last time.')
    : t('The seat is kept for their last opponent.');
  return loaded(offers, (mine) =>
    mine.some(({ id }) => id === game.id)
      ? html`<${Invited} ...${props} />`
      : html`<section class="room card">
          <div class="room-words">
            <${Avatar} player=${game.seats.host} />
            <h2>${withName(t('{name} has offered a rematch', { name: NAME }), nameOf(game.seats.host))}</h2>
            <p>${keptFor} ${t('Stay to watch, if the game starts.')}</p>
          </div>
          <div class="felt room-picture"><${boardOf(game).Art} /></div>
        </section>`,
  );
}

/** @param {Props} props */
export function Room(props) {
  const sat = useRef(false);
  sat.current ||= hakem.seatIn(props.game) !== null;
  if (props.game.startsAt) return html`<${Scheduled} game=${props.game} />`;
  if (isGroup(props.game) && hakem.seatIn(props.game)) return html`<${GroupRoom} ...${props} />`;
  const visitor = props.game.rematchOf ? Kept : Invited;
  return html`<${hakem.seatIn(props.game) === 'host' ? Hosting : visitor} ...${props} unseated=${sat.current} />`;
}
