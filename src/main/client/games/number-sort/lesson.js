import { useEffect, useState } from 'preact/hooks';
import { t } from '../../core/language.js';
import { kept } from '../../core/store.js';

/**
 * How to play, for the whole of a browser's first board; null on later ones. A board counts once it has seen a merge.
 * @param {{pieces: number, target: number | null, holding: boolean, merged: boolean}} board
 */
export function useLesson({ pieces, target, holding, merged }) {
  const [first] = useState(() => !kept.get('taught'));
  useEffect(() => void (first && merged && kept.set('taught', true)), [merged]);
  if (!first) return null;
  if (holding) {
    return t(
      'Now tap an empty tube, or one with an equal or larger piece on top. A full tube takes nothing, not even to merge.',
    );
  }
  const how = t('Tap a tube, then another, or drag a piece. Equal pieces merge.');
  const goal =
    target === null
      ? t('Leave at most one piece in each tube.')
      : t('{pieces}/{target} means {pieces} {pieces|one:piece|pieces} now, and a target of {target}.', {
          pieces,
          target,
        });
  return `${how} ${goal}`;
}
