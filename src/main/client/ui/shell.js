import { brand } from '../core/brand.js';
import { html } from '../core/html.js';
import { t } from '../core/language.js';
import { connection, me } from '../core/session.js';
import { footerLinks, headerButtons, menu } from '../core/slots.js';
import { kept, store } from '../core/store.js';
import { Icon } from './icon.js';
import { LanguageChoice } from './language-choice.js';
import { Avatar, nameOf } from './people.js';
import { Dots } from './states.js';

const root = document.documentElement;
if (kept.get('theme')) root.dataset.theme = kept.get('theme');

const system = matchMedia('(prefers-color-scheme: dark)');
const isDark = () => (root.dataset.theme ? root.dataset.theme === 'dark' : system.matches);
export const darkness = store(isDark());
system.addEventListener('change', () => darkness.set(isDark()));

/** @param {{shown?: () => boolean}} link */
const isShown = ({ shown }) => shown?.() ?? true;

function ThemeButton() {
  const dark = darkness.use();
  function flip() {
    root.dataset.theme = dark ? 'light' : 'dark';
    kept.set('theme', root.dataset.theme);
    darkness.set(!dark);
  }
  const label = dark ? t('Light theme') : t('Dark theme');
  return html`<button class="icon-button" aria-label=${label} title=${label} onClick=${flip}>
    <${Icon} name=${dark ? 'sun' : 'moon'} />
  </button>`;
}

/** @param {{path: string, inGame: boolean}} props */
export function Header({ path, inGame }) {
  const player = me.get();
  const links = menu.all().filter(isShown);
  const section = `/${path.split('/')[1]}`;
  return html`<header class=${inGame ? 'top in-game' : 'top'}>
    <a class="brand" href="/"><img src=${brand.logo} alt="" height="34" /><bdi>${brand.name}</bdi></a>
    <nav aria-label=${t('Main')}>
      ${links.map(
        ({ href, icon, text }) =>
          html`<a href=${href} aria-current=${href === section ? 'page' : undefined}
            ><${Icon} name=${icon} />${text()}</a
          >`,
      )}
    </nav>
    <${LanguageChoice} />
    <${ThemeButton} />
    ${headerButtons.all().map((Button) => html`<${Button} />`)}
    ${
      player
        ? html`<a class="me" href="/account" aria-label=${`${t('Account')}: ${nameOf(player)}`}>
            <${Avatar} player=${player} /><bdi>${nameOf(player)}</bdi>
          </a>`
        : html`<a class="button small" href="/account">${t('Sign in [short]')}</a>`
    }
  </header>`;
}

export function ConnectionNotice() {
  const state = connection.use();
  return html`<div class="connection" role="status" data-state=${state}>
    ${
      state === 'reconnecting' &&
      html`<p>
        <${Dots} />
        ${t('Reconnecting…')}
      </p>`
    }
  </div>`;
}

export function Footer() {
  return html`<footer class="bottom">
    <a href="/swagger-ui.html" target="_blank">API</a>
    <a href="/hakem.js" target="_blank">hakem.js</a>
    ${footerLinks
      .all()
      .filter(isShown)
      .map(({ href, text }) => html`<a href=${href}>${text()}</a>`)}
  </footer>`;
}
