import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { isWhite } from './position.js';

// Drawn here because a font's chess glyphs differ from phone to phone, and some turn into emoji.
const BASE = 'M11 40v-2.5a3 3 0 013-3h17a3 3 0 013 3V40z';

/** A body and its inner lines, on a 45-unit square. @type {Record<string, [string, string]>} */
const SHAPES = {
  p: ['M15.5 34.5c3-3 4.2-6 4.4-9.5H17v-3h2.6a5.6 5.6 0 115.8 0H28v3h-2.9c.2 3.5 1.4 6.5 4.4 9.5z', ''],
  r: ['M14.5 34.5L16 19l-3.5-3V8.5H17V12h3.3V8.5h4.4V12H28V8.5h4.5V16L29 19l1.5 15.5z', 'M18.5 19h8'],
  n: [
    'M14.5 34.5c0-6 6.5-8 7.5-13.5-2.5 2-4.5 1.8-6.5 3.5-2.5 2.5-7.5 0-6.5-3.5l6.5-9.5L16 6l4 3.5C31 9 34 21 32 34.5z',
    'M17.5 15v.3M25 13.5c3 2.5 4 7 4 12',
  ],
  b: ['M16 34.5l3-7.5c-8-4.5-3-12.5 2-16.2a2.8 2.8 0 113 0c5 3.7 10 11.7 2 16.2l3 7.5z', 'M25.5 16.5L22 21.5M21 27h3'],
  q: [
    'M14 34.5L9 15.5a2.2 2.2 0 111.8-.6l5.2 7.6.4-11a2.2 2.2 0 111.9-.3l4.2 9.8 4.2-9.8a2.2 2.2 0 111.9.3l.4 11 5.2-7.6a2.2 2.2 0 111.8.6l-5 19z',
    'M16.5 29.5q6-2 12 0',
  ],
  k: [
    'M14.5 34.5C13 29 8.5 26.5 8.5 21.5c0-6 8-7.5 12.3-3V12h-3.3V8.6h3.3V5h3.4v3.6h3.3V12h-3.3v6.5c4.3-4.5 12.3-3 12.3 3 0 5-4.5 7.5-6 13z',
    'M22.5 21.5v6M17 30q5.5-1.8 11 0',
  ],
};

/** @param {string} piece a FEN letter */
export const kindName = (piece) =>
  ({
    p: t('pawn'),
    r: t('rook'),
    n: t('knight'),
    b: t('bishop'),
    q: t('queen'),
    k: t('king'),
  })[piece.toLowerCase()];

/** @param {string} piece */
export const pieceName = (piece) => `${isWhite(piece) ? t('white') : t('black')} ${kindName(piece)}`;

/** @param {{piece: string} & Record<string, any>} props a FEN letter, and attributes that place it in a picture */
export function Piece({ piece, ...place }) {
  const [body, lines] = SHAPES[piece.toLowerCase()];
  return html`<svg
    class=${isWhite(piece) ? 'man white' : 'man black'}
    viewBox="0 0 45 45"
    aria-hidden="true"
    ...${place}
  >
    <path d=${body} />
    <path d=${BASE} />
    <path class="lines" d=${lines} />
  </svg>`;
}
