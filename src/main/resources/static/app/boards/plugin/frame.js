// Runs inside a board's sandboxed frame: loads the plugin's board.js, gives it each view that the page sends, and sends
// back its moves. It imports nothing of the client's, whose other files the frame's origin may not load.
(() => {
  const root = /** @type {HTMLElement} */ (document.getElementById('board'));
  const page = document.documentElement;

  /** As in words.js. @type {(text: string, values: Record<string, string | number>, language: string) => string} */
  const fill = (text, values, language) =>
    text.replace(/\{(\w+)(?:\|([^{}]*))?\}/g, (hole, name, forms) => {
      if (forms === undefined) return `${values[name] ?? hole}`;
      const label = `${new Intl.PluralRules(language).select(Number(values[name]))}:`;
      const all = String(forms).split('|');
      return all.find((form) => form.startsWith(label))?.slice(label.length) ?? all[all.length - 1];
    });

  /** @param {import('./view.js').FromFrame} message */
  const tell = (message) => parent.postMessage(message, '*');

  /** @param {unknown} error */
  const fail = (error) => tell({ type: 'failed', error: String(error) });

  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const guard = Object.assign(document.createElement('script'), { src: new URL('../../parts/tap-guard.js', here) });
  const guarded = new Promise((resolve) => (guard.onload = guard.onerror = resolve));
  document.head.append(guard);

  const board = import(new URL('board.js', location.href).href);

  /** @param {import('./view.js').ToFrame & {type: 'view'}} message */
  async function show({ view, words, serverTime, pageHeight }) {
    const ahead = serverTime - Date.now();
    page.lang = view.language;
    page.dataset.theme = view.theme;
    page.style.setProperty('--page-height', `${pageHeight}px`);
    const [{ render }] = await Promise.all([board, guarded]);
    if (typeof render !== 'function') throw new TypeError('board.js must export a function named render');
    /** @type {import('hakem/board').View} */
    const whole = {
      ...view,
      root,
      // As JSON, so that a framework's proxies and a record's methods are no obstacle.
      play: (move) => tell({ type: 'move', json: JSON.stringify(move) }),
      t: (key, values = {}) => fill(Object.hasOwn(words, key) ? words[key] : key, values, view.language),
      now: () => Date.now() + ahead,
    };
    const first = !root.hasChildNodes();
    await render(whole);
    // It may have come under the tap that opened it.
    if (first) root.dispatchEvent(new Event('arrived', { bubbles: true }));
    tell({ type: 'drawn' });
  }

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
  new ResizeObserver(() => tell({ type: 'height', pixels: document.body.offsetHeight })).observe(document.body);
  tell({ type: 'ready' });
})();
