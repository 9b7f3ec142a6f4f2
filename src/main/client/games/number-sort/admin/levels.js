import { useState } from 'preact/hooks';
import { useLoad } from '../../../core/hooks.js';
import { html } from '../../../core/html.js';
import { t } from '../../../core/language.js';
import { hakem } from '../../../core/session.js';
import { table } from '../../../features/admin/table.js';
import { Field, Form, Toggle } from '../../../ui/forms.js';
import { Icon } from '../../../ui/icon.js';
import { difficultyName, wholeCatalogue } from '../board.js';
import { levelName } from '../level-name.js';
import { placeOf } from '../level-problems.js';
import { Catalogue } from './catalogue.js';

/** @param {number} added @param {number} known */
function summary(added, known) {
  if (!known) return t('{added} {added|one:level|levels} added', { added });
  if (added) return t('{added} {added|one:level|levels} added, {known} already in the catalogue', { added, known });
  return t('Nothing was added: {known} {known|one:level|levels} already in the catalogue', { known });
}

export function Levels() {
  const [report, setReport] = useState(/** @type {{items?: any[], added?: string[], problems?: any[]}} */ ({}));
  const levels = useLoad(wholeCatalogue, []);

  /** @param {import('../../../ui/forms.js').Fields} fields @param {HTMLFormElement} form */
  async function upload({ unlisted }, form) {
    setReport({});
    try {
      setReport(
        await hakem.admin.importLevels(/** @type {File} */ (new FormData(form).get('file')), { listed: !unlisted }),
      );
      levels.reload();
    } catch (error) {
      const problems = /** @type {import('hakem').HakemError} */ (error).details?.problems;
      if (!problems?.length) throw error;
      setReport({ problems });
    }
  }
  const numbered = (/** @type {any[]} */ rows) => rows.map((row, i) => ({ ...row, key: String(i) }));
  const { items, added = [], problems } = report;
  // A level that a file has twice is added once.
  const isNew = (/** @type {any} */ row) =>
    added.includes(row.id) && String(items?.findIndex(({ id }) => id === row.id)) === row.key;
  return html`<section class="card">
      <div class="section-top">
        <h2>${t('Add levels')}</h2>
        <a class="button small" href="/editor"><${Icon} name="tubes" />${t('Open the editor')}</a>
      </div>
      <${Form} label=${t('Upload')} submit=${upload}>
        <${Field}
          label=${t('Level file')}
          name="file"
          type="file"
          required
          hint=${t('JSON, as the level editor writes it. Every level is solved before any is added.')}
        />
        <${Toggle} name="unlisted" label=${t('Unlisted')} hint=${t('Players don’t see the new levels, and only admins can deal them.')} />
      <//>
    </section>
    ${
      problems &&
      html`<section class="card">
        <h2 role="alert">
          ${t('Nothing was added')}: ${t('{n} {n|one:problem|problems}', { n: problems.length })}
        </h2>
        ${table(numbered(problems), (row) => row.key, [
          [t('Level'), (row) => row.level ?? '–'],
          [t('Where'), (row) => (row.field ? placeOf(row.field) : '–')],
          [t('Problem'), (row) => row.message],
        ])}
      </section>`
    }
    ${
      items &&
      html`<section class="card">
        <h2 role="alert">
          ${summary(added.length, items.length - added.length)}
        </h2>
        ${table(numbered(items), (row) => row.key, [
          [t('Level'), (row) => row.number],
          [t('Name'), (row) => html`${levelName(row) ?? '–'}<small>${row.id}</small>`],
          [t('Outcome'), (row) => (isNew(row) ? t('Added') : t('Already there'))],
          [t('Listing'), (row) => (row.listed ? t('Listed') : t('Unlisted'))],
          [t('Difficulty'), (row) => difficultyName(row.difficulty)],
          [t('Par'), (row) => (row.parIsOptimal ? row.par : `≤ ${row.par}`)],
        ])}
      </section>`
    }
    <${Catalogue} levels=${levels} />`;
}
