import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useAction } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { parameter } from '../../core/router.js';
import { hakem } from '../../core/session.js';
import { opposite, SeatTag } from '../../features/boards/seats.js';
import { Clock } from '../../ui/clock.js';
import { saveFile } from '../../ui/download.js';
import { Choice, Field } from '../../ui/forms.js';
import { Icon } from '../../ui/icon.js';
import { Piece } from './pieces.js';
import { after, readFen } from './position.js';
import { Squares } from './squares.js';

/** @typedef {import('../../features/boards/boards.js').ViewProps} ViewProps */

/** @param {string} id */
async function download(id) {
  const pgn = await hakem.exportGame(id, { invite: parameter('invite') });
  saveFile(`${id}.pgn`, 'application/x-chess-pgn', pgn);
}

/** @param {ViewProps} props */
function ScoreSheet({ game, events }) {
  const { run } = useAction();
  const sheet = useRef(/** @type {HTMLElement | null} */ (null));
  const moves = events.filter((event) => event.kind === 'move');
  useLayoutEffect(() => void sheet.current?.scrollTo(0, sheet.current.scrollHeight), [moves.length]);
  const plies = [
    ...(moves[0] && moves[0].seat !== game.state.white ? ['…'] : []),
    ...moves.map((event) => event.effect?.san),
  ];
  const first = Number(game.options?.fen?.split(' ')[5] ?? 1);
  return html`<div class="score-sheet">
    <ol ref=${sheet} tabindex="0" aria-label=${t('Moves')}>
      ${plies.map((san, i) => i % 2 === 0 && html`<li><small>${first + i / 2}.</small> <span>${san}</span> <span>${plies[i + 1]}</span></li>`)}
    </ol>
    <button class="button small" onClick=${() => run(() => download(game.id))}><${Icon} name="download" />PGN</button>
  </div>`;
}

/** @param {ViewProps} props */
function View(props) {
  const { game, events, seat, play, pending, live } = props;
  const { fen, white, turn, check, legalMoves, clocks } = game.state;
  const near = seat ?? white;
  const myTurn = play && turn === seat && pending.length === 0;
  /** @param {import('hakem').Seat} each @param {string} place */
  function side(each, place) {
    const running = live && turn === each;
    const colour = each === white ? t('White') : t('Black');
    const note = running && (check ? t('in check') : t('to move'));
    return html`<div class="chess-side ${place}">
      <${SeatTag} game=${game} seat=${each} you=${each === seat}>${note ? `${colour} · ${note}` : colour}<//>
      <${Clock}
        label=${colour}
        ms=${clocks[each]}
        until=${running ? Date.parse(game.updatedAt) + clocks[each] : null}
      />
    </div>`;
  }
  return html`<div class="felt chess">
    ${side(opposite(near), 'far')}
    <${Squares}
      position=${pending.reduce(after, readFen(fen))}
      flipped=${near !== white}
      play=${play}
      legal=${myTurn ? legalMoves : []}
      checked=${check && pending.length === 0 ? (turn === white ? 'K' : 'k') : null}
      last=${pending.at(-1) ?? events.findLast((event) => event.kind === 'move')?.move}
    />
    ${side(near, 'near')}
    <${ScoreSheet} ...${props} />
  </div>`;
}

/** In a tournament the pairing gives the colours. @type {import('../../features/boards/boards.js').Board['Options']} */
function Options({ tournament }) {
  const [pace, setPace] = useState('live');
  const paces = [
    ['live', t('Minutes')],
    ['days', t('Days')],
  ];
  const days = [1, 2, 3, 7, 14].map((each) => [each, String(each)]);
  const times = ['1+0', '3+2', '5+3', '10+5', '30+0'].map((time) => [time, time]);
  const colours = [
    ['white', t('White')],
    ['black', t('Black')],
    ['random', t('Random')],
  ];
  return html`
    <${Choice} label=${t('Pace')} name="pace" choices=${paces} initial="live" onChange=${setPace} />
    ${
      pace === 'days'
        ? html`<${Choice} key="days" label=${t('Days a move')} name="daysPerMove" choices=${days} initial=${3} />`
        : html`<${Choice} label=${t('Minutes + seconds a move')} name="time" choices=${times} initial="3+2" />`
    }
    ${!tournament && html`<${Choice} label=${t('Your colour')} name="hostColor" choices=${colours} initial="white" />`}
    <${Field}
      label=${t('Starting position (FEN)')}
      name="fen"
      spellcheck=${false}
      autocomplete="off"
      placeholder=${t('The usual one')}
    />
  `;
}

function Art() {
  return html`<svg class="art" viewBox="0 0 100 100" aria-hidden="true">
    <g transform="rotate(-6 50 50)">
      <rect x="12" y="12" width="76" height="76" rx="7" fill="#f1dfbd" />
      <path d="M50 12h31a7 7 0 017 7v31H12v31a7 7 0 007 7h31z" fill="#c98457" />
      <${Piece} piece="n" x="12" y="12" width="38" height="38" />
      <${Piece} piece="K" x="50" y="12" width="38" height="38" />
      <${Piece} piece="Q" x="12" y="50" width="38" height="38" />
      <circle cx="69" cy="69" r="5" fill="#0d4a4b" opacity=".55" />
    </g>
  </svg>`;
}

/** @type {import('../../features/boards/boards.js').Board} */
export const chess = {
  name: () => t('Chess'),
  rules: () => t('Every rule, on the clock. Drag a piece, or tap it and then one of its dots.'),
  Art,
  Options,
  options({ time, daysPerMove, hostColor, fen }) {
    const board = { hostColor, fen: fen.trim() || undefined };
    if (daysPerMove) return { daysPerMove: Number(daysPerMove), ...board };
    const [minutes, incrementSeconds] = time.split('+').map(Number);
    return { baseSeconds: minutes * 60, incrementSeconds, ...board };
  },
  summary: ({ baseSeconds, incrementSeconds, daysPerMove, fen }) => [
    daysPerMove
      ? t('{n} {n|one:day|days} a move', { n: daysPerMove })
      : `${baseSeconds % 60 ? `${baseSeconds}″` : baseSeconds / 60}+${incrementSeconds}`,
    fen && t('From a position'),
  ],
  View,
  describe: ({ effect }) => effect?.san ?? '',
  ending: (reason) =>
    ({
      checkmate: t('Checkmate'),
      stalemate: t('Stalemate'),
      repetition: t('The same position three times'),
      fifty_moves: t('The fifty-move rule'),
      insufficient_material: t('Too little left to mate with'),
    })[reason],
  explain({ result }) {
    if (result?.reason === 'aborted') return t('Time ran out before both sides had moved.');
    if (result?.outcome !== 'draw') return undefined;
    if (result.reason === 'abandoned') return t('The side that stayed has too little to mate with.');
    if (result.reason !== 'timeout') return undefined;
    return t('The side with time left has too little to mate with.');
  },
};
