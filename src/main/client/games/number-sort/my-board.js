import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useAction, useLoad } from '../../core/hooks.js';
import { classes, html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { isSolo } from '../../features/boards/seats.js';
import { Icon } from '../../ui/icon.js';
import { useLesson } from './lesson.js';
import { Rack } from './rack.js';
import { foreseen, isSolved, refusal } from './rules.js';
import { Tally } from './tally.js';

/** @typedef {import('../../features/boards/boards.js').ViewProps & {seat: import('hakem').Seat}} Props */
/** @typedef {{text: string, move?: import('./rules.js').Move | null}} Advice */

/** @param {Awaited<ReturnType<typeof hakem.hint>>} hint @returns {Advice} */
function adviceFrom({ move, solvable, movesLeft }) {
  if (move && !move.restart) {
    const way = t('Tube {from} to tube {to}', { from: move.from + 1, to: move.to + 1 });
    return {
      move,
      text: movesLeft ? `${way} · ${t('{n} {n|one:move|moves} to go', { n: movesLeft })}` : way,
    };
  }
  if (solvable === false) return { text: t('It can’t be solved from here. Restart.') };
  return { text: t('No way found from here. Try restarting.') };
}

/** The state doesn't repeat the starting position, which a restart needs at once. @param {Props} props */
function useStart({ game, events, seat }) {
  const start = useRef(/** @type {import('./rules.js').Tubes | undefined} */ (undefined));
  if (game.state.boards[seat].moves === 0) start.current = game.state.boards[seat].tubes;
  const { value } = useLoad(async () => {
    const version = events.find((event) => event.kind === 'started')?.version;
    return start.current ?? (await hakem.game(game.id, { version })).state.boards[seat].tubes;
  }, []);
  return start.current ?? /** @type {import('./rules.js').Tubes | undefined} */ (value);
}

/** The positions that undos lead back to. @param {Props} props @param {import('./rules.js').Tubes | undefined} start */
function useEarlier({ game, events }, start) {
  return useMemo(() => {
    if (!game.options?.undo || !start) return [];
    const moves = events.flatMap(({ move }) => move ?? []);
    return foreseen({ tubes: start, moves: 0 }, game.state.capacities, start, moves).earlier;
  }, [events.length, start]);
}

/** The viewer's own board. @param {Props} props */
export function MyBoard(props) {
  const { game, seat, play, hint, pending } = props;
  const { capacities, rows, targetPieceCount } = game.state;
  const start = useStart(props);
  const earlier = useEarlier(props, start);
  const board = foreseen({ ...game.state.boards[seat], earlier }, capacities, start, pending);
  const position = JSON.stringify(board.tubes);
  const motion = useRef(/** @type {import('./motion.js').Motion | null} */ (null));
  const { run, busy } = useAction();
  // Advice is about one position, and goes when that does.
  const [note, setNote] = useState(/** @type {Advice & {position: string} | null} */ (null));
  const advice = note?.position === position ? note : null;
  // Taps may come faster than renders, so each one reads and writes this rather than the last render's values.
  const hand = useRef({ board, selected: /** @type {number | null} */ (null) }).current;
  const [, render] = useState({});
  hand.board = board;
  const solved = isSolved(board.tubes, targetPieceCount);
  const lesson = useLesson({
    pieces: board.pieceCount,
    target: targetPieceCount,
    holding: hand.selected !== null,
    merged: Boolean(start) && board.pieceCount < (start ?? []).flat().length,
  });

  /** @param {number | null} tube */
  function select(tube) {
    hand.selected = tube;
    render({});
  }

  /** @param {import('./rules.js').Move | {restart: true} | {undo: true}} move */
  function make(move) {
    hand.board = foreseen(hand.board, capacities, start, [move]);
    select(null);
    setNote(null);
    play?.(move);
  }

  /** @param {number} to */
  function tap(to) {
    const { selected: from, board: now } = hand;
    if (isSolved(now.tubes, targetPieceCount)) return;
    if (from === null) {
      if (now.tubes[to].length) motion.current?.settle([to]);
      return select(now.tubes[to].length ? to : null);
    }
    attempt(from, to);
  }

  /** @param {number} from @param {number} to @param {DOMRect} [dropped] where a drag let the piece go */
  function attempt(from, to, dropped) {
    if (isSolved(hand.board.tubes, targetPieceCount)) return;
    const reason = refusal(hand.board.tubes, capacities, { from, to });
    if (!reason) {
      motion.current?.startFrom(dropped);
      return make({ from, to });
    }
    select(null);
    if (reason === 'same_tube') return;
    motion.current?.shake(from);
    motion.current?.shake(to);
    const text = reason === 'tube_full' ? t('That tube is full.') : t('A piece can’t go on a smaller one.');
    setNote({ text, position });
  }

  function restart() {
    if (solved) return;
    // Moves count, so one that would change nothing isn't made.
    if (JSON.stringify(hand.board.tubes) === JSON.stringify(start)) return select(null);
    make({ restart: true });
    if (!isSolo(game)) return;
    setNote({ text: t('A restart counts as a move.'), position: JSON.stringify(start) });
  }

  function undo() {
    if (solved || !game.options?.undo || hand.board.earlier.length === 0) return;
    make({ undo: true });
    setNote({ text: t('An undo counts as a move.'), position: JSON.stringify(hand.board.tubes) });
  }

  const keys = useRef((/** @type {KeyboardEvent} */ event) => void event);
  keys.current = (event) => {
    if (
      !play ||
      event.repeat ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      document.querySelector('dialog[open]')
    )
      return;
    if (event.key === 'Escape') select(null);
    if (event.key === 'u') undo();
    const tube = '1234567890'.indexOf(event.key);
    if (tube >= 0 && tube < capacities.length) tap(tube);
  };
  useEffect(() => {
    const listener = (/** @type {KeyboardEvent} */ event) => keys.current(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  const askHint = () =>
    run(async () => {
      const answer = await hint?.();
      if (answer) setNote({ ...adviceFrom(answer), position });
    });
  const unconfirmed = solved && pending.length > 0 && t('Solved. It counts once it reaches the server.');
  const stuck = Boolean(play) && board.stuck && !solved;
  return html`<section class="sort-board mine" aria-label=${t('Your board')}>
    <${Tally} game=${game} seat=${seat} board=${board} you />
    <${Rack}
      tubes=${board.tubes}
      capacities=${capacities}
      rows=${rows}
      motion=${motion}
      hint=${play && advice?.move}
      selected=${play && hand.selected}
      tap=${play && tap}
      drop=${play && attempt}
    />
    <p class=${classes('advice', stuck ? 'stuck' : play && lesson && 'lesson')} role="status">
      ${stuck ? t('No moves left. Restart to try again.') : play && (unconfirmed || (advice?.text ?? lesson))}
    </p>
    ${
      play &&
      html`<div class="buttons">
        <button class=${stuck ? 'button gold' : 'button'} onClick=${restart}>
          <${Icon} name="restart" />${t('Restart')}
        </button>
        ${
          game.options?.undo &&
          html`<button class="button" aria-disabled=${board.earlier.length === 0} onClick=${undo}>
            <${Icon} name="undo" />${t('Undo')}
          </button>`
        }
        ${
          isSolo(game) &&
          !game.options?.daily &&
          html`<button
            class="button"
            aria-busy=${busy || pending.length > 0}
            onClick=${askHint}
          >
            <${Icon} name="bulb" />${t('Hint')}
          </button>`
        }
      </div>`
    }
  </section>`;
}
