import { useState } from 'preact/hooks';
import { explain } from '../../../core/errors.js';
import { useAction } from '../../../core/hooks.js';
import { html } from '../../../core/html.js';
import { t } from '../../../core/language.js';
import { hakem } from '../../../core/session.js';
import { Confirm } from '../../../ui/dialog.js';
import { Choice, Field, Select } from '../../../ui/forms.js';
import { difficulties, LevelPicker } from '../board.js';
import { levelName } from '../level-name.js';
import { placeOf } from '../level-problems.js';
import { blank, change, draftOf } from './draft.js';

/** @typedef {import('hakem').LevelEntry} Entry */

/** The catalogue's id and grade are not the copy's. @param {string} id */
export async function copyLevel(id) {
  const level = await hakem.level(id);
  change(() => draftOf({ ...level, id: null, name: levelName(level), difficulty: level.label }));
}

/** @param {{entries: Entry[]}} props */
function Faults({ entries }) {
  return html`<div class="form-error faults" role="alert" tabindex="0">
    <b>${t('{n} {n|one:level|levels} can’t be opened', { n: entries.length })}</b>
    <ul>
      ${entries.flatMap(({ reference, problems }) =>
        problems.map(
          ({ field, message }) =>
            html`<li>${[t('Level {id} [in a file]', { id: reference }), field && placeOf(field)].filter(Boolean).join(', ')}: ${message}</li>`,
        ),
      )}
    </ul>
  </div>`;
}

/** The server reads the file, so the editor takes just what an upload takes. @param {{entries: Entry[], read: (entries: Entry[]) => void}} props */
function FilePicker({ entries, read }) {
  const [error, setError] = useState(/** @type {Error | null} */ (null));
  const { run, busy } = useAction(setError);

  /** @param {{target: HTMLInputElement}} event */
  function open({ target }) {
    const file = target.files?.[0];
    setError(null);
    read([]);
    if (file) run(async () => read((await hakem.readLevels(file)).items));
  }

  const choices = entries.flatMap(({ reference, level }, i) =>
    level ? [[i, [reference, level.name].filter((each) => each !== undefined).join('. ')]] : [],
  );
  const faulty = entries.filter(({ level }) => !level);
  return html`
    <${Field} label=${t('Level file')} type="file" required disabled=${busy} onChange=${open} />
    ${error && html`<p class="form-error" role="alert">${explain(error)}</p>`}
    ${faulty.length > 0 && html`<${Faults} entries=${faulty} />`}
    ${choices.length > 0 && html`<${Select} label=${t('Level')} name="entry" choices=${choices} />`}
  `;
}

/** @param {{close: () => void}} props */
export function StartFrom({ close }) {
  const [source, setSource] = useState('generated');
  const [entries, setEntries] = useState(/** @type {Entry[]} */ ([]));
  const sources = [
    ['blank', t('Blank')],
    ['generated', t('Random')],
    ['level', t('A level')],
    ['file', t('A file')],
  ];

  /** @param {import('../../../ui/forms.js').Fields} fields */
  async function start({ difficulty, levelId, entry }) {
    if (source === 'blank') return change(blank);
    if (source === 'level' && levelId) return copyLevel(levelId);
    const level =
      source === 'generated'
        ? await hakem.generateLevel(/** @type {import('hakem').Difficulty} */ (difficulty))
        : entries[Number(entry)]?.level;
    if (!level) throw new Error(t('There is no level to open yet.'));
    change(() => draftOf(level));
  }

  /** @param {string} next */
  function switchTo(next) {
    setSource(next);
    setEntries([]);
  }

  return html`<${Confirm} title=${t('Start from')} label=${t('Open')} danger=${false} action=${start} close=${close}>
    <${Choice} label=${t('Source')} name="source" choices=${sources} initial="generated" onChange=${switchTo} />
    ${source === 'generated' && html`<${Choice} label=${t('Difficulty')} name="difficulty" choices=${difficulties()} initial="medium" />`}
    ${source === 'level' && html`<${LevelPicker} />`}
    ${source === 'file' && html`<${FilePicker} entries=${entries} read=${setEntries} />`}
    <small>${t('Undo brings back the level that you have now.')}</small>
  <//>`;
}
