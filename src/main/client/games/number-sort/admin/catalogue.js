import { useState } from 'preact/hooks';
import { html } from '../../../core/html.js';
import { t } from '../../../core/language.js';
import { parameter } from '../../../core/router.js';
import { hakem } from '../../../core/session.js';
import { filter, table } from '../../../features/admin/table.js';
import { Confirm } from '../../../ui/dialog.js';
import { Field, Select } from '../../../ui/forms.js';
import { loaded } from '../../../ui/states.js';
import { difficultyName } from '../board.js';
import { MOST } from '../editor/draft.js';
import { Listing } from '../editor/share.js';
import { levelName } from '../level-name.js';
import { Arrange } from './arrange.js';

/** @typedef {import('hakem').Level} Level */

const PAGE = 10;

/** Without case or accents, and with a dotless i for a dotted one. @param {string} text */
const plain = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ı', 'i').trim();

/** @param {Level} level */
function matches({ id, number, listed, name, turkishName }) {
  const wanted = plain(parameter('find') ?? '');
  const found =
    [plain(id), String(number)].includes(wanted) ||
    plain(`${name ?? ''} ${turkishName ?? ''} ${levelName({ name }) ?? ''}`).includes(wanted);
  return found && parameter('listed') !== String(!listed);
}

/** @param {{level: Level, saved: () => void, close: () => void}} props */
function Change({ level, saved, close }) {
  const shown = levelName(level) ?? '';

  /** Only what was changed is sent: a built-in level's name stands in two languages. @param {import('../../../ui/forms.js').Fields} fields */
  async function save({ name, listing }) {
    const listed = listing === 'listed';
    await hakem.admin.editLevel(level.id, {
      name: name === shown ? undefined : name,
      listed: listed === level.listed ? undefined : listed,
    });
    saved();
  }

  return html`<${Confirm} title=${t('Level {number}', { number: level.number })} label=${t('Save')} danger=${false} action=${save} close=${close}>
    <${Field} label=${t('Name')} name="name" defaultValue=${shown} maxlength=${MOST.name} autocomplete="off" />
    <${Listing} listed=${level.listed} />
  <//>`;
}

/** Every level, the newest first. @param {{levels: import('../../../core/hooks.js').Loading<Level[]>}} props */
export function Catalogue({ levels }) {
  const [shown, setShown] = useState(PAGE);
  const [changing, setChanging] = useState(/** @type {Level | null} */ (null));
  const [arranging, setArranging] = useState(/** @type {Level | null} */ (null));
  const found = levels.value?.filter(matches).reverse();
  const more = found && found.length > shown ? () => setShown(shown + 5 * PAGE) : null;
  const listings = [
    ['', t('All')],
    ['true', t('Listed')],
    ['false', t('Unlisted')],
  ];

  /** @param {Level[]} rows */
  const show = (rows) =>
    table(rows, (level) => level.id, [
      [t('Level'), (level) => level.number],
      [t('Name'), (level) => html`<bdi>${levelName(level) ?? '–'}</bdi><small>${level.id}</small>`],
      [t('Par'), (level) => `${level.parIsOptimal ? '' : '≤ '}${level.par} · ${difficultyName(level.difficulty)}`],
      [t('Listing'), (level) => (level.listed ? t('Listed') : html`<span class="badge">${t('Unlisted')}</span>`)],
      [
        t('Actions'),
        (level) => html`<div class="buttons">
          <button class="button small" onClick=${() => setChanging(level)}>${t('Name and listing')}</button>
          <button class="button small" onClick=${() => setArranging(level)}>${t('Arrange a game')}</button>
          <a class="button small" href="/editor?from=${encodeURIComponent(level.id)}">${t('Edit a copy')}</a>
        </div>`,
      ],
    ]);

  return html`<section class="card catalogue">
    <h2>${t('The catalogue')}</h2>
    <div class="filters">
      <${Field} label=${t('Name or number')} type="search" ...${filter('find')} />
      <${Select} label=${t('Listing')} choices=${listings} ...${filter('listed')} />
    </div>
    ${loaded({ ...levels, value: found?.slice(0, shown), more }, show, t('No level matches.'))}
    ${arranging && html`<${Arrange} level=${arranging} close=${() => setArranging(null)} />`}
    ${changing && html`<${Change} level=${changing} saved=${levels.reload} close=${() => setChanging(null)} />`}
  </section>`;
}
