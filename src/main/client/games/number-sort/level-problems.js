import { t } from '../../core/language.js';

/**
 * Where in a level a problem is, counting from 1. A key that the game doesn't know is shown as the file has it.
 * @param {string} field a dotted path
 */
export function placeOf(field) {
  const [, tube, key, piece] = field.match(/^(?:tubes\.(\d+)(?:\.|$))?(.*?)(?:\.(\d+))?$/s) ?? [];
  const known = new Map([
    ['id', t('Id')],
    ['name', t('Name')],
    ['difficulty', t('Difficulty')],
    ['goal', t('Goal')],
    ['targetPieceCount', t('Target')],
    ['tubes', t('Tubes')],
    ['capacity', t('capacity')],
    ['row', t('row')],
    ['initialPieces', piece ? t('piece {piece}', { piece: Number(piece) + 1 }) : t('pieces')],
  ]);
  const inTube = tube && t('Tube {number} [in a file]', { number: Number(tube) + 1 });
  return [inTube, key && (known.get(key) ?? `“${key}”`)].filter(Boolean).join(', ');
}
