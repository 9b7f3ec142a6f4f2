import { Hakem } from 'hakem';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { base } from '../../core/base.js';
import { useEvery } from '../../core/hooks.js';
import { classes, html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { parameter } from '../../core/router.js';
import { Clock } from '../../ui/clock.js';
import { Name } from '../../ui/people.js';
import { boardOf } from '../boards/boards.js';
import { playerAt, seatsFrom } from '../boards/seats.js';
import { QrCode } from '../play/invite.js';
import { hasWon } from '../play/words.js';
import { asEntered } from '../tournaments/words.js';

/** @typedef {import('hakem').Game} Game */

/** The whole room sees the screen, so it never asks as whoever is signed in on this computer.
 * @type {Hakem<import('hakem').AnyGames>} */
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

/** @param {{title: string, about: string, stage?: string, children: import('../../core/html.js').Children}} props */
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

/** A game as it is played. A blind one never shows a board. @param {{id: string, whole: boolean, tournament?: import('hakem').Tournament}} props */
export function LiveGame({ id, whole, tournament }) {
  const [now, show] = useState(/** @type {import('hakem').Update | null} */ (null));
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
