import { useState } from 'preact/hooks';
import { useList } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { dateTime, t } from '../../core/language.js';
import { askAgain, hakem } from '../../core/session.js';
import { toast } from '../../core/toasts.js';
import { Confirm } from '../../ui/dialog.js';
import { Field, Form } from '../../ui/forms.js';
import { loaded } from '../../ui/states.js';
import { auditActions } from './slots.js';
import { table } from './table.js';

/** @typedef {import('hakem').PackageType} PackageType */
/** @typedef {import('hakem').PackageVersion} PackageVersion */
/** @typedef {{title: string, label: string, effect: string, danger?: boolean, action: () => Promise<unknown>}} Question */

auditActions.add(
  {
    names: () => ({
      publish_package: t('Published a package'),
      choose_version: t('Chose a version'),
      withdraw_package: t('Withdrew a package'),
      upgrade_games: t('Upgraded open games'),
    }),
    target: (id) => html`<a href="/admin/packages">${id}</a>`,
  },
  20,
);

/** @type {(type: PackageType) => Question} */
const withdrawing = ({ id, name }) => ({
  title: name,
  label: t('Withdraw [a package]'),
  effect: t('No new game of it can be made. Its open games go on.'),
  danger: true,
  action: () => hakem.admin.chooseVersion(id, null),
});

/** @type {(type: PackageType, version: number) => Question} */
const choosing = ({ id, name }, version) => ({
  title: t('{name}, version {version}', { name, version }),
  label: t('Use for new games'),
  effect: t('Open games keep the version that they have.'),
  action: () => hakem.admin.chooseVersion(id, version),
});

/** @type {(type: PackageType, version: number) => Question} */
const upgrading = ({ id, name }, version) => ({
  title: t('{name}, version {version}', { name, version }),
  label: t('Move open games here'),
  effect: t(
    'Each open game moves to this version if that makes the same board of its moves. The others stay as they are.',
  ),
  async action() {
    const { upgraded, kept } = await hakem.admin.upgradeGames(id, version);
    toast({ text: t('Moved: {upgraded}. Left as they were: {kept}.', { upgraded, kept }) });
  },
});

/** @param {{type: PackageType, changed: () => void}} props */
function Versions({ type, changed }) {
  const list = useList((page) => hakem.admin.packageVersions(type.id, page), [type.id, type.versions], 5);
  const [question, ask] = useState(/** @type {Question | null} */ (null));
  /** @param {Question} asked */
  const button = (asked) =>
    html`<button class="button small ${asked.danger ? 'warn' : ''}" onClick=${() => ask(asked)}>${asked.label}</button>`;
  /** @param {PackageVersion[]} versions */
  const show = (versions) =>
    table(versions, ({ rulesVersion }) => String(rulesVersion), [
      [
        t('Version'),
        ({ rulesVersion, current, hash }) =>
          html`${rulesVersion}${current && ` · ${t('current')}`}<small>${hash.slice(0, 12)}</small>`,
      ],
      [t('Published'), ({ publishedAt }) => dateTime(publishedAt)],
      [t('Open games'), ({ openGames }) => String(openGames)],
      [
        t('Actions'),
        ({ rulesVersion, current }) => html`<div class="buttons">
          ${!current && button(choosing(type, rulesVersion))}${type.versions > 1 ? button(upgrading(type, rulesVersion)) : current && '–'}
        </div>`,
      ],
    ]);
  return html`<section class="card">
    <div class="section-top">
      <h2><bdi>${type.name}</bdi> <small>${type.id}</small></h2>
      ${type.rulesVersion === null ? html`<span>${t('Withdrawn')}</span>` : button(withdrawing(type))}
    </div>
    ${loaded(list, show)}
    ${
      question &&
      html`<${Confirm}
        title=${question.title}
        label=${question.label}
        danger=${Boolean(question.danger)}
        close=${() => ask(null)}
        action=${() => question.action().then(() => (list.reload(), changed()))}
      >
        <p>${question.effect}</p>
      <//>`
    }
  </section>`;
}

export function Packages() {
  const list = useList(hakem.admin.packages, [], 10);
  const [problems, setProblems] = useState(/** @type {import('hakem').PackageProblem[]} */ ([]));
  function changed() {
    list.reload();
    askAgain().catch(() => {});
  }
  /** @param {unknown} _ @param {HTMLFormElement} form */
  async function publish(_, form) {
    setProblems([]);
    try {
      const { id, rulesVersion } = await hakem.admin.publish(/** @type {File} */ (new FormData(form).get('file')));
      toast({ text: t('{id} is at version {version}.', { id, version: rulesVersion }) });
      form.reset();
      changed();
    } catch (error) {
      const found = /** @type {import('hakem').HakemError} */ (error).details?.problems;
      if (!found?.length) throw error;
      setProblems(found);
    }
  }
  /** @param {PackageType[]} types */
  const show = (types) =>
    html`${types.map((type) => html`<${Versions} key=${type.id} type=${type} changed=${changed} />`)}`;
  return html`<section class="card">
      <div class="section-top"><h2>${t('Publish a game')}</h2></div>
      <${Form} label=${t('Publish')} submit=${publish}>
        <${Field}
          label=${t('Package')}
          hint=${t('The zip that hakem build makes, or a rules.js. New games use it at once.')}
          type="file" name="file" accept=".zip,.js,.mjs" required
        />
      <//>
      ${problems.map(
        ({ message, stack }) => html`<div class="package-problem" role="alert">
          <b>${t('This package was not published.')}</b>
          <pre lang="en">${message}${stack && `\n${stack}`}</pre>
        </div>`,
      )}
    </section>
    ${loaded(list, show, t('No package has been published.'))}`;
}
