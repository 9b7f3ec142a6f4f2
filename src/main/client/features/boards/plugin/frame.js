// Runs inside a board's sandboxed frame: loads the plugin's board.js, gives it each view that the page sends, and sends
// back its moves. It is bundled by itself, since the frame's origin may not load the client's other files.
import { fillHoles } from '../../../core/fill.js';
import '../../../ui/tap-guard.js';
import './frame.css';
import { hostPage } from './own-page.js';

/** @param {import('./view.js').FromFrame} message */
const tell = (message) => parent.postMessage(message, '*');

/** @param {unknown} error */
const fail = (error) =>
  tell({ type: 'failed', error: String(error), stack: error instanceof Error ? error.stack : '' });

function hostScript() {
  const root = /** @type {HTMLElement} */ (document.getElementById('board'));
  const board = import(new URL('board.js', location.href).href);
  new ResizeObserver(() => tell({ type: 'height', pixels: document.body.offsetHeight })).observe(document.body);
  return draw.bind(null, root, board);
}

/** @param {HTMLElement} root @param {Promise<any>} board @param {import('./view.js').ToFrame & {type: 'view'}} message */
async function draw(root, board, { view, words, serverTime, pageHeight }) {
  const ahead = serverTime - Date.now();
  const page = document.documentElement;
  page.lang = view.language;
  page.dataset.theme = view.theme;
  page.style.setProperty('--page-height', `${pageHeight}px`);
  const { render } = await board;
  if (typeof render !== 'function') throw new TypeError('board.js must export a function named render');
  /** @type {import('hakem/board').View} */
  const whole = {
    ...view,
    root,
    // As JSON, so that a framework's proxies and a record's methods are no obstacle.
    play: (move) => tell({ type: 'move', json: JSON.stringify(move) }),
    t: (key, values = {}) =>
      fillHoles(
        Object.hasOwn(words, key) ? words[key] : key,
        values,
        view.language,
        (name, hole) => `${values[name] ?? hole}`,
      ),
    now: () => Date.now() + ahead,
  };
  const first = !root.hasChildNodes();
  await render(whole);
  // It may have come under the tap that opened it.
  if (first) root.dispatchEvent(new Event('arrived', { bubbles: true }));
  tell({ type: 'drawn' });
}

const show = document.currentScript?.hasAttribute('data-own-page') ? hostPage(tell) : hostScript();

addEventListener('message', ({ source, data }) => {
  if (source !== parent) return;
  if (data.type === 'ping') tell({ type: 'pong' });
  if (data.type === 'view') {
    show(data).catch((error) => {
      console.error(error);
      fail(error);
    });
  }
});
// A ResizeObserver's harmless loop notice comes as an error event too, but with no error.
addEventListener(
  'error',
  ({ error, message }) => (error || !message.startsWith('ResizeObserver')) && fail(error ?? message),
);
tell({ type: 'ready' });
