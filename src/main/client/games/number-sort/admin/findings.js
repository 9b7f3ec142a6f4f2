import { count, seconds, t } from '../../../core/language.js';

/** @param {import('hakem').Finding} finding */
export function findingInWords({ rule, par, moves, millis, limitMillis }) {
  const [took, limit] = [millis, limitMillis].map(seconds);
  const solved = t(
    `Solved a par-${par} level in ${count(moves, 'move', 'hamle')}, ${took} after the start.`,
    `En az ${par} hamlelik bölümü, başlangıçtan ${took} sonra ${moves} hamlede çözdü.`,
  );
  const why =
    rule === 'too_fast'
      ? t(
          `Just making the moves takes a person over ${limit}.`,
          `Bir insanın yalnızca hamleleri yapması ${limit} üzerinde sürer.`,
        )
      : t(
          `That is the shortest way through a new level, which takes a person over ${limit} to find.`,
          `Bu, yeni bir bölümün en kısa çözümü; bir insanın bulması ${limit} üzerinde sürer.`,
        );
  return `${solved} ${why}`;
}
