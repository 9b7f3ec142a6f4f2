import { useState } from 'preact/hooks';
import { useEvery } from '../../../core/hooks.js';
import { html } from '../../../core/html.js';
import { t } from '../../../core/language.js';
import { hakem } from '../../../core/session.js';
import { Scrubber } from '../../../ui/scrubber.js';
import { numberSort } from '../board.js';
import { MyBoard } from '../my-board.js';
import { Rack } from '../rack.js';
import { foreseen, isSolved, moved } from '../rules.js';
import { gameAtStart } from '../solo-game.js';
import { rackOf } from './draft.js';

/** @typedef {import('./draft.js').Level} Level */
/** @typedef {import('../rules.js').Move} Move */

const STEP_MS = 900;

/** Plays the level in the browser alone, so that trying it leaves no game behind. @param {{level: Level, par?: number}} props */
export function Trial({ level, par }) {
  const [moves, setMoves] = useState(/** @type {(Move | {restart: true})[]} */ ([]));
  const { tubes: start, capacities } = rackOf(level);
  const game = gameAtStart({ ...level, par }, {});
  const board = (game.state.boards.host = foreseen(game.state.boards.host, capacities, start, moves));
  const solved = isSolved(board.tubes, game.state.targetPieceCount);
  const play = (/** @type {Move | {restart: true}} */ move) => setMoves((made) => [...made, move]);

  async function hint() {
    const tubes = capacities.map((capacity, tube) => ({ capacity, initialPieces: board.tubes[tube] }));
    const verdict = await hakem.checkLevel({ ...level, tubes });
    return verdict.status === 'solvable'
      ? { move: verdict.solution[0], solvable: true, movesLeft: verdict.par }
      : { move: null, solvable: verdict.status === 'unsolvable' ? false : null, movesLeft: null };
  }

  return html`<${MyBoard} game=${game} seat="host" events=${[]} pending=${[]} play=${solved ? null : play} hint=${hint} />
    <div class="tool-row solved" role="status">
      ${
        solved &&
        html`<b>${t('Solved in {moves} {moves|one:move|moves}', { moves: board.moves })}</b>
          <button class="button gold" onClick=${() => setMoves([])}>${t('Play again')}</button>`
      }
    </div>`;
}

/** @param {{level: Level, solution: Move[]}} props */
export function Solution({ level, solution }) {
  const [step, setStep] = useState(0);
  const [playing, setPlaying] = useState(true);
  const last = solution.length;
  useEvery(() => (step === last ? setPlaying(false) : setStep(step + 1)), playing ? STEP_MS : null);

  const rack = rackOf(level);
  let now = { tubes: rack.tubes, merges: /** @type {number[]} */ ([]) };
  for (const move of solution.slice(0, step)) now = moved(now.tubes, move);
  const event = /** @type {import('hakem').GameEvent} */ ({ move: solution[step - 1], effect: now });
  const caption = step ? numberSort.describe(event) : t('the start');

  return html`<div class="sort-board"><${Rack} ...${rack} tubes=${now.tubes} hint=${playing ? null : solution[step]} /></div>
    <${Scrubber} step=${step} last=${last} playing=${playing} setStep=${setStep} setPlaying=${setPlaying}>
      <p aria-live="polite"><b>${step}/${last}</b> ${caption}</p>
    <//>`;
}
