import { useState } from 'preact/hooks';
import { useLoad } from '../../core/hooks.js';
import { classes, html } from '../../core/html.js';
import { duration, t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { isGroup, isSolo, seatsFrom } from '../../features/boards/seats.js';
import { Clock } from '../../ui/clock.js';
import { Choice, Select, Toggle } from '../../ui/forms.js';
import { nameOf } from '../../ui/people.js';
import { loaded } from '../../ui/states.js';
import { dailyTitle, dayInWords } from './daily/words.js';
import { levelName, LevelTitle } from './level-name.js';
import { MyBoard } from './my-board.js';
import { colourOf } from './palette.js';
import { Race } from './race.js';
import { Rack } from './rack.js';
import { hasSolved } from './ranking.js';
import { explainSolve } from './solo-game.js';
import { Tally } from './tally.js';

/** @returns {[string, string][]} */
export const difficulties = () => [
  ['easy', t('Easy')],
  ['medium', t('Medium')],
  ['hard', t('Hard')],
];

/** @param {string} difficulty */
export const difficultyName = (difficulty) => new Map(difficulties()).get(difficulty) ?? difficulty;

export const catalogue = () => hakem.all((page) => hakem.levels(page));

/** With the unlisted levels, for an admin. */
export const wholeCatalogue = () => hakem.all(hakem.admin.levels);

/** @param {import('../../features/boards/boards.js').ViewProps} props */
function View(props) {
  const { game, seat, live } = props;
  const { boards, capacities, rows, level } = game.state;
  const title = html`<span>${game.options?.levelId && !game.options.unlisted ? levelName({ name: level?.name }) : (level?.name ?? difficultyName(level?.difficulty ?? ''))}</span>`;
  if (isGroup(game)) return html`<${Race} ...${props} title=${title} />`;
  const seats = seatsFrom(game, seat);
  /** @param {import('hakem').Seat} each */
  const watched = (each) =>
    html`<section class=${classes('sort-board', seat && each !== seat && 'theirs')} data-seat=${each}>
      <${Tally} game=${game} seat=${each} board=${boards[each]} you=${each === seat} />
      <${Rack} tubes=${boards[each].tubes} capacities=${capacities} rows=${rows} />
    </section>`;
  return html`<div class="felt sort">
    <div class="sort-top">
      ${title}
      ${live && game.deadline && !game.options.untimed && html`<${Clock} until=${Date.parse(game.deadline)} />`}
    </div>
    <div class=${classes('sort-boards', seats.length > 1 && (seat ? 'duel' : 'pair'))}>
      ${seats.map((each) => (each === seat ? html`<${MyBoard} ...${props} />` : watched(each)))}
    </div>
  </div>`;
}

/** Chooses a `levelId` among those that the viewer may deal. */
export function LevelPicker() {
  const levels = useLoad(hakem.player?.role === 'admin' ? wholeCatalogue : catalogue, []);
  return loaded(levels, (all) => {
    const choices = all.map((level) => {
      const notes = [difficultyName(level.difficulty), !level.listed && t('unlisted')];
      return [level.id, `${level.number}. ${levelName(level) ?? ''} (${notes.filter(Boolean).join(', ')})`];
    });
    return html`<${Select} label=${t('Level')} name="levelId" choices=${choices} />`;
  });
}

/** The options besides the puzzle. @param {{players: number, tournament?: boolean}} props */
export function Terms({ players, tournament }) {
  const times = [60, 180, 300, 600].map((seconds) => [seconds, duration(seconds)]);
  return html`
    <${Choice} label=${t('Time')} name="seconds" choices=${times} initial=${300} />
    ${
      players > 2 &&
      html`<${Choice}
        label=${t('Time for the rest, after the first solve')}
        name="graceSeconds"
        choices=${[[0, t('None')], ...[15, 30, 60, 120].map((seconds) => [seconds, duration(seconds)])]}
        initial=${30}
      />`
    }
    <${Toggle}
      name="blind" initial=${tournament}
      label=${t('Blind')}
      hint=${t('Boards stay hidden until the end. Only the counts show.')}
    />
  `;
}

/** @param {import('../../ui/forms.js').Fields} fields */
export const termsFrom = ({ seconds, graceSeconds, blind }) => ({
  timeLimitSeconds: Number(seconds),
  graceSeconds: graceSeconds ? Number(graceSeconds) : undefined,
  blind: Boolean(blind),
});

/** @type {import('../../features/boards/boards.js').Board['Options']} */
function Options({ players, tournament }) {
  const [difficulty, setDifficulty] = useState('easy');
  const choices = [...difficulties(), ['level', t('A level')]];
  return html`
    <${Choice} label=${t('Puzzle')} name="difficulty" choices=${choices} initial="easy" onChange=${setDifficulty} />
    ${difficulty === 'level' && html`<${LevelPicker} />`}
    <${Terms} players=${players} tournament=${tournament} />
  `;
}

function Art() {
  /** @type {(value: number, x: number, y: number, tilt?: number) => import('preact').VNode} */
  const piece = (value, x, y, tilt = 0) =>
    html`<g transform="translate(${x} ${y}) rotate(${tilt})">
      <rect x="-9.5" y="-7" width="19" height="14" rx="4" fill=${colourOf(value)} />
      <text y="3.2" text-anchor="middle" font-size="9" font-weight="800" fill="#2a1407">${value}</text>
    </g>`;
  return html`<svg class="art" viewBox="0 0 100 100" aria-hidden="true">
    ${[
      [32, 8, 2],
      [128, 16],
      [64, 32],
    ].map(
      (pieces, tube) =>
        html`<path
            d="M${8 + tube * 29.5} 34v48a8 8 0 008 8h9a8 8 0 008-8V34"
            fill="#fff"
            fill-opacity=".1"
            stroke="#fff"
            stroke-opacity=".45"
            stroke-width="1.2"
            stroke-linecap="round"
          />
          ${pieces.map((value, place) => piece(value, 20.5 + tube * 29.5, 80 - place * 15.5))}`,
    )}
    <path
      d="M79 44C80 22 74 15 66 16"
      fill="none"
      stroke="#f7c873"
      stroke-width="1.4"
      stroke-linecap="round"
      stroke-dasharray=".1 4"
    />
    ${piece(16, 53, 21, -14)}
  </svg>`;
}

/** @param {import('hakem').Game} game */
function explainRace({ result, state, standings, out }) {
  const stayed = (standings?.length ?? 0) - out.length;
  if (!['solved', 'timeout'].includes(result?.reason ?? '') || state.solvers.length === stayed) return undefined;
  return t('Those who didn’t solve it rank by the fewest pieces that they reached.');
}

/** @type {import('../../features/boards/boards.js').Board} */
export const numberSort = {
  name: () => t('Number Sort'),
  rules: (game) =>
    t('Move a top piece to an empty tube, or onto an equal or larger one. Equal pieces merge.') +
    ' ' +
    (game && isSolo(game) ? t('Get down to the target in few moves.') : t('Get down to the target first.')),
  Art,
  Options,
  options: ({ difficulty, levelId, ...terms }) => ({
    ...(difficulty === 'level' ? { levelId } : { difficulty }),
    ...termsFrom(terms),
  }),
  summary: ({ difficulty, level, unlisted, timeLimitSeconds, untimed, blind, daily }) =>
    daily
      ? [dailyTitle(), dayInWords(daily)]
      : [
          level && t('Custom level'),
          unlisted && t('Unlisted level'),
          difficulty && difficultyName(difficulty),
          untimed ? t('No clock') : timeLimitSeconds && duration(timeLimitSeconds),
          blind && t('Blind'),
        ],
  Level: ({ options }) =>
    options.levelId && !options.unlisted
      ? html`<${LevelTitle} id=${options.levelId} />`
      : numberSort.summary(options).find(Boolean),
  View,
  describe({ move, effect }) {
    if (!move) return t('a hidden move');
    if (move.restart) return t('restart');
    if (move.undo) return t('undo');
    const made = effect?.merges?.at(-1);
    const way = t('tube {from} to {to}', { from: move.from + 1, to: move.to + 1 });
    return made ? `${way}, ${t('making {made}', { made })}` : way;
  },
  ending: (reason) => (reason === 'solved' ? t('Target reached') : undefined),
  isDone: hasSolved,
  score(game, seat) {
    const { moves, bestPieceCount } = game.state.boards[seat];
    return hasSolved(game, seat)
      ? t('solved in {moves}', { moves })
      : t('{n} {n|one:piece|pieces}', { n: bestPieceCount });
  },
  explain(game, events) {
    if (isGroup(game)) return explainRace(game);
    if (isSolo(game)) return game.result?.reason === 'solved' ? explainSolve(game, events) : undefined;
    if (game.result?.reason !== 'timeout') return undefined;
    const counts = seatsFrom(game, null)
      .map((seat) => `${nameOf(game.seats[seat])} ${game.state.boards[seat].bestPieceCount}`)
      .join(', ');
    return t('The fewest pieces reached at any point decide: {counts}.', { counts });
  },
};
