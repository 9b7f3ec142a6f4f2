import { useEvery, useList } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { dateTime, t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { PlayerLink } from '../../ui/people.js';
import { loaded } from '../../ui/states.js';
import { boardOf } from '../boards/boards.js';
import { playersOf } from '../play/words.js';
import { auditActions } from './slots.js';
import { table } from './table.js';

/** @param {string} action */
const addedFor = (action) => auditActions.all().find(({ names }) => action in names());

/** @param {string} action */
const actionName = (action) =>
  ({
    force_close: t('Closed a game'),
    view_as: t('Saw a game as one of its seats'),
    ban: t('Banned [log]'),
    unban: t('Unbanned'),
    role: t('Changed a role'),
    delete_player: t('Deleted an account'),
    rename: t('Renamed [log]'),
    annul: t('Annulled a game'),
    dismiss_report: t('Dismissed a report'),
    password_link: t('Gave a password link'),
    block_word: t('Blocked a word'),
    unblock_word: t('Unblocked a word'),
    create_key: t('Made a key'),
    revoke_key: t('Revoked a key'),
    arrange_game: t('Arranged a game'),
    issue_token: t('Issued a token'),
  })[action] ??
  addedFor(action)?.names()[action] ??
  action;

/** @param {string} id */
const tournamentLink = (id) => html`<a href="/tournaments/${id}">${t('Tournament')}</a>`;

/** @param {any} entry */
function targetOf({ action, target, targetPlayer, targetGame: game }) {
  if (action.endsWith('_key')) return target;
  const added = addedFor(action);
  if (added && target) return added.target(target);
  if (targetPlayer) return html`<${PlayerLink} player=${targetPlayer} />`;
  if (!game) return target ? t('No longer stored') : '–';
  return html`<a class="name" href="/games/${game.id}"><bdi>${playersOf(game)}</bdi></a><small>${boardOf(game.gameType).name()}</small>`;
}

/** @param {any} entry */
function noteOf({ action, note }) {
  if (action !== 'role') return html`<bdi>${note ?? '–'}</bdi>`;
  return note === 'admin' ? t('Now an administrator') : t('Now an ordinary player');
}

export function Audit() {
  const list = useList(hakem.admin.audit, []);
  useEvery(list.reload, 10_000);
  /** @param {any[]} entries */
  const show = (entries) =>
    table(entries, (entry) => entry.id, [
      [t('When'), (entry) => dateTime(entry.at)],
      [
        t('Admin [person]'),
        (entry) => (entry.byKey ? html`<bdi>${entry.admin.name}</bdi>` : html`<${PlayerLink} player=${entry.admin} />`),
      ],
      [t('Action'), (entry) => actionName(entry.action)],
      [t('Target'), targetOf],
      [t('Note'), noteOf],
    ]);
  return html`<div class="card">
    ${loaded(list, show, t('No administrator has done anything yet.'))}
  </div>`;
}

export function Webhooks() {
  const list = useList((page) => hakem.admin.webhooks(page), []);
  useEvery(list.reload, 5000);
  /** @param {any[]} reports */
  const show = (reports) =>
    table(reports, (report) => report.id, [
      [t('Kind'), (report) => report.type],
      [
        t('Game'),
        ({ gameId, tournamentId }) =>
          gameId ? html`<a href="/games/${gameId}">${gameId}</a>` : tournamentLink(tournamentId),
      ],
      [t('Waiting since'), (report) => dateTime(report.createdAt)],
      [t('Attempts'), (report) => report.attempts],
      [t('Last error'), (report) => report.lastError ?? '–'],
      [t('Next attempt'), (report) => dateTime(report.nextAttemptAt)],
    ]);
  return html`<div class="card">
    ${loaded(list, show, t('No report is waiting to be delivered.'))}
  </div>`;
}
