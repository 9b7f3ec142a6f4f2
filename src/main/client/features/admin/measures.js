import { Conflict, InvalidRequest } from 'hakem';
import { useState } from 'preact/hooks';
import { explain } from '../../core/errors.js';
import { useLoad } from '../../core/hooks.js';
import { classes, html } from '../../core/html.js';
import { ago, dateTime, t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { toast } from '../../core/toasts.js';
import { Confirm, Dialog } from '../../ui/dialog.js';
import { Field, Toggle } from '../../ui/forms.js';
import { nameOf } from '../../ui/people.js';
import { loaded } from '../../ui/states.js';
import { InviteLink, publicLink, QrCode } from '../play/invite.js';
import { playersOf } from '../play/words.js';

/** @typedef {import('hakem').Named} Named */
/** @typedef {import('../../core/html.js').Children} Children */
/**
 * Something that an admin is asked to confirm. What `run` gives is shown by `show`, if there is one.
 * @typedef {{label: string, target: string, warning: string, fields?: Children, danger?: boolean,
 *   run: (fields: import('../../ui/forms.js').Fields) => Promise<any>, show?: (result: any) => Children}} Measure
 */

const WINS_LISTED = 5;

export const NoteField = () =>
  html`<${Field} label=${t('Note for the audit log')} name="note" maxlength="1000" autocomplete="off" />`;

/** @param {{name: string | null, initial?: boolean}} props */
const BlockToggle = ({ name, initial }) =>
  html`<${Toggle}
    name="block"
    label=${t('Block the old name')}
    hint=${t('Nobody can then take a name with “{name}” in it.', { name })}
    initial=${initial}
  />`;

/** @param {{player: Named, initial: boolean}} props */
function RecentWins({ player, initial }) {
  const wins = useLoad(() => hakem.all((page) => hakem.admin.recentWins(player.id, page)), [player.id]);
  return loaded(wins, (games) =>
    games.length === 0
      ? html`<p>${t('They have no win of the last 30 days to annul.')}</p>`
      : html`<${Toggle}
            name="annulWins"
            label=${t('Annul {n} {n|one:win|wins} of the last 30 days', { n: games.length })}
            hint=${t('Their opponents get their points back. Lifting the ban doesn’t undo it.')}
            initial=${initial}
          />
          <ul class="recent-wins">
            ${games.slice(0, WINS_LISTED).map((game) => html`<li><bdi>${playersOf(game)}</bdi><small>${ago(game.updatedAt, hakem.now())}</small></li>`)}
            ${games.length > WINS_LISTED && html`<li>…</li>`}
          </ul>`,
  );
}

/** @param {Named} player @returns {Measure} */
export const ban = (player, { cheated = false } = {}) => ({
  label: t('Ban'),
  target: nameOf(player),
  warning: t('They are signed out, and their unfinished games are forfeited.'),
  fields: html`<${RecentWins} player=${player} initial=${cheated} /><${NoteField} />`,
  danger: true,
  run: ({ note, annulWins }) => hakem.admin.ban(player.id, note || undefined, { annulWins: Boolean(annulWins) }),
});

/** @param {Named} player @returns {Measure} */
export const unban = (player) => ({
  label: t('Unban'),
  target: nameOf(player),
  warning: t('They can play again.'),
  fields: html`<${NoteField} />`,
  run: ({ note }) => hakem.admin.unban(player.id, note || undefined),
});

/** @param {Named} player @returns {Measure} */
export const rename = (player, { abusive = false } = {}) => ({
  label: t('Rename'),
  target: nameOf(player),
  warning: t('Past games show the new name. A registered player signs in with it, so tell them.'),
  fields: html`<${Field} label=${t('New name')} name="name" required autocomplete="off" />
    <${BlockToggle} name=${player.name} initial=${abusive} />`,
  async run({ name, block }) {
    await hakem.admin.rename(player.id, name);
    if (!block) return;
    await hakem.admin.blockWord(nameOf(player)).catch((error) => {
      // Sending the form again can't help.
      if (!(error instanceof InvalidRequest || error instanceof Conflict)) throw error;
      const words = t('Renamed, but the old name is not blocked.');
      toast({ text: `${words} ${explain(error)}` });
    });
  },
});

/** @param {Named} player @param {'admin' | 'player'} role @returns {Measure} */
export const setRole = (player, role) => ({
  label: role === 'admin' ? t('Make admin') : t('Remove admin'),
  target: nameOf(player),
  warning: role === 'admin' ? t('They can do everything that you can.') : t('They become an ordinary player.'),
  run: () => hakem.admin.setRole(player.id, role),
});

/** @param {Named} player @returns {Measure} */
export const erase = (player) => ({
  label: t('Delete'),
  target: nameOf(player),
  warning: t('The account is erased for good.'),
  fields: html`<${BlockToggle} name=${player.name} />`,
  danger: true,
  async run({ block }) {
    // First, so that the name is never free.
    if (block) await hakem.admin.blockWord(nameOf(player));
    await hakem.admin.deletePlayer(player.id);
  },
});

/** The code is drawn only when asked for: anyone near could scan it, and the link goes in its address. @param {{link: string}} props */
function OneTimeLink({ link }) {
  const [drawn, setDrawn] = useState(false);
  const label = t('One-time link');
  return html`<${InviteLink} link=${link} label=${label} />
    ${drawn ? html`<${QrCode} link=${link} alt=${label} />` : html`<button class="button" onClick=${() => setDrawn(true)}>${t('Show a QR code')}</button>`}`;
}

/** @param {Named} player @returns {Measure} */
export const passwordLink = (player) => ({
  label: t('Password link'),
  target: nameOf(player),
  warning: t(
    'Whoever opens the link can set this account’s password, so be sure whom you give it to. An earlier link stops working.',
  ),
  run: () => hakem.admin.passwordLink(player.id),
  show: ({ path, expiresAt }) =>
    html`<p>${t('It works once, until {time}, and is not shown again.', { time: dateTime(expiresAt) })}</p>
      <${OneTimeLink} link=${publicLink(path)} />`,
});

/** @param {import('hakem').Game} game @returns {Measure} */
export const annul = (game) => ({
  label: t('Annul'),
  target: playersOf(game),
  warning: t(
    'The game leaves every player’s record, and the points that it gave and took go back. This can’t be undone.',
  ),
  fields: html`<${NoteField} />`,
  danger: true,
  run: ({ note }) => hakem.admin.annul(game.id, note || undefined),
});

/**
 * Buttons for measures, and the one dialog that they open. The dialog outlives a row that its measure removes.
 * @param {() => void} done
 */
export function useMeasures(done) {
  const [asked, ask] = useState(/** @type {(Measure & {result?: unknown}) | null} */ (null));
  const title = `${asked?.label}: ${asked?.target}`;
  const close = () => ask(null);
  /** @param {Measure} measure */
  const confirm = (measure) =>
    html`<${Confirm}
      title=${title}
      label=${measure.label}
      danger=${Boolean(measure.danger)}
      close=${() => ask((now) => (now?.result ? now : null))}
      action=${async (fields) => {
        const result = await measure.run(fields).finally(done);
        if (measure.show) ask({ ...measure, result });
      }}
    >
      <p>${measure.warning}</p>
      ${measure.fields}
    <//>`;
  const outcome = () =>
    html`<${Dialog} title=${title} close=${close}>
      <div class="form">
        ${asked?.show?.(asked.result)}
        <div class="buttons"><button class="button" onClick=${close}>${t('Done')}</button></div>
      </div>
    <//>`;
  return {
    /** @param {(Measure | false | null | undefined)[]} measures */
    buttons: (measures) =>
      measures.map(
        (measure) =>
          measure &&
          html`<button key=${measure.label} class=${classes('button small', measure.danger && 'warn')} onClick=${() => ask(measure)}>${measure.label}</button>`,
      ),
    dialog: asked && (asked.result ? outcome() : confirm(asked)),
  };
}
