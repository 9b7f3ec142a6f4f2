import { HakemError } from 'hakem';
import { duration, language, t } from './language.js';
import { fieldNames } from './slots.js';

/** @param {string} text */
const capitalised = (text) => text.charAt(0).toLocaleUpperCase(language.get()) + text.slice(1);

/** What a person would call a field that no control on the page is labelled for. @param {string} name */
function fieldWords(name) {
  const known = new Map([
    ['lobby', t('Lobby')],
    ['name', t('Name')],
    ['word', t('Word')],
    ['player', t('Player')],
    ['gameType', t('Game')],
    ['status', t('Status')],
    ...fieldNames.all().map(([field, words]) => /** @type {const} */ ([field, words()])),
  ]);
  return (
    known.get(name) ??
    name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/^./, (first) => first.toUpperCase())
  );
}

/** @param {string} field a path, as in `options.fen` @param {HTMLFormElement | null} [form] */
function labelOf(field, form) {
  // A path into someone's own file is how they find the fault.
  if (form?.querySelector('[type=file]')) return field;
  const name = field.match(/[A-Za-z]\w*/g)?.at(-1) ?? field;
  const control = form?.elements.namedItem(field) ?? form?.elements.namedItem(name);
  const label = control instanceof Element && form?.querySelector(`label[for="${control.id}"]`);
  return label ? label.textContent : fieldWords(name);
}

/**
 * An error in a player's words. The server's are for programmers, and name routes, settings and fields.
 * @param {Error} error
 * @param {HTMLFormElement | null} [form] where the input came from, so that a field goes by its label
 */
export function explain(error, form) {
  const unexpected = t('Something went wrong. Try again.');
  // The pages throw plain Errors with words of their own; any other kind is a fault in the code.
  if (!(error instanceof HakemError)) return error.name === 'Error' ? error.message : unexpected;
  const words = error.message.replace(/ \(hakem\.[\w.-]+\)/g, '');
  switch (error.code) {
    case 'unauthenticated':
      // Whoever has just handed over an outside token needs to hear what is wrong with it.
      if (error.details.check && error.details.check !== 'exp') return words;
      return t('You are signed out. Sign in, then try again.');
    case 'unavailable':
      return t('The server can’t answer just now. Try again in a moment.');
    case 'unreachable':
      return t('The server cannot be reached');
    case 'rate_limited': {
      const seconds = error.retryAfter ?? 1;
      const wait = duration(seconds > 60 ? Math.ceil(seconds / 60) * 60 : seconds);
      return t('Too many tries. Wait {wait}, then try again.', { wait });
    }
    case 'too_many_games':
      return `${words}. ${t('Finish or cancel one first.')}`;
    case 'invalid_status_transition':
      return capitalised(words.replace(/^.*?\): /, ''));
    case 'internal_error':
      return unexpected;
  }
  const { field } = error;
  return field && words.startsWith(`${field}: `) ? labelOf(field, form) + words.slice(field.length) : words;
}
