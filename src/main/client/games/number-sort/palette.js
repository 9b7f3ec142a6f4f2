/** For 2, 4, 8 and so on up to 2048. */
const COLOURS = [
  '#EDE0C8',
  '#ECC894',
  '#F2A25C',
  '#F27C5C',
  '#F75F3B',
  '#EB4D28',
  '#EDCF72',
  '#EDCC61',
  '#EDC850',
  '#78C06E',
  '#50B83B',
];

/** Past the table, steps of the golden angle keep every value's hue apart. @param {number} value */
export function colourOf(value) {
  const rank = Math.log2(value) - 1;
  return COLOURS[rank] ?? `hsl(${(190 + (rank - COLOURS.length) * 137.5) % 360} 70% 74%)`;
}

/** The custom properties that board.css paints a piece with. @param {number} value */
export const pieceStyle = (value) => ({
  '--colour': colourOf(value),
  '--digits': String(Math.max(2, String(value).length)),
});
