import { t } from '../core/language.js';
import { hakem } from '../core/session.js';

/** A `datetime-local` field as a request's `startsAt`. @param {string | undefined} typed */
export function startTime(typed) {
  if (!typed) return undefined;
  const time = new Date(typed);
  if (time.getTime() <= hakem.now()) {
    throw new Error(t('That time has passed. Choose a later start, or leave it empty.'));
  }
  return time.toISOString();
}
