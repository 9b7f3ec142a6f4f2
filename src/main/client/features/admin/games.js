import { useEffect, useRef, useState } from 'preact/hooks';
import { useEvery, useList } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { dateTime, t } from '../../core/language.js';
import { parameter } from '../../core/router.js';
import { about, hakem } from '../../core/session.js';
import { Confirm } from '../../ui/dialog.js';
import { Field, Select } from '../../ui/forms.js';
import { loaded } from '../../ui/states.js';
import { boardOf } from '../boards/boards.js';
import { nameAt, seatsFrom, teamName } from '../boards/seats.js';
import { summaryOf } from '../play/heading.js';
import { useRatings } from '../play/rating.js';
import { ending, hasWon, playersOf, statusName, verdict } from '../play/words.js';
import { annul, NoteField, useMeasures } from './measures.js';
import { filter, table } from './table.js';

/** @typedef {import('hakem').Game} Game */

/** @param {{game: Game, done: () => void, close: () => void}} props */
function ForceClose({ game, done, close }) {
  const seats = game.status === 'active' ? seatsFrom(game, null) : [];
  const winners = [
    ['', t('Nobody: the game is void')],
    ...seats.map((seat) => [seat, nameAt(game, seat) + (game.teams?.[seat] ? ` (${teamName(game.teams[seat])})` : '')]),
  ];
  /** @param {import('../../ui/forms.js').Fields} fields */
  async function action({ winner, note }) {
    const ruling = { winner: seats.find((seat) => seat === winner), note: note || undefined };
    // The server answers with the game as it ended, whoever ended it.
    const before = await hakem.game(game.id);
    const after = before.result ? before : await hakem.admin.forceClose(game.id, ruling);
    done();
    const asRuled = ruling.winner ? hasWon(after, ruling.winner) : !after.result?.winner;
    if (!before.result && after.result?.reason === 'admin_closed' && asRuled) return;
    const dropped = t('Your ruling was not applied: the game had already ended.');
    throw new Error(`${dropped} ${verdict(after, null)} · ${ending(after)}`);
  }
  return html`<${Confirm} title=${t('Close this game?')} label=${t('Close the game')} action=${action} close=${close}>
    <p><bdi>${playersOf(game)}</bdi></p>
    <${Select} label=${t('Winner')} name="winner" choices=${winners} />
    <${NoteField} />
  <//>`;
}

/** @param {{game: Game, buttons: ReturnType<typeof useMeasures>['buttons']}} props */
function Annul({ game, buttons }) {
  const ratings = useRatings(game).value;
  if (!ratings) return null;
  return ratings.annulled ? html`<span class="badge">${t('Annulled')}</span>` : buttons([annul(game)]);
}

export function Games() {
  const query = {
    status: parameter('status'),
    gameType: parameter('gameType'),
    lobby: parameter('lobby'),
    player: parameter('player'),
  };
  const list = useList((page) => hakem.admin.games({ ...page, ...query }), Object.values(query));
  const [closing, setClosing] = useState(/** @type {Game | null} */ (null));
  const [round, setRound] = useState(0);
  const measures = useMeasures(() => setRound((n) => n + 1));
  // A push marks the list as stale, so a busy server costs one request a second. Private games have no pushes.
  const stale = useRef(false);
  useEffect(() => hakem.subscribeLobby(() => (stale.current = true)), []);
  useEvery(() => (stale.current = true), 4000);
  useEvery(() => {
    if (stale.current) list.reload();
    stale.current = false;
  }, 1000);

  const all = ['', t('All')];
  const statuses = /** @type {const} */ (['waiting', 'active', 'finishing', 'finished']).map((status) => [
    status,
    statusName(status),
  ]);
  const types = (about.get()?.types ?? []).map(({ id }) => [id, boardOf(id).name()]);
  /** @param {Game[]} games */
  const show = (games) =>
    table(games, (game) => game.id, [
      [
        t('Players'),
        (game) =>
          html`<a class="name" href="/games/${game.id}"><bdi>${playersOf(game)}</bdi></a
            ><small>${game.id}</small>`,
      ],
      [t('Game'), (game) => html`${boardOf(game.gameType).name()}<small>${summaryOf(game)}</small>`],
      [t('Lobby'), (game) => game.lobby],
      [t('Created'), (game) => dateTime(game.createdAt)],
      [
        t('Status'),
        (game) =>
          html`<span class=${game.status === 'active' ? 'badge won' : 'badge'}>${statusName(game.status)}</span>`,
      ],
      [
        t('Result'),
        (game) =>
          game.result
            ? html`<bdi>${verdict(game, null)}</bdi><small>${ending(game)}</small><${Annul} key=${round} game=${game} buttons=${measures.buttons} />`
            : html`<button class="button small warn" onClick=${() => setClosing(game)}>${t('Force close')}</button>`,
      ],
    ]);
  return html`<div class="card">
    <div class="filters">
      <${Select} label=${t('Status')} choices=${[all, ...statuses]} ...${filter('status')} />
      <${Select} label=${t('Game')} choices=${[all, ...types]} ...${filter('gameType')} />
      <${Field} label=${t('Lobby')} maxlength="64" ...${filter('lobby')} />
      <${Field} label=${t('Player id')} ...${filter('player')} />
    </div>
    ${loaded(list, show, t('No game matches.'))}
    ${measures.dialog}
    ${closing && html`<${ForceClose} game=${closing} done=${list.reload} close=${() => setClosing(null)} />`}
  </div>`;
}
