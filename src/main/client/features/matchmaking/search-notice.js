import { useEvery, useNow } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { clockTime, t } from '../../core/language.js';
import { about, connection, hakem } from '../../core/session.js';
import { boardOf } from '../boards/boards.js';
import { stopping, stopSearch, syncSearch, ticket } from './quick-match.js';

export function SearchNotice() {
  const mine = ticket.use();
  const leaving = stopping.use() === hakem.player?.id;
  const online = connection.use() === 'open';
  const now = useNow(mine ? 1000 : null);
  // Without a ticket too: one that another device takes is kept alive by this page's socket.
  useEvery(syncSearch, online ? (mine ? 3000 : 15_000) : null);
  if (!mine) return null;
  const board = boardOf(mine.gameType);
  const rated = about.get()?.types.find(({ id }) => id === mine.gameType)?.rated;
  const kind = rated ? t('Rated') : t('Friendly');
  const others = mine.players - 1;
  const looking = others > 1 ? t('Looking for {others} more players', { others }) : t('Looking for an opponent');
  const stoppingWords = online ? t('Stopping…') : t('Stopping as soon as the connection is back');
  return html`<div class="toast seeking">
    <span class="thumb"><${board.Art} /></span>
    <span>
      <b>${leaving ? stoppingWords : looking}</b>
      <small>${board.name()} · ${kind} · <span role="timer">${clockTime(now - Date.parse(mine.queuedAt) - 999)}</span></small>
    </span>
    ${!leaving && html`<button class="button small" onClick=${stopSearch}>${t('Stop looking')}</button>`}
  </div>`;
}
