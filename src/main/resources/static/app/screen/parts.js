import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Hakem } from '../../hakem.js';
import { base } from '../base.js';
import { boardOf } from '../boards/boards.js';
import { QrCode } from '../game/invite.js';
import { playerAt, seatsFrom } from '../game/seats.js';
import { hasWon } from '../game/words.js';
import { useEvery } from '../hooks.js';
import { classes, html } from '../html.js';
import { t } from '../language.js';
import { Clock } from '../parts/clock.js';
import { Name } from '../parts/people.js';
import { parameter } from '../router.js';
import { asEntered } from '../tournaments/words.js';

/** @typedef {import('../../hakem.js').Game} Game */

/** The whole room sees the screen, so it never asks as whoever is signed in on this computer.
 * @type {Hakem<import('../../hakem.js').AnyGames>} */
export const audienceClient = new Hakem(base);

const PAGE_MS = 10_000;

/** As many items as fit, and the next as many every so often. @template T @param {T[]} items @param {number} fit */
export function useInTurn(items, fit, ms = PAGE_MS) {
  const [turn, setTurn] = useState(0);
  const pages = Math.max(1, Math.ceil(items.length / fit));
  useEvery(() => setTurn(turn + 1), pages > 1 ? ms : null);
  return items.slice((turn % pages) * fit, (turn % pages) * fit + fit);
}

/** Only where the page is secure. A browser takes the lock back whenever the page is hidden. */
function stayAwake() {
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let lock;
  const release = () => void lock?.then((held) => held?.release());
  function ask() {
    if (document.hidden) return;
    release();
    lock = navigator.wakeLock?.request().catch(() => {});
  }
  ask();
  document.addEventListener('visibilitychange', ask);
  return () => {
    document.removeEventListener('visibilitychange', ask);
    release();
  };
}

/** @param {{title: string, about: string, stage?: string, children: import('../html.js').Children}} props */
export function Screen({ title, about, stage, children }) {
  useEffect(stayAwake, []);
  return html`<main class="screen felt">
    <header><h1><bdi>${title}</bdi></h1><p>${about}</p><b>${stage}</b></header>
    <div class="panes">${children}</div>
  </main>`;
}

/** @param {{link: string}} props */
export function Scan({ link }) {
  return html`<section class="scan"><${QrCode} link=${link} /><h2>${t('Scan to join', 'Katılmak için okutun')}</h2><small>${decodeURI(link).replace(/^\w+:\/\//, '')}</small></section>`;
}

/** Scales what was laid out for a desk until it fills its pane. @param {{children: import('../html.js').Children}} props */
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

/** Names and how far along each is, and nothing that a player could use. @param {{game: Game}} props */
function Progress({ game }) {
  const board = boardOf(game.gameType);
  return html`<div class="live-card" data-status=${game.status}>
    <div>
      ${seatsFrom(game, null).map(
        (
          seat,
        ) => html`<span class=${classes('side', hasWon(game, seat) && 'won', game.toAct?.length === 1 && game.toAct[0] === seat && 'to-act')}>
          <${Name} player=${playerAt(game, seat)} /><b>${game.state && board.score?.(game, seat)}</b>
        </span>`,
      )}
    </div>
    ${game.deadline && html`<${Clock} until=${Date.parse(game.deadline)} />`}
  </div>`;
}

/** A game as it is played. A blind one never shows a board. @param {{id: string, whole: boolean, tournament?: import('../../hakem.js').Tournament}} props */
export function LiveGame({ id, whole, tournament }) {
  const [now, show] = useState(/** @type {import('../../hakem.js').Update | null} */ (null));
  useLayoutEffect(
    () =>
      audienceClient.subscribe(
        id,
        ({ game, events }) => show((old) => ({ game, events: [...(old?.events ?? []), ...events] })),
        { since: whole ? 0 : undefined, invite: parameter('invite'), onError: () => show(null) },
      ),
    [id],
  );
  if (!now) return null;
  const { events } = now;
  const game = tournament ? asEntered(now.game, tournament) : now.game;
  if (!whole || !game.state || game.options?.blind) return html`<${Progress} game=${game} />`;
  return html`<${Fit}><${boardOf(game.gameType).View} game=${game} events=${events} seat=${null} pending=${[]} live=${game.status === 'active'} play=${null} /><//>`;
}
