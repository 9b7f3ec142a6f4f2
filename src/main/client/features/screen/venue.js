import { useEffect, useState } from 'preact/hooks';
import { brand } from '../../core/brand.js';
import { useEvery, useLoad, useTitle } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { parameter } from '../../core/router.js';
import { Person, toldApart } from '../../ui/people.js';
import { publicLink } from '../play/invite.js';
import { LiveGame } from './live-game.js';
import { audienceClient, Scan, Screen } from './parts.js';
import { venuePanes } from './slots.js';

const GAME_MS = 20_000;
const RESULT_MS = 6000;
const ROWS = 8;

/** A café's day turns over in the small hours, and not at midnight. */
const DAY_STARTS_AT = 5;

function startOfToday() {
  const start = new Date(Date.now() - DAY_STARTS_AT * 3600_000);
  start.setHours(DAY_STARTS_AT, 0, 0, 0);
  return start.toISOString();
}

/** Shows each game for a while. One that ends stays until its result has been read, though it has left the list. @param {string[]} live */
function useGamesInTurn(live) {
  const [turn, setTurn] = useState({ shown: '', ended: false, before: '' });
  const { shown, ended, before } = turn;
  const others = live.filter((id) => id !== shown && id !== before);
  const following = live.slice(live.indexOf(shown) + 1).find((id) => others.includes(id)) ?? others[0] ?? '';
  const advance = () => setTurn({ shown: following, ended: false, before: ended ? shown : before });
  useEffect(() => void (!shown && following && advance()), [shown, following]);
  useEvery(advance, ended ? RESULT_MS : shown && following ? GAME_MS : null);
  return { shown, onEnd: () => setTurn({ ...turn, ended: true }) };
}

/** An ordinary evening in one lobby: its code, its live games in turn, and today's table. */
export function VenueScreen() {
  const lobby = parameter('lobby') || 'main';
  useTitle(lobby);
  const games = useLoad(
    () => audienceClient.all((page) => audienceClient.games({ ...page, lobby, status: 'active' })),
    [lobby],
  );
  const table = useLoad(() => audienceClient.lobbyTable({ lobby, since: startOfToday() }), [lobby]);
  const reload = () => [games, table].forEach((each) => each.reload());
  useEvery(reload, 5000);
  useEffect(
    () =>
      audienceClient.subscribeLobby((game) => game.status === 'active' && games.reload(), {
        lobby,
        onReady: reload,
      }),
    [lobby],
  );
  // A solo board may have been left open for days.
  const live = (games.value ?? []).filter((game) => game.seats.guest && !game.slow).reverse();
  const { shown, onEnd } = useGamesInTurn(live.map(({ id }) => id));
  const scan = html`<${Scan} link=${publicLink(`/?lobby=${encodeURIComponent(lobby)}`)} />`;
  const rows = table.value?.items.slice(0, ROWS) ?? [];
  const company = rows.map(({ player }) => player);
  return html`<${Screen} title=${lobby === 'main' ? brand.name : lobby} about=${t('Pull up a chair.')} stage=${live.length > 0 ? t('{n} live', { n: live.length }) : ''}>
    ${shown ? html`<section class="live widest"><${LiveGame} key=${shown} id=${shown} whole onEnd=${onEnd} /></section>` : scan}
<section class="today">${shown && scan}
      <h2>${t('Today')}</h2>
      ${rows.length === 0 && html`<p>${t('Win a game to be the first here.')}</p>`}
      <table class="results">
        ${rows.length > 0 && html`<thead><tr><th>#</th><th>${t('Player')}</th><th>${t('W–D–L')}</th></tr></thead>`}
        <tbody>
          ${rows.map(
            ({ rank, player, wins, draws, losses }) => html`<tr key=${player.id}>
            <td><span class="place-mark" data-rank=${rank}>${rank}</span></td>
            <td><${Person} player=${toldApart(player, company)} /></td>
            <td><b>${wins}</b>–${draws}–${losses}</td>
          </tr>`,
          )}
        </tbody>
      </table>
    </section>
    ${venuePanes.all().map((Pane) => html`<${Pane} />`)}
  <//>`;
}
