import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { useTitle } from '../core/hooks.js';
import { html } from '../core/html.js';
import { language, t } from '../core/language.js';
import { address, pageKey } from '../core/router.js';
import { about, me } from '../core/session.js';
import { pages } from '../core/slots.js';
import { Notices } from './notices.js';
import { ConnectionNotice, Footer, Header } from './shell.js';
import { DeadEnd, Failure } from './states.js';
import { Toasts } from './toasts.js';

function NoSuchPage() {
  const title = t('No such page');
  useTitle(title);
  return html`<${DeadEnd} title=${title}>${t('The link may be mistyped.')}<//>`;
}

/** @param {{route: import('../core/slots.js').Route, path: string}} props */
function Page({ route, path }) {
  const [error, retry] = useErrorBoundary((thrown) => reportError(thrown));
  if (error) return html`<${Failure} error=${error} retry=${retry} />`;
  const groups = route.path.exec(path)?.groups ?? {};
  return html`<${route.Page} ...${route.props?.(groups) ?? groups} />`;
}

export function App() {
  const path = address.use().pathname;
  language.use();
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
  /** @type {import('../core/slots.js').Route} */
  const route = pages.all().find((each) => each.path.test(path)) ?? { path: /^/, Page: NoSuchPage };
  const content = html`<${Page} key=${page} route=${route} path=${path} />`;
  if (route.shell === 'bare') return html`${content}<${ConnectionNotice} />`;
  const inGame = route.shell === 'game';
  return html`
    <a class="skip" href="#main">${t('Skip to content')}</a>
    <${Header} path=${path} inGame=${inGame} />
    <${Notices} path=${path} inGame=${inGame} />
    <${ConnectionNotice} />
    <main id="main" ref=${main} tabindex="-1">${content}</main>
    <${Footer} />
    <${Toasts} />
  `;
}
