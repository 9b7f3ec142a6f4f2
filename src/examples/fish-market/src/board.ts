// The board. Its buttons are made once and kept, so that the keyboard's focus stays where it is.
import { type Bid, DICE_A_DAY, isOver, ROUNDS_A_DAY } from './market.js';
import { colourOf, die, fish, hiddenDice, make, nameOf, picture, type View } from './pieces.js';
import { lastRound, ownOutcome } from './sales.js';

const buyers = make('ul', 'buyers');
const progress = make('p', 'progress');
const clock = Object.assign(make('p', 'clock'), { role: 'timer' });
const harbour = make('div', 'harbour');
const news = Object.assign(make('p', 'news'), { role: 'status' });
const hand = make('div', 'hand');
const last = make('section', 'last');

let view: View;
/** The round on show, and the place in the hand of the die that has been picked up. */
let round = -1;
let picked = -1;

const own = () => view.game.state.board.buyers.find((buyer) => buyer.seat === view.seat);
const mayBid = () => view.playing && view.pending.length === 0 && view.game.state.legalMoves.length > 0;

/** A pending move is drawn as made. */
const ownBid = (): Bid | undefined => own()?.bid ?? view.pending[0];

/** A click that a key made has no count of presses. */
const byKey = (event: MouseEvent) => event.detail === 0;

function pick(place: number, event: MouseEvent) {
  if (!mayBid()) return;
  picked = place;
  render(view);
  if (byKey(event)) harbour.querySelector('button')?.focus();
}

function bidOn(boat: number, event: MouseEvent) {
  if (!mayBid()) return;
  const face = own()?.dice?.[picked];
  if (face) view.play({ die: face, boat });
  else hand.animate({ translate: ['0', '-6px', '6px', '0'] }, 250);
  if (byKey(event)) hand.querySelector('button')?.focus();
}

function fillRow(row: HTMLElement, count: number, press: (place: number, event: MouseEvent) => void) {
  for (let place = 0; place < count; place++) {
    row.append(Object.assign(make('button', ''), { onclick: (event: MouseEvent) => press(place, event) }));
  }
  row.onkeydown = ({ key, target }) => {
    const buttons = [...row.querySelectorAll<HTMLElement>('button:not([hidden])')];
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) buttons.at((buttons.indexOf(target as HTMLElement) + step) % buttons.length)?.focus();
  };
}

function drawBuyers() {
  const { game, seat, t } = view;
  const chips = game.state.board.buyers.map((buyer) => {
    const ready = buyer.ready || (buyer.seat === seat && view.pending.length > 0);
    const dice = buyer.gone ? t('away') : buyer.held > 0 && hiddenDice(view, buyer.held, buyer.total);
    return make(
      'li',
      `buyer ${colourOf(view, buyer.seat)}${buyer.gone ? ' gone' : ''}`,
      make('span', 'name', nameOf(view, buyer.seat)),
      fish(view, buyer.fish),
      make('small', '', dice),
      ready && picture('ready', t('ready')),
    );
  });
  buyers.replaceChildren(...chips);
}

function drawBoats() {
  const { game, t } = view;
  const bid = ownBid();
  harbour.querySelectorAll('button').forEach((button, boat) => {
    const aboard = game.state.board.boats[boat];
    const heap = Array.from({ length: Math.min(aboard, 12) }, () => make('i', 'fish'));
    button.className = `boat boat${boat}`;
    button.ariaLabel = `${t(`boat.${boat}`)}: ${t('fish', { n: aboard })}`;
    button.ariaDisabled = String(!mayBid());
    button.replaceChildren(
      make('span', 'heap', ...heap),
      make('span', 'hull', make('b', '', `${aboard}`), t(`boat.${boat}`)),
      ...(bid?.boat === boat ? [die(view, bid.die)] : []),
    );
  });
  harbour.classList.toggle('calling', mayBid() && picked >= 0);
}

function drawHand() {
  const dice = own()?.dice ?? [];
  const bid = ownBid();
  const sent = bid ? (dice[picked] === bid.die ? picked : dice.indexOf(bid.die)) : -1;
  hand.hidden = dice.length === 0;
  hand.querySelectorAll('button').forEach((button, place) => {
    button.hidden = place >= dice.length;
    button.className = place === sent ? 'sent' : '';
    button.ariaPressed = String(mayBid() && place === picked);
    button.ariaDisabled = String(!mayBid());
    button.replaceChildren(...(button.hidden ? [] : [die(view, dice[place])]));
  });
}

function prompt() {
  const { game, t } = view;
  if (game.result) return '';
  if (mayBid()) return t(picked >= 0 ? 'pick.boat' : own()?.held === 2 ? 'pick.last' : 'pick.die');
  const n = game.state.board.buyers.filter((buyer) => !buyer.gone && !buyer.ready && buyer.seat !== view.seat).length;
  return t(n > 0 ? 'waiting' : 'selling', { n });
}

function drawClock() {
  const { game, live, now } = view;
  const seconds = live && game.deadline ? Math.max(0, Math.ceil((Date.parse(game.deadline) - now()) / 1000)) : null;
  clock.hidden = seconds === null;
  if (seconds === null) return;
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  clock.textContent = parts.map((part, index) => String(part).padStart(index && 2, '0')).join(':');
  clock.classList.toggle('urgent', seconds <= 5 && mayBid());
}

export function render(latest: View) {
  view = latest;
  const { root, game, t } = view;
  const { board } = game.state;
  if (!root.firstChild) {
    fillRow(harbour, board.boats.length, bidOn);
    fillRow(hand, DICE_A_DAY, pick);
    root.append(buyers, make('div', 'bar', progress, clock), harbour, news, hand, last);
    root.style.setProperty('--boats', `${board.boats.length}`);
    root.dataset.buyers = `${board.buyers.length}`;
    setInterval(drawClock, 250);
  }
  // Drawn only when it changes, or each bid would turn the last round's dice over again.
  if (round !== board.round || last.lang !== view.language) {
    last.lang = view.language;
    last.replaceChildren(...lastRound(view));
    picked = -1;
  }
  round = board.round;

  const time = { day: Math.floor(round / ROUNDS_A_DAY) + 1, days: board.days, round: (round % ROUNDS_A_DAY) + 1 };
  progress.textContent = isOver(board) ? t('closed') : t('progress', { ...time, rounds: ROUNDS_A_DAY });
  harbour.hidden = isOver(board);
  const [outcome, next] = [ownOutcome(view), prompt()];
  // A screen reader reads it out at each change.
  if (news.textContent !== `${outcome} ${next}`)
    news.replaceChildren(make('span', '', outcome), ' ', make('b', '', next));
  drawBuyers();
  drawBoats();
  drawHand();
  drawClock();
}
