import { render } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { GamePage } from './game/page.js';
import { followRematches } from './game/rematch.js';
import { ReplayPage } from './game/replay.js';
import { useTitle } from './hooks.js';
import { html } from './html.js';
import { language, t } from './language.js';
import { LobbyPage } from './lobby/page.js';
import { followSearch } from './lobby/quick-match.js';
import { Notices } from './notices/notices.js';
import { followStarts } from './notices/starts.js';
import { followTurns } from './notices/turns.js';
import { AccountPage } from './pages/account.js';
import { LeaderboardPage } from './pages/leaderboard.js';
import { ProfilePage } from './pages/profile.js';
import { SoloPage } from './pages/solo.js';
import { onDemand } from './parts/on-demand.js';
import { DeadEnd, Failure } from './parts/states.js';
import './parts/tap-guard.js';
import { Toasts } from './parts/toasts.js';
import { address, pageKey } from './router.js';
import { about, aboutServer, checkSession, me } from './session.js';
import { ConnectionNotice, Footer, Header } from './shell.js';
import { TournamentsPage } from './tournaments/list.js';
import { TournamentPage } from './tournaments/page.js';

/** The server answers the same paths with index.html (dev.hakem.web.Pages).
 * @type {[RegExp, import('preact').FunctionComponent<any>][]} */
const ROUTES = [
  [/^\/(?:index\.html)?$/, LobbyPage],
  [/^\/games\/(?<id>[^/]+)$/, GamePage],
  [/^\/games\/(?<id>[^/]+)\/replay$/, ReplayPage],
  [/^\/solo$/, SoloPage],
  [/^\/solo\/(?<levelId>[^/]+)$/, GamePage],
  [/^\/editor$/, onDemand(async () => (await import('./editor/page.js')).EditorPage)],
  [/^\/leaderboards(?:\/(?<gameType>[^/]+))?$/, LeaderboardPage],
  [/^\/players\/(?<id>[^/]+)$/, ProfilePage],
  [/^\/tournaments$/, TournamentsPage],
  [/^\/tournaments\/(?<id>[^/]+)$/, TournamentPage],
  [
    /^\/tournaments\/(?<id>[^/]+)\/screen$/,
    onDemand(async () => (await import('./screen/tournament.js')).TournamentScreen),
  ],
  [/^\/screen$/, onDemand(async () => (await import('./screen/venue.js')).VenueScreen)],
  [/^\/account$/, AccountPage],
  [/^\/admin(?:\/(?<tab>[^/]+))?$/, onDemand(async () => (await import('./admin/page.js')).AdminPage)],
];

function NoSuchPage() {
  const title = t('No such page', 'Böyle bir sayfa yok');
  useTitle(title);
  return html`<${DeadEnd} title=${title}>${t('The link may be mistyped.', 'Bağlantı yanlış yazılmış olabilir.')}<//>`;
}

/** @param {{path: string}} props */
function Page({ path }) {
  const [error, retry] = useErrorBoundary((thrown) => reportError(thrown));
  if (error) return html`<${Failure} error=${error} retry=${retry} />`;
  const [pattern, page] = ROUTES.find(([each]) => each.test(path)) ?? [/^/, NoSuchPage];
  return html`<${page} ...${pattern.exec(path)?.groups} />`;
}

function App() {
  const path = address.use().pathname;
  document.documentElement.lang = language.use();
  me.use();
  about.use();
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  const page = pageKey();
  const shown = useRef(page);
  // As after a page load, the keyboard and a screen reader start at the new content.
  useLayoutEffect(() => {
    if (shown.current === page) return;
    shown.current = page;
    main.current?.focus({ preventScroll: true });
  }, [page]);
  if (/^(\/tournaments\/[^/]+)?\/screen$/.test(path))
    return html`<${Page} key=${page} path=${path} /><${ConnectionNotice} />`;
  return html`
    <a class="skip" href="#main">${t('Skip to content', 'İçeriğe geç')}</a>
    <${Header} path=${path} />
    <${Notices} path=${path} />
    <${ConnectionNotice} />
    <main id="main" ref=${main} tabindex="-1"><${Page} key=${page} path=${path} /></main>
    <${Footer} />
    <${Toasts} />
  `;
}

// A refused token ends the session by itself, and an unreachable server shows in the page.
Promise.allSettled([checkSession(), aboutServer()]);
followRematches();
followSearch();
followStarts();
followTurns();
render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById('app')));
