import { useLayoutEffect } from 'preact/hooks';
import { useEvery } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { address } from '../../core/router.js';
import { hakem } from '../../core/session.js';
import { store } from '../../core/store.js';
import { Clock } from '../../ui/clock.js';
import { nameOf } from '../../ui/people.js';
import { Dismiss } from '../../ui/toasts.js';
import { boardOf } from '../boards/boards.js';
import { isBot, isGroup, isOut } from '../boards/seats.js';
import { occasionOf } from './occasions.js';
import { isOnShow, myTurns, refreshTurns } from './turns.js';

/** @typedef {import('hakem').Game} Game */

/** A start that is further off than this gets no countdown. */
const SOON_MS = 3 * 3600_000;
/** More would cover the page. Earlier ones come up as these are dealt with. */
const STARTS_SHOWN = 2;
/** No push tells a player that a game of theirs has ended. */
const REFRESH_MS = 5000;

/** The player's games that have started and that this page has yet to show. */
export const unseen = store(/** @type {(Game & {over?: boolean})[]} */ ([]));

/** @type {Set<string>} */
const announced = new Set();

/** The player's human company. @param {Game} game */
const peopleIn = ({ seats }) =>
  Object.values(seats).filter((each) => each && each.id !== hakem.player?.id && !isBot(each));

/** @param {Game} game */
function announce(game) {
  // Only the player starts a game alone or with bots, so those are no news.
  const news = `${game.id} ${game.status}`;
  if ((peopleIn(game).length === 0 && !game.arrangedBy) || isOut(game, hakem.seatIn(game)) || announced.has(news))
    return;
  announced.add(news);
  if (isOnShow(game) || occasionOf(game, hakem.seatIn(game)).announced) return;
  unseen.set([...unseen.get().filter(({ id }) => id !== game.id), game]);
}

const openGames = () => hakem.all((page) => hakem.games({ ...page, player: 'me', status: ['waiting', 'active'] }));

/** From the list, because following a game, or even asking for it, would tell the opponent that the player is there. */
async function refreshStarts() {
  const asked = unseen.get();
  const open = await openGames().catch(() => null);
  if (!open) return;
  const latest = (/** @type {Game} */ game) => open.find(({ id }) => id === game.id) ?? { ...game, over: true };
  unseen.set(unseen.get().map((game) => (asked.includes(game) ? latest(game) : game)));
}

/** Pushes are lost while the socket is down. */
async function catchUp() {
  const playerId = hakem.player?.id;
  if (!playerId) return;
  const games = await openGames();
  // What is further off can wait for the lobby's list.
  const live = games.filter((game) =>
    game.status === 'active' ? !game.slow : game.startsAt && Date.parse(game.startsAt) - hakem.now() < SOON_MS,
  );
  if (hakem.player?.id === playerId) live.reverse().forEach(announce);
}

export function followStarts() {
  hakem.on('matched', announce);
  hakem.on('started', announce);
  hakem.on('seated', announce);
  // A failure means that the connection has gone again, and this runs when it is back.
  hakem.on('connection', (state) => state === 'open' && catchUp().catch(() => {}));
  hakem.on('session', () => unseen.set(unseen.get().filter((game) => hakem.seatIn(game))));
}

/** @param {{game: Game & {over?: boolean}}} props */
function StartNotice({ game }) {
  const { over } = game;
  const soon = !over && game.status === 'waiting' && game.startsAt;
  const seen = () => unseen.set(unseen.get().filter(({ id }) => id !== game.id));
  address.use();
  useLayoutEffect(() => void (isOnShow(game) && seen()));
  const opponent = peopleIn(game)[0] ?? game.seats.guest ?? game.seats.host;
  const others = isGroup(game) && t(' and others', ' ve diğerleri');
  const [start, end] = over
    ? [t('Your game with ', ''), t(' is over', ' ile oyununuz bitti')]
    : soon
      ? [t('Your game with ', ''), t(' is arranged', ' ile oyununuz ayarlandı')]
      : [t('Your game with ', ''), t(' has started', ' ile oyununuz başladı')];
  return html`<div class="toast">
    <span><b>${start}<bdi>${nameOf(opponent)}</bdi>${others}${end}</b><small>${boardOf(game.gameType).name()}</small></span>
    ${soon && html`<${Clock} until=${Date.parse(soon)} label=${t('Starts in', 'Başlamasına')} />`}<a class="button gold small" href="/games/${game.id}">${over || soon ? t('See it', 'Bak') : t('Play', 'Oyna')}</a>
    <${Dismiss} onClick=${seen} />
  </div>`;
}

export function StartNotices() {
  const games = unseen.use();
  useEvery(refreshStarts, games.some(({ over }) => !over) ? REFRESH_MS : null);
  useEvery(refreshTurns, myTurns.use().length > 0 ? REFRESH_MS : null);
  return html`${games.slice(-STARTS_SHOWN).map((game) => html`<${StartNotice} key=${game.id} game=${game} />`)}`;
}
