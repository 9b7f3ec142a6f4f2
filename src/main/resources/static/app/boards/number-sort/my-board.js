import { useEffect, useRef, useState } from 'preact/hooks';
import { isSolo } from '../../game/seats.js';
import { useAction, useLoad } from '../../hooks.js';
import { html } from '../../html.js';
import { count, t } from '../../language.js';
import { Icon } from '../../parts/icon.js';
import { hakem } from '../../session.js';
import { Rack } from './rack.js';
import { foreseen, isSolved, refusal } from './rules.js';
import { Tally } from './tally.js';

/** @typedef {import('../boards.js').ViewProps & {seat: import('../../../hakem.js').Seat}} Props */
/** @typedef {{text: string, move?: import('./rules.js').Move | null}} Advice */

/** @param {Awaited<ReturnType<typeof hakem.hint>>} hint @returns {Advice} */
function adviceFrom({ move, solvable, movesLeft }) {
  if (move && !move.restart) {
    const way = t(`Tube ${move.from + 1} to tube ${move.to + 1}`, `${move.from + 1}. tüpten ${move.to + 1}. tüpe`);
    return { move, text: movesLeft ? `${way} · ${count(movesLeft, 'move', 'hamle')} ${t('to go', 'kaldı')}` : way };
  }
  if (solvable === false)
    return { text: t('It can’t be solved from here. Restart.', 'Buradan çözülmez. Baştan başlayın.') };
  return {
    text: t('No way found from here. Try restarting.', 'Buradan bir yol bulunamadı. Baştan başlamayı deneyin.'),
  };
}

/** The state doesn't repeat the starting position, which a restart needs at once. @param {Props} props */
function useStart({ game, events, seat }) {
  const started = events.find((event) => event.kind === 'started')?.version;
  return useLoad(async () => {
    const { state } = game.state.boards[seat].moves === 0 ? game : await hakem.game(game.id, { version: started });
    return /** @type {import('./rules.js').Tubes} */ (state.boards[seat].tubes);
  }, [started]).value;
}

/** The viewer's own board. @param {Props} props */
export function MyBoard(props) {
  const { game, seat, play, pending } = props;
  const { capacities, rows, targetPieceCount } = game.state;
  const start = useStart(props);
  const board = foreseen(game.state.boards[seat], capacities, start, pending);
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

  /** @param {number | null} tube */
  function select(tube) {
    hand.selected = tube;
    render({});
  }

  /** @param {import('./rules.js').Move | {restart: true}} move */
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
    const reason = refusal(now.tubes, capacities, { from, to });
    if (!reason) return make({ from, to });
    select(null);
    if (reason === 'same_tube') return;
    motion.current?.shake(from);
    motion.current?.shake(to);
    const text =
      reason === 'tube_full'
        ? t('That tube is full.', 'O tüp dolu.')
        : t('A piece can’t go on a smaller one.', 'Bir taş daha küçüğünün üstüne konamaz.');
    setNote({ text, position });
  }

  const keys = useRef((/** @type {KeyboardEvent} */ event) => void event);
  keys.current = (event) => {
    if (!play || event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
    if (event.key === 'Escape') select(null);
    const tube = '1234567890'.indexOf(event.key);
    if (tube >= 0 && tube < capacities.length) tap(tube);
  };
  useEffect(() => {
    const listener = (/** @type {KeyboardEvent} */ event) => keys.current(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  const askHint = () => run(async () => setNote({ ...adviceFrom(await hakem.hint(game.id)), position }));
  const stuck = Boolean(play) && board.stuck && !solved;
  return html`<section class="sort-board mine" aria-label=${t('Your board', 'Tahtanız')}>
    <${Tally} game=${game} seat=${seat} board=${board} you />
    <${Rack}
      tubes=${board.tubes}
      capacities=${capacities}
      rows=${rows}
      motion=${motion}
      hint=${play && advice?.move}
      selected=${play && hand.selected}
      tap=${play && tap}
    />
    <p class=${stuck ? 'advice stuck' : 'advice'} role="status">
      ${stuck ? t('No moves left. Restart to try again.', 'Hamle kalmadı. Yeniden denemek için baştan başlayın.') : play && advice?.text}
    </p>
    ${
      play &&
      html`<div class="buttons">
        <button class=${stuck ? 'button gold' : 'button'} onClick=${() => solved || make({ restart: true })}>
          <${Icon} name="restart" />${t('Restart', 'Baştan başla')}
        </button>
        ${
          isSolo(game) &&
          html`<button
            class="button"
            aria-busy=${busy || pending.length > 0}
            onClick=${() => pending.length || askHint()}
          >
            <${Icon} name="bulb" />${t('Hint', 'İpucu')}
          </button>`
        }
      </div>`
    }
  </section>`;
}
