// The layers, in order. Their styles are joined in this order too, so a later one's override an earlier one's.
import './ui/index.js';
import './features/index.js';
import './games/index.js';

import { render } from 'preact';
import { html } from './core/html.js';
import { firstLanguage, loadLanguage } from './core/language.js';
import { aboutServer, checkSession } from './core/session.js';
import { App } from './ui/app.js';

// A refused token ends the session by itself, and an unreachable server shows in the page.
aboutServer().catch(() => {});
// Without its words, the page is in English.
loadLanguage(firstLanguage)
  .catch(() => (document.documentElement.lang = 'en'))
  .then(() => {
    checkSession().catch(() => {});
    render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById('app')));
  });
