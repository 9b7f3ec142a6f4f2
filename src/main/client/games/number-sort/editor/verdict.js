import { useEffect, useRef, useState } from 'preact/hooks';
import { explain } from '../../../core/errors.js';
import { classes, html } from '../../../core/html.js';
import { language, t } from '../../../core/language.js';
import { hakem } from '../../../core/session.js';
import { Icon } from '../../../ui/icon.js';
import { difficultyName } from '../board.js';

/** @typedef {import('hakem').LevelVerdict} Verdict */
/** @typedef {{verdict?: Verdict, last?: Verdict, error?: Error}} Checking `last` may be about an earlier level. */

/** Long enough to pass over the levels that a quick hand goes through. */
const PAUSE_MS = 120;
const RETRY_SECONDS = 2;
const REMEMBERED = 300;

/**
 * The server's verdict. One check is under way at a time, always of the latest level, and a failed one is tried again.
 * @param {import('./draft.js').Level} level @returns {Checking}
 */
export function useVerdict({ goal, targetPieceCount, tubes }) {
  const puzzle = {
    goal,
    targetPieceCount,
    tubes: tubes.map(({ capacity, initialPieces }) => ({ capacity, initialPieces })),
  };
  const key = JSON.stringify([language.get(), puzzle]);
  const known = useRef(/** @type {Map<string, Verdict>} */ (new Map())).current;
  const last = useRef(/** @type {Verdict | undefined} */ (undefined));
  const asking = useRef(false);
  const [attempt, setAttempt] = useState(/** @type {{error?: import('hakem').HakemError}} */ ({}));

  useEffect(() => {
    if (known.has(key) || asking.current) return undefined;
    async function ask() {
      asking.current = true;
      try {
        known.set(key, await hakem.checkLevel(puzzle));
        if (known.size > REMEMBERED) known.delete([...known.keys()][0]);
        setAttempt({});
      } catch (error) {
        setAttempt({ error: /** @type {import('hakem').HakemError} */ (error) });
      } finally {
        asking.current = false;
      }
    }
    const timer = setTimeout(ask, attempt.error ? 1000 * (attempt.error.retryAfter ?? RETRY_SECONDS) : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [key, attempt]);

  const verdict = known.get(key);
  last.current = verdict ?? last.current;
  return { verdict, last: last.current, error: verdict ? undefined : attempt.error };
}

/** @param {Verdict} verdict @param {boolean} empty @returns {[string, string]} a headline, and the rest */
function wordsFor(verdict, empty) {
  switch (verdict.status) {
    case 'solvable': {
      const { par, parIsOptimal, difficulty, traps, luck } = verdict;
      const headline = parIsOptimal ? t('Par {par}', { par }) : t('Par {par} or less', { par });
      const notes = [
        traps === null ? t('Too large to prove the par') : t('{n} {n|one:trap|traps}', { n: traps }),
        t('{luck}% solved by luck', { luck }),
      ];
      return [`${headline} · ${difficultyName(difficulty)}`, notes.join(' · ')];
    }
    case 'starts_solved':
      return empty
        ? [t('No pieces yet'), t('Tap a tube, then the pieces to put in it.')]
        : [t('Already solved'), t('Add pieces that can merge, or change the goal.')];
    case 'unsolvable': {
      const why = verdict.problem.replace(/^.*?: /, '');
      return [t('Can’t be solved'), `${why[0].toLocaleUpperCase(language.get())}${why.slice(1)}.`];
    }
    default:
      return [t('No solution found'), t('There may be one. Try fewer pieces, or more room.')];
  }
}

/** @param {Checking & {empty: boolean}} props */
export function VerdictLine({ verdict, last, error, empty }) {
  const [headline, rest] = error
    ? [t('Not checked yet'), explain(error)]
    : last
      ? wordsFor(last, empty)
      : [t('Checking…'), ''];
  const good = !error && last?.status === 'solvable';
  return html`<div class=${classes('verdict', good && 'good')} role="status" aria-busy=${!verdict && !error}>
    <${Icon} name=${good ? 'check' : empty && !error ? 'bulb' : 'warning'} />
    <p><b>${headline}</b> <small>${rest}</small></p>
  </div>`;
}
