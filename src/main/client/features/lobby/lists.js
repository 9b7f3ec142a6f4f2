import { useEffect, useState } from 'preact/hooks';
import { useEvery, useList } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { loaded } from '../../ui/states.js';
import { GameRows } from '../play/rows.js';
import { myTurns } from '../play/turns.js';

/** @typedef {import('hakem').Game} Game */
/** @typedef {ReturnType<typeof useList<Game>>} GameList */

/** @param {{title: string, list: GameList, empty: string, playerId?: string}} props */
function Panel({ title, list, empty, playerId }) {
  return html`<section class="card" aria-label=${title}>
    <h2>${title}</h2>
    ${loaded(list, (games) => html`<${GameRows} games=${games} playerId=${playerId} />`, empty)}
  </section>`;
}

/**
 * A list brought up to date by pushes. The two can cross, so the higher version of a game wins.
 * @param {GameList} list @param {Game[]} pushed @param {string} status @returns {GameList}
 */
function merged(list, pushed, status) {
  if (!list.value) return list;
  const oldestFirst = [...list.value, ...pushed].sort((a, b) => a.version - b.version);
  const games = [...new Map(oldestFirst.map((game) => [game.id, game])).values()];
  const value = games.filter((game) => game.status === status && game.visibility === 'public');
  return { ...list, value: value.sort((a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt)) };
}

const PUSHES_KEPT = 200;

/** @param {{lobby?: string}} props */
export function PublicGames({ lobby }) {
  const [pushed, setPushed] = useState(/** @type {Game[]} */ ([]));
  const rooms = useList((page) => hakem.games({ ...page, lobby, status: 'waiting' }), [lobby], 10);
  const live = useList((page) => hakem.games({ ...page, lobby, status: 'active' }), [lobby], 10);
  function relist() {
    setPushed([]);
    rooms.reload();
    live.reload();
  }
  useEffect(
    () => hakem.subscribeLobby((game) => setPushed((old) => [...old, game]), { lobby, onReady: relist }),
    [lobby],
  );
  useEffect(() => void (pushed.length > PUSHES_KEPT && relist()), [pushed]);
  // A rematch's room is kept for the last game's players, who get a notice of it.
  const open = merged(rooms, pushed, 'waiting');
  return html`
    <${Panel}
      title=${t('Open rooms')}
      list=${{ ...open, value: open.value?.filter((game) => !game.rematchOf && !game.startsAt) }}
      empty=${t('Every table is free. Create a room and it shows up here.')}
    />
    <${Panel}
      title=${t('Live games')}
      list=${merged(live, pushed, 'active')}
      empty=${t('Nobody is playing right now.')}
    />
  `;
}

/** @param {{player: import('hakem').Player}} props */
export function MyGames({ player }) {
  const open = useList((page) => hakem.games({ ...page, player: 'me', status: ['waiting', 'active'] }), []);
  const past = useList(
    (page) => hakem.games({ ...page, player: 'me', status: ['finishing', 'finished'], started: 'true' }),
    [],
    5,
  );
  function reload() {
    open.reload();
    past.reload();
  }
  // Private games are never pushed to the lobby.
  useEvery(reload, open.value?.length ? 5000 : null);
  useEffect(() => hakem.on('started', reload), []);
  useEffect(() => hakem.on('matched', reload), []);
  useEffect(() => hakem.on('seated', reload), []);
  const turns = myTurns.use().filter(({ id }) => !past.value?.some((game) => game.id === id));
  return html`
${turns.length > 0 && html`<section class="card your-turn" aria-label=${t('Your turn')}><h2>${t('Your turn')}</h2><${GameRows} games=${turns} /></section>`}
    ${
      Boolean(open.value?.length) &&
      html`<div class="unfinished">
        <${Panel} title=${t('Your unfinished games')} list=${open} empty="" />
      </div>`
    }
    <div class="history">
      <${Panel}
        title=${t('Your history')}
        list=${past}
        playerId=${player.id}
        empty=${t('Your finished games gather here, ready to replay.')}
      />
    </div>
  `;
}
