import { t } from '../../core/language.js';

/**
 * Where in a level a problem is, counting from 1. A key that the game doesn't know is shown as the file has it.
 * @param {string} field a dotted path
 */
export function placeOf(field) {
  const [, tube, key, piece] = field.match(/^(?:tubes\.(\d+)(?:\.|$))?(.*?)(?:\.(\d+))?$/s) ?? [];
  const known = new Map([
    ['id', t('Id', 'Kimlik')],
    ['name', t('Name', 'Ad')],
    ['difficulty', t('Difficulty', 'Zorluk')],
    ['goal', t('Goal', 'Amaç')],
    ['targetPieceCount', t('Target', 'Hedef')],
    ['tubes', t('Tubes', 'Tüpler')],
    ['capacity', t('capacity', 'kapasite')],
    ['row', t('row', 'sıra')],
    ['initialPieces', piece ? t(`piece ${Number(piece) + 1}`, `${Number(piece) + 1}. taş`) : t('pieces', 'taşlar')],
  ]);
  const inTube = tube && t(`Tube ${Number(tube) + 1}`, `${Number(tube) + 1}. tüp`);
  return [inTube, key && (known.get(key) ?? `“${key}”`)].filter(Boolean).join(', ');
}
