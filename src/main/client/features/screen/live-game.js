import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useNow } from '../../core/hooks.js';
import { classes, html } from '../../core/html.js';
import { listed, t } from '../../core/language.js';
import { parameter } from '../../core/router.js';
import { Clock } from '../../ui/clock.js';
import { Name } from '../../ui/people.js';
import { boardOf } from '../boards/boards.js';
import { isOut, nameAt, playerAt, seatsFrom } from '../boards/seats.js';
import { ending, hasWon, verdict } from '../play/words.js';
import { asEntered } from '../tournaments/words.js';
import { audienceClient, Fill } from './parts.js';

/** @typedef {import('hakem').Game} Game */
/** @typedef {import('hakem').Seat} Seat */

/** A phone needs a moment to reach a game that has just started. */
const ARRIVAL_MS = 3000;

/** With more seats than this, a card has two columns. */
const IN_A_COLUMN = 8;

/** How many lines of text a card takes. @param {number} seats */
export const cardLines = (seats) => (seats > IN_A_COLUMN ? Math.ceil(seats / 2) : seats) + 1.2;

/** Scales what was laid out for a desk until it fills its pane. @param {{children: import('../../core/html.js').Children}} props */
function Fit({ children }) {
  const pane = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const outer = /** @type {HTMLElement} */ (pane.current);
    const inner = /** @type {HTMLElement} */ (outer.firstElementChild);
    const sizes = new ResizeObserver(() => {
      inner.style.scale = String(
        Math.min(outer.clientWidth / inner.offsetWidth, outer.clientHeight / inner.offsetHeight),
      );
    });
    [outer, inner].forEach((each) => sizes.observe(each));
    return () => sizes.disconnect();
  }, []);
  return html`<div class="fit" ref=${pane} inert><div>${children}</div></div>`;
}

/** Names and how far along each is, and nothing that a player could use. @param {{game: Game, away: Seat[]}} props */
function Card({ game, away }) {
  const board = boardOf(game);
  const seats = seatsFrom(game, null);
  return html`<div class="live-card" data-status=${game.status}>
    <div class=${classes(seats.length > IN_A_COLUMN && 'many')}>
      ${seats.map(
        (
          seat,
        ) => html`<span class=${classes('side', hasWon(game, seat) && 'won', isOut(game, seat) && 'lost', game.toAct?.length === 1 && game.toAct[0] === seat && 'to-act')}>
          <${Name} player=${playerAt(game, seat)} />
          ${away.includes(seat) ? html`<b class="away">${t('not here')}</b>` : html`<b>${game.state && board.score?.(game, seat)}</b>`}
        </span>`,
      )}
    </div>
    ${game.deadline && html`<${Clock} until=${Date.parse(game.deadline)} />`}
  </div>`;
}

/** The seats that a tournament's game is waiting for, and that are not connected. @param {Game} game @param {Seat[] | null} online @param {number} now */
function awaited(game, online, now) {
  if (!online || !game.tournamentId || game.result || !(now > Date.parse(game.startedAt ?? '') + ARRIVAL_MS)) return [];
  const board = boardOf(game);
  return (game.toAct ?? seatsFrom(game, null)).filter(
    (seat) => !online.includes(seat) && !isOut(game, seat) && !board.isDone?.(game, seat),
  );
}

/**
 * A game as it is played: a card among others, or `whole` in a pane of its own. A blind one never shows a board.
 * @param {{id: string, whole: boolean, tournament?: import('hakem').Tournament, onEnd?: () => void}} props
 */
export function LiveGame({ id, whole, tournament, onEnd }) {
  const [now, show] = useState(/** @type {import('hakem').Update | null} */ (null));
  const [online, setOnline] = useState(/** @type {Seat[] | null} */ (null));
  const [gone, setGone] = useState(false);
  const time = useNow(1000);
  useLayoutEffect(
    () =>
      audienceClient.subscribe(
        id,
        ({ game, events }) => show((old) => ({ game, events: [...(old?.events ?? []), ...events] })),
        {
          since: whole ? 0 : undefined,
          invite: parameter('invite'),
          onPresence: (presence) => setOnline(presence.online),
          onError: () => setGone(true),
        },
      ),
    [id],
  );
  const over = gone || Boolean(now?.game.result);
  useEffect(() => void (over && onEnd?.()), [over]);
  if (!now || gone) return null;
  const game = tournament ? asEntered(now.game, tournament) : now.game;
  const away = awaited(game, online, time);
  const card = html`<${Card} game=${game} away=${away} />`;
  if (!whole) return card;
  const seats = seatsFrom(game, null).length;
  const names = listed(away.map((seat) => nameAt(game, seat)));
  const waiting = names && t('Waiting for {names}', { names });
  return html`${
    game.state && !game.options?.blind
      ? html`<${Fit}><${boardOf(game).View} game=${game} events=${now.events} seat=${null} pending=${[]} live=${game.status === 'active'} play=${null} /><//>`
      : html`<${Fill} lines=${cardLines(seats)} across=${seats > IN_A_COLUMN ? 34 : 19}>${card}<//>`
  }
    <p class="caption" role="status">${over ? `${verdict(game, null)} · ${ending(game)}` : waiting}</p>`;
}
