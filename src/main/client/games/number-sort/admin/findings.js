import { seconds, t } from '../../../core/language.js';

/** @param {import('hakem').Finding} finding */
export function findingInWords({ rule, par, moves, millis, limitMillis }) {
  const [took, limit] = [millis, limitMillis].map(seconds);
  const solved = t('Solved a par-{par} level in {moves} {moves|one:move|moves}, {took} after the start.', {
    par,
    moves,
    took,
  });
  const why =
    rule === 'too_fast'
      ? t('Just making the moves takes a person over {limit}.', { limit })
      : t('That is the shortest way through a new level, which takes a person over {limit} to find.', { limit });
  return `${solved} ${why}`;
}
