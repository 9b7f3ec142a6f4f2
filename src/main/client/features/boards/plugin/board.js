import { html } from '../../../core/html.js';
import { generic } from '../generic.js';
import { Options, optionsFrom } from './options.js';
import { View, folderOf } from './view.js';
import { fill, wordsOf } from './words.js';

/** @param {{type: import('hakem').GameType}} props */
const Picture = ({ type }) => html`<img class="art" alt="" src=${folderOf(type) + type.boardInfo?.picture} />`;

/** One for each version, since a component that changes identity is drawn afresh. @type {Map<string, () => import('preact').VNode>} */
const pictures = new Map();

/** @param {import('hakem').GameType} type */
function pictureOf(type) {
  const folder = folderOf(type);
  if (!pictures.has(folder)) pictures.set(folder, () => html`<${Picture} type=${type} />`);
  return pictures.get(folder);
}

/**
 * A plugin's board, with the generic one's parts wherever it has none.
 * @param {import('hakem').GameType} type
 * @returns {import('../boards.js').Board}
 */
export function plugin(type) {
  const plain = generic(type.id);
  const best = wordsOf(type);
  const { words } = best;
  const hasForm = Boolean(type.boardInfo?.options);
  return {
    name: () => words.name ?? type.name,
    rules: () => words.rules ?? (type.board ? '' : plain.rules()),
    help: () => words.help?.split('\n') ?? [],
    Art: (type.boardInfo?.picture && pictureOf(type)) || plain.Art,
    Options: hasForm ? Options : plain.Options,
    options: hasForm ? (fields) => optionsFrom(type, fields) : plain.options,
    summary: (options) => (words.summary ? [fill(best, words.summary, options)] : []),
    View: type.board ? View : plain.View,
    describe: (event) => (words.move && event.move ? fill(best, words.move, event.move) : plain.describe(event)),
    ending: (reason) => words[`ending.${reason}`],
    refusal: (reason) => words[`refusal.${reason}`],
  };
}
