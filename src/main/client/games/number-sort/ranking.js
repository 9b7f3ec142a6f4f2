import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLoad } from '../../core/hooks.js';
import { classes, html, prefersStill } from '../../core/html.js';
import { t } from '../../core/language.js';
import { parameter } from '../../core/router.js';
import { hakem } from '../../core/session.js';
import { isOut, nameAt, outWord, playerAt, seatsFrom } from '../../features/boards/seats.js';
import { Icon } from '../../ui/icon.js';
import { Avatar } from '../../ui/people.js';

/** @typedef {import('hakem').Game} Game */
/** @typedef {import('hakem').Seat} Seat */
/** @typedef {{seat: Seat, rank: number, best: number, progress: number, solved: boolean, out: boolean}} Racer */
/** @typedef {{game: Game, seat: Seat | null, racers: Racer[]}} Props */

/** Only a solver reaches the line. */
const NEARLY_THERE = 0.92;

/** @param {Game} game @param {Seat} seat @returns {boolean} */
export const hasSolved = (game, seat) => Boolean(game.state?.solvers?.includes(seat));

/** The state doesn't repeat how many pieces there were, once everyone has moved. @param {import('../../features/boards/boards.js').ViewProps} props */
function usePiecesAtStart({ game, events }) {
  const boards = seatsFrom(game, null).map((seat) => game.state.boards[seat]);
  const known = useRef(/** @type {number | undefined} */ (undefined));
  known.current ??= boards.find((board) => board.moves === 0)?.pieceCount;
  const version = events.find((event) => event.kind === 'started')?.version;
  const { value } = useLoad(async () => {
    if (known.current || !version) return undefined;
    return (await hakem.game(game.id, { version, invite: parameter('invite') })).state.boards.host.pieceCount;
  }, [version]);
  return known.current ?? value ?? Math.max(...boards.map((board) => board.pieceCount));
}

/** The standings if the race ended now, best first. @param {import('../../features/boards/boards.js').ViewProps} props @returns {Racer[]} */
export function useRacers(props) {
  const { game } = props;
  const { boards, solvers = [], targetPieceCount, capacities } = game.state;
  const start = usePiecesAtStart(props);
  const distance = Math.max(1, start - (targetPieceCount ?? capacities.length));
  const seats = seatsFrom(game, null);
  /** Lower is better: solvers in order, then the fewest pieces, then the last to have gone. @param {Seat} seat */
  function standing(seat) {
    if (game.standings) return game.standings.find((place) => place.seat === seat)?.rank ?? 0;
    if (solvers.includes(seat)) return solvers.indexOf(seat) - seats.length;
    return isOut(game, seat) ? start + seats.length - game.out.indexOf(seat) : boards[seat].bestPieceCount;
  }
  const racers = seats.map((seat) => {
    const best = boards[seat].bestPieceCount;
    const solved = hasSolved(game, seat);
    return {
      seat,
      best,
      solved,
      out: !solved && isOut(game, seat),
      rank: 1 + seats.filter((other) => standing(other) < standing(seat)).length,
      progress: solved ? 1 : Math.min(NEARLY_THERE, (start - best) / distance),
    };
  });
  return racers.sort((a, b) => a.rank - b.rank);
}

/** The whole field at a glance, in a strip whose height never changes. The ranking says the same in words. @param {Props} props */
export function Track({ game, seat, racers }) {
  const lanes = seatsFrom(game, null);
  return html`<div class="track" aria-hidden="true">
    <div class="lanes">
      ${lanes.map((each, lane) => {
        const { progress, out } = /** @type {Racer} */ (racers.find((racer) => racer.seat === each));
        const spot = { '--progress': progress, '--lane': lane / (lanes.length - 1), '--stagger': lane % 4 };
        return html`<span key=${each} class=${classes('runner', each === seat && 'own', out && 'out')} style=${spot}>
          <${Avatar} player=${playerAt(game, each)} />
        </span>`;
      })}
    </div>
  </div>`;
}

/** Slides each of a list's items from where it was. @param {string} order changes when they have moved */
function useSliding(order) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const spots = useRef(/** @type {WeakMap<Element, number[]>} */ (new WeakMap())).current;
  useLayoutEffect(() => {
    for (const item of list.current?.querySelectorAll('li') ?? []) {
      const now = [item.offsetLeft, item.offsetTop];
      const [x, y] = (spots.get(item) ?? now).map((before, axis) => before - now[axis]);
      spots.set(item, now);
      if ((x || y) && !prefersStill()) {
        item.animate({ translate: [`${x}px ${y}px`, '0 0'] }, { id: 'overtake', duration: 350, easing: 'ease-out' });
      }
    }
  }, [order]);
  return list;
}

/** Names are not links here, since a thumb at play may stray onto them. @param {Props} props */
export function Ranking({ game, seat, racers }) {
  const list = useSliding(racers.map((racer) => racer.seat).join());
  /** @param {Racer} racer */
  function figure({ solved, out, best }) {
    if (out) return html`<small>${outWord()}</small>`;
    const words = solved ? t('solved [a player has]') : t('{n} {n|one:piece|pieces}', { n: best });
    return html`<b role="img" aria-label=${words}>${solved ? html`<${Icon} name="check" />` : best}</b>`;
  }
  const rows = { '--rows': Math.ceil(racers.length / 2) };
  return html`<ol class="ranking" ref=${list} style=${rows} aria-label=${t('Live ranking')}>
    ${racers.map(
      (racer) => html`<li
        key=${racer.seat}
        data-seat=${racer.seat}
        class=${classes(racer.seat === seat && 'own', racer.solved && 'solved', racer.out && 'out')}
        style=${{ '--progress': racer.progress }}
      >
        <span class="standing">${racer.rank}</span>
        <${Avatar} player=${playerAt(game, racer.seat)} />
        <bdi class="name">${nameAt(game, racer.seat)}</bdi>
        ${racer.seat === seat && html`<span class="you">${t('you')}</span>`} ${figure(racer)}
      </li>`,
    )}
  </ol>`;
}
