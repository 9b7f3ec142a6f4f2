import { useState } from 'preact/hooks';
import { useLoad } from '../../../core/hooks.js';
import { html } from '../../../core/html.js';
import { count, t } from '../../../core/language.js';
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
  const levels = (/** @type {number} */ n) => count(n, 'level', 'bölüm');
  if (!known) return t(`${levels(added)} added`, `${levels(added)} eklendi`);
  if (added) {
    return t(
      `${levels(added)} added, ${known} already in the catalogue`,
      `${levels(added)} eklendi, ${known} tanesi zaten katalogdaydı`,
    );
  }
  return t(
    `Nothing was added: ${levels(known)} already in the catalogue`,
    `Hiçbir şey eklenmedi: ${levels(known)} zaten katalogdaydı`,
  );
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
        <h2>${t('Add levels', 'Bölüm ekle')}</h2>
        <a class="button small" href="/editor"><${Icon} name="tubes" />${t('Open the editor', 'Düzenleyiciyi aç')}</a>
      </div>
      <${Form} label=${t('Upload', 'Yükle')} submit=${upload}>
        <${Field}
          label=${t('Level file', 'Bölüm dosyası')}
          name="file"
          type="file"
          required
          hint=${t('JSON, as the level editor writes it. Every level is solved before any is added.', 'Bölüm düzenleyicisinin yazdığı JSON. Eklenmeden önce her bölüm çözülür.')}
        />
        <${Toggle} name="unlisted" label=${t('Unlisted', 'Liste dışı')} hint=${t('Players don’t see the new levels, and only admins can deal them.', 'Oyuncular yeni bölümleri görmez; onları yalnızca yöneticiler dağıtabilir.')} />
      <//>
    </section>
    ${
      problems &&
      html`<section class="card">
        <h2 role="alert">
          ${t('Nothing was added', 'Hiçbir şey eklenmedi')}: ${count(problems.length, 'problem', 'sorun')}
        </h2>
        ${table(numbered(problems), (row) => row.key, [
          [t('Level', 'Bölüm'), (row) => row.level ?? '–'],
          [t('Where', 'Yer'), (row) => (row.field ? placeOf(row.field) : '–')],
          [t('Problem', 'Sorun'), (row) => row.message],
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
          [t('Level', 'Bölüm'), (row) => row.number],
          [t('Name', 'Ad'), (row) => html`${levelName(row) ?? '–'}<small>${row.id}</small>`],
          [t('Outcome', 'Sonuç'), (row) => (isNew(row) ? t('Added', 'Eklendi') : t('Already there', 'Zaten vardı'))],
          [t('Listing', 'Liste'), (row) => (row.listed ? t('Listed', 'Listede') : t('Unlisted', 'Liste dışı'))],
          [t('Difficulty', 'Zorluk'), (row) => difficultyName(row.difficulty)],
          [t('Par', 'En kısa'), (row) => (row.parIsOptimal ? row.par : `≤ ${row.par}`)],
        ])}
      </section>`
    }
    <${Catalogue} levels=${levels} />`;
}
