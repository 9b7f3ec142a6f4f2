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
    force_close: t('Closed a game', 'Oyun kapattı'),
    view_as: t('Saw a game as one of its seats', 'Bir oyuna oyuncusunun gözünden baktı'),
    ban: t('Banned', 'Yasakladı'),
    unban: t('Unbanned', 'Yasağı kaldırdı'),
    role: t('Changed a role', 'Rol değiştirdi'),
    delete_player: t('Deleted an account', 'Hesap sildi'),
    rename: t('Renamed', 'Ad değiştirdi'),
    annul: t('Annulled a game', 'Oyunu geçersiz saydı'),
    dismiss_report: t('Dismissed a report', 'Şikâyeti reddetti'),
    password_link: t('Gave a password link', 'Parola bağlantısı verdi'),
    block_word: t('Blocked a word', 'Sözcük engelledi'),
    unblock_word: t('Unblocked a word', 'Sözcük engelini kaldırdı'),
    create_key: t('Made a key', 'Anahtar oluşturdu'),
    revoke_key: t('Revoked a key', 'Anahtar iptal etti'),
    arrange_game: t('Arranged a game', 'Oyun düzenledi'),
    issue_token: t('Issued a token', 'Oturum açtı'),
  })[action] ??
  addedFor(action)?.names()[action] ??
  action;

/** @param {string} id */
const tournamentLink = (id) => html`<a href="/tournaments/${id}">${t('Tournament', 'Turnuva')}</a>`;

/** @param {any} entry */
function targetOf({ action, target, targetPlayer, targetGame: game }) {
  if (action.endsWith('_key')) return target;
  const added = addedFor(action);
  if (added && target) return added.target(target);
  if (targetPlayer) return html`<${PlayerLink} player=${targetPlayer} />`;
  if (!game) return target ? t('No longer stored', 'Artık kayıtlı değil') : '–';
  return html`<a class="name" href="/games/${game.id}"><bdi>${playersOf(game)}</bdi></a><small>${boardOf(game.gameType).name()}</small>`;
}

/** @param {any} entry */
function noteOf({ action, note }) {
  if (action !== 'role') return html`<bdi>${note ?? '–'}</bdi>`;
  return note === 'admin'
    ? t('Now an administrator', 'Artık yönetici')
    : t('Now an ordinary player', 'Artık sıradan oyuncu');
}

export function Audit() {
  const list = useList(hakem.admin.audit, []);
  useEvery(list.reload, 10_000);
  /** @param {any[]} entries */
  const show = (entries) =>
    table(entries, (entry) => entry.id, [
      [t('When', 'Zaman'), (entry) => dateTime(entry.at)],
      [
        t('Admin', 'Yönetici'),
        (entry) => (entry.byKey ? html`<bdi>${entry.admin.name}</bdi>` : html`<${PlayerLink} player=${entry.admin} />`),
      ],
      [t('Action', 'İşlem'), (entry) => actionName(entry.action)],
      [t('Target', 'Hedef'), targetOf],
      [t('Note', 'Not'), noteOf],
    ]);
  return html`<div class="card">
    ${loaded(list, show, t('No administrator has done anything yet.', 'Henüz yönetici işlemi yok.'))}
  </div>`;
}

export function Webhooks() {
  const list = useList((page) => hakem.admin.webhooks(page), []);
  useEvery(list.reload, 5000);
  /** @param {any[]} reports */
  const show = (reports) =>
    table(reports, (report) => report.id, [
      [t('Kind', 'Tür'), (report) => report.type],
      [
        t('Game', 'Oyun'),
        ({ gameId, tournamentId }) =>
          gameId ? html`<a href="/games/${gameId}">${gameId}</a>` : tournamentLink(tournamentId),
      ],
      [t('Waiting since', 'Bekleme başlangıcı'), (report) => dateTime(report.createdAt)],
      [t('Attempts', 'Deneme'), (report) => report.attempts],
      [t('Last error', 'Son hata'), (report) => report.lastError ?? '–'],
      [t('Next attempt', 'Sonraki deneme'), (report) => dateTime(report.nextAttemptAt)],
    ]);
  return html`<div class="card">
    ${loaded(list, show, t('No report is waiting to be delivered.', 'Teslim bekleyen bildirim yok.'))}
  </div>`;
}
