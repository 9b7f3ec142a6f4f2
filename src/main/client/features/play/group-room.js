import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useAction } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { listed, t } from '../../core/language.js';
import { go } from '../../core/router.js';
import { hakem, typeOf } from '../../core/session.js';
import { Clock } from '../../ui/clock.js';
import { Confirm } from '../../ui/dialog.js';
import { Select } from '../../ui/forms.js';
import { Icon } from '../../ui/icon.js';
import { botLevels } from '../../ui/people.js';
import { shieldTaps } from '../../ui/tap-shield.js';
import { boardOf } from '../boards/boards.js';
import { isBot, nameAt, seatsFrom } from '../boards/seats.js';
import { useHostIsGone } from './host-presence.js';
import { InviteLink, linkTo, QrCode } from './invite.js';
import { forgetOffer } from './rematch.js';
import { RoomSeats } from './room-seats.js';

/** @typedef {import('hakem').Game} Game */
/** @typedef {import('hakem').Seat} Seat */
/** @typedef {{game: Game, update: (game: Game) => void}} Props */

/** How many more must come before the game can start. @param {Game} game */
function missing(game) {
  const seated = seatsFrom(game, null).length;
  const least = Math.max(seated, game.minPlayers);
  const counts = typeOf(game.gameType, game.rulesVersion)?.playerCounts;
  return (counts?.find((each) => each >= least) ?? least) - seated;
}

/** @param {Game} game @param {boolean} hosting @param {boolean} hostIsGone */
function whatNext(game, hosting, hostIsGone) {
  if (hostIsGone) return t('The host has gone, so any of you can start the game or cancel it.');
  const more = missing(game);
  if (more > 0) return t('It takes {n} more to start.', { n: more });
  return hosting
    ? t('Start now, or wait: a full room starts by itself.')
    : t('It starts when the host says so, or the room is full.');
}

/** @param {Props} props */
function HostControls({ game, update }) {
  const starting = useAction();
  const adding = useAction();
  const [level, setLevel] = useState(/** @type {import('hakem').BotLevel} */ ('medium'));
  const hasBot = typeOf(game.gameType, game.rulesVersion)?.bot;
  // They may come unasked, where the seats were.
  const controls = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void (hakem.seatIn(game) !== 'host' && shieldTaps(controls.current)), []);
  return html`<div class="host-controls" ref=${controls}>
    ${
      hasBot &&
      html`<${Select}
          label=${t('Bot strength')}
          choices=${botLevels()}
          value=${level}
          onChange=${(event) => setLevel(event.target.value)}
        />
        <button class="button" aria-busy=${adding.busy} onClick=${() => adding.run(() => hakem.addBot(game.id, level).then(update))}>
          <${Icon} name="bot" />${t('Add a bot')}
        </button>`
    }
    <button
      class="button gold"
      disabled=${missing(game) > 0}
      aria-busy=${starting.busy}
      onClick=${() => starting.run(() => hakem.start(game.id).then(update))}
    >
      <${Icon} name="play" />${t('Start the game')}
    </button>
  </div>`;
}

/** Asks first if that would send other people away. @param {{game: Game}} props */
function CancelRoom({ game }) {
  const { run } = useAction();
  const [asking, setAsking] = useState(false);
  const mine = hakem.seatIn(game);
  const others = seatsFrom(game, null).filter((seat) => seat !== mine && !isBot(game.seats[seat]));
  const who = listed(others.map((seat) => nameAt(game, seat)));
  const label = t('Cancel the room');
  const cancel = () => hakem.cancel(game.id).then(() => go('/'));
  return html`<button class="button" onClick=${() => (others.length ? setAsking(true) : run(cancel))}>${label}</button>
    ${
      asking &&
      html`<${Confirm} title=${t('Cancel this room?')} label=${label} action=${cancel} close=${() => setAsking(false)}>
        ${who && html`<p>${t('It closes for {who} too.', { who })}</p>`}
      <//>`
    }`;
}

/** A room of over two seats, for someone who sits in it. @param {Props} props */
export function GroupRoom({ game, update }) {
  const { run } = useAction();
  const hosting = hakem.seatIn(game) === 'host';
  const hostIsGone = useHostIsGone(game);
  const inCharge = hosting || hostIsGone;
  const open = !game.rematchOf;
  const link = linkTo(game);
  const seated = seatsFrom(game, null).length;
  useEffect(() => forgetOffer(game.id), []);
  const leave = () => run(() => hakem.leave(game.id).then(() => go('/')));
  const sit = (/** @type {Seat} */ seat) => run(() => hakem.join(game.id, null, { seat }).then(update));
  const free = (/** @type {Seat} */ seat) => run(() => hakem.leave(game.id, seat).then(update));
  return html`<section class="room group card">
    <div class="room-words">
      <div role="status">
        <h2>
          ${!open && `${t('Rematch')}: `}${t('{n} of {all} {n|one:is|are} here', { n: seated, all: game.maxPlayers })}
        </h2>
        <p>${whatNext(game, hosting, hostIsGone)}</p>
      </div>
      ${inCharge && html`<${HostControls} game=${game} update=${update} />`}
      <${RoomSeats} game=${game} free=${hosting ? free : undefined} sit=${hosting ? undefined : sit} />
      <div class="buttons">
        ${!hosting && html`<button class="button" onClick=${leave}>${t('Leave the room')}</button>`}
        ${inCharge && html`<${CancelRoom} game=${game} />`}
        ${game.deadline && html`<${Clock} until=${Date.parse(game.deadline)} label=${t('The room closes in')} />`}
      </div>
    </div>
    <div class="felt room-picture">
      ${open ? html`<${QrCode} link=${link} /><${InviteLink} link=${link} />` : html`<${boardOf(game).Art} />`}
    </div>
  </section>`;
}
