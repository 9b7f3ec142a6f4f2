import { backs, cardElement, element, keyOf } from './cards.js';
import { flyIn, shout, sweep } from './motion.js';
import { peek, reckoning, scoreTags } from './scores.js';
import { cardName, cardsToPlay, nameOf, ownIndex, SEATS, takes } from './sight.js';

/** @typedef {import('./sight.js').View} View */
/** @typedef {import('./sight.js').Card} Card */
/** @typedef {import('./sight.js').Seat} Seat */

// Cards keep their elements from one view to the next, so that a flight or a tap is not cut short.
const scores = element('div', 'scores');
const places = ['near', 'right', 'far', 'left'].map((place) => element('div', `place ${place}`));
const stock = element('div', 'stock');
const peeked = element('div', 'peeked');
const middle = element('div', 'middle');
const news = element('p', 'news');
const hand = element('div', 'hand');
const [near, ...others] = places;
const table = element('div', 'table', ...others, stock, peeked, middle);
let pile = middle.appendChild(element('div', 'pile'));

/** The view on show. @type {View | undefined} */
let shown;

/** Play goes to the right, as it does in Turkey. @param {View} view @param {Seat} seat */
function placeOf(view, seat) {
  const players = view.game.state.board.held.length;
  return places[((SEATS.indexOf(seat) - ownIndex(view) + players) % players) * (4 / players)];
}

/** @param {View} view */
const isMyTurn = ({ playing, pending, game }) => playing && pending.length === 0 && game.state.legalMoves.length > 0;

/** @param {View} view */
function drawPlaces(view) {
  const { game, t } = view;
  const { board, turn, out } = game.state;
  board.held.forEach((count, index) => {
    const seat = SEATS[index];
    const name = nameOf(view, seat);
    const place = placeOf(view, seat);
    const away = out.includes(seat);
    const partner = index !== ownIndex(view) && index % 2 === ownIndex(view) % 2;
    const note = away ? t('away') : partner && view.seat ? t('partner') : '';
    const avatar = element('span', 'avatar', name.match(/[\p{L}\p{N}]/u)?.[0].toLocaleUpperCase(view.language) ?? '?');
    avatar.ariaHidden = 'true';
    place.classList.toggle('ours', index % 2 === ownIndex(view) % 2);
    place.classList.toggle('to-play', seat === turn && !game.result);
    place.classList.toggle('away', away);
    const words = element('div', 'who', element('bdi', '', name), element('small', '', note));
    place.replaceChildren(avatar, words);
    if (place !== near) place.append(element('div', 'backs', ...backs(count)));
  });
  drawClock();
}

/** The ring around the one who is to play, with the seconds once they are few. */
function drawClock() {
  const avatar = /** @type {HTMLElement | null} */ (document.querySelector('.to-play .avatar'));
  if (!avatar || !shown?.live || !shown.game.deadline || avatar.closest('.away')) return;
  const seconds = Math.max(0, Date.parse(shown.game.deadline) - shown.now()) / 1000;
  avatar.style.setProperty('--left', String(seconds / shown.game.options.turnSeconds));
  if (seconds < Math.min(10, shown.game.options.turnSeconds / 2)) {
    avatar.textContent = String(Math.ceil(seconds));
    avatar.classList.add('urgent');
  }
}
setInterval(drawClock, 200);

/** Puts a card on the pile, unless it is there. It always lies the same way. @param {View} view @param {Card} card @param {DOMRect} [from] */
function lay(view, card, from) {
  if (pile.querySelector(`[data-card="${keyOf(card)}"]`)) return;
  const node = pile.appendChild(cardElement(card, cardName(view, card)));
  const depth = pile.children.length;
  node.style.rotate = `${((card.rank * 7 + depth * 11) % 29) - 14}deg`;
  node.style.translate = `${((depth * 17) % 31) - 15}% ${((card.rank * 5) % 13) - 6}%`;
  if (from) flyIn(node, from);
}

/** Where a card is played from. @param {View} view @param {Seat} seat @param {Card} card */
const source = (view, seat, card) =>
  (hand.querySelector(`[data-card="${keyOf(card)}"]`) ?? placeOf(view, seat)).getBoundingClientRect();

/** Acts out the one card by which this view is ahead. @param {View} view @param {import('./sight.js').Play} play */
function actOut(view, { seat, card, taker, pisti }) {
  lay(view, card, source(view, seat, card));
  if (!taker) return;
  sweep(pile, placeOf(view, taker).getBoundingClientRect());
  pile = middle.appendChild(element('div', 'pile'));
  if (pisti) shout(middle.appendChild(element('div', 'shout', view.t('pisti'), element('small', '', `+${pisti}`))));
}

/** @param {View} view */
function drawPile(view) {
  const { faceDown, cards } = view.game.state.board.pile;
  const wanted = [...Array(faceDown).fill(undefined), ...[...cards, ...view.pending].map(keyOf)];
  const lying = [.../** @type {NodeListOf<HTMLElement>} */ (pile.childNodes)];
  if (lying.length < faceDown || lying.some((node, i) => i >= wanted.length || node.dataset.card !== wanted[i])) {
    pile.replaceChildren(...backs(faceDown));
  }
  cards.forEach((card) => lay(view, card));
  view.pending.forEach((card) => view.seat && lay(view, card, source(view, view.seat, card)));
  pile.dataset.count = String(wanted.length);
}

/** @param {View} view @param {boolean} dealt whether the cards have just come from the stock */
function drawHand(view, dealt) {
  const { board } = view.game.state;
  if (!board.hand) return hand.replaceChildren(...backs(board.held[0]));
  const played = view.pending.map(keyOf);
  const cards = board.hand.filter((card) => !played.includes(keyOf(card))).sort((a, b) => a.rank - b.rank);
  const old = new Map([...hand.querySelectorAll('button')].map((node) => [node.dataset.card, node]));
  const hadFocus = hand.contains(document.activeElement);
  const nodes = cards.map((card) => old.get(keyOf(card)) ?? cardElement(card, '', 'button'));
  for (const node of [...hand.children]) if (!nodes.includes(/** @type {HTMLElement} */ (node))) node.remove();
  cards.forEach((card, i) => {
    const node = nodes[i];
    const taking = isMyTurn(view) && takes(board, card);
    if (hand.children[i] !== node) hand.insertBefore(node, hand.children[i] ?? null);
    node.ariaLabel = taking ? view.t('takes', { card: cardName(view, card) }) : cardName(view, card);
    node.ariaDisabled = String(!isMyTurn(view));
    node.classList.toggle('takes', taking);
    node.style.setProperty('--from-middle', String(i - (cards.length - 1) / 2));
    node.onclick = () => play(card);
  });
  if (dealt) nodes.forEach((node, i) => flyIn(node, stock.getBoundingClientRect(), 300 + 90 * i));
  if (hadFocus && !hand.contains(document.activeElement)) nodes[0]?.focus({ preventScroll: true });
}

/** @param {Card} card */
function play(card) {
  if (!shown || !isMyTurn(shown)) return;
  shown.play(card);
  // At once, so that a second tap can't come before the view that says so.
  render({ ...shown, pending: [card] });
}

/** @param {View} view */
function newsOf(view) {
  const { t, game } = view;
  const { last } = game.state.board;
  const took =
    last?.taker && t(last.taker === view.seat ? 'you.took' : 'took', { name: nameOf(view, last.taker), n: last.taken });
  return [view.pending.length === 0 && took, isMyTurn(view) && t('your.turn')].filter(Boolean).join(' ');
}

/** @param {View} view */
export function render(view) {
  const { root, game, t } = view;
  const { board } = game.state;
  const before = shown?.game.state.board;
  if (!shown) root.append(scores, table, news, hand, near);
  shown = view;
  const over = cardsToPlay(board) === 0;
  const stepped = before !== undefined && cardsToPlay(before) === cardsToPlay(board) + 1;
  root.classList.toggle('my-turn', isMyTurn(view));
  root.classList.toggle('over', over);
  root.classList.toggle('watched', !board.hand);

  scores.replaceChildren(...scoreTags(view));
  peeked.replaceChildren(...peek(view));
  stock.replaceChildren(
    ...backs(Math.ceil(board.stock / 16)),
    element('small', '', board.stock ? t('stock', { n: board.stock }) : over ? '' : t('last.hand')),
  );
  news.textContent = newsOf(view);
  drawPlaces(view);
  if (stepped && board.last) actOut(view, board.last);
  drawPile(view);
  drawHand(view, stepped && board.stock < before.stock);
  if (over) hand.replaceChildren(reckoning(view));
}
