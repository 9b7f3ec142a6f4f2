// Shows each push while no page is open, and opens its page on a tap. It keeps no files, so it can't hold back an update.
import { fetchWords, NO_WORDS, speaker } from '../../core/speech.js';
import { namedIn, pathOf, wordsFor } from './words.js';

/** The compiler has a window's types. @type {any} */
const worker = self;
const base = new URL('..', location.href).href.slice(0, -1);
const given = new URL(location.href).searchParams;
const language = given.get('lang') ?? 'en';

/** @param {import('hakem').Notice} notice */
async function show(notice) {
  // A page has left the words in the cache, and the server may be out of reach.
  const t = speaker(language, await fetchWords(base, language, 'force-cache').catch(() => NO_WORDS));
  const name = namedIn(notice).name ?? t('Deleted player');
  return worker.registration.showNotification(given.get('name'), {
    // The marks keep a right-to-left name from reordering the words around it.
    body: wordsFor(notice, t, `\u2068${name}\u2069`),
    lang: language,
    icon: given.get('icon'),
    // A game's latest takes the place of its last.
    tag: notice.gameId ?? String(notice.id),
    renotify: true,
    data: pathOf(notice),
  });
}

/** @param {string} path */
async function open(path) {
  const windows = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const onShow = windows.find((/** @type {{url: string}} */ { url }) => url === base + path);
  return onShow ? onShow.focus() : worker.clients.openWindow(base + path);
}

worker.addEventListener('install', () => worker.skipWaiting());
worker.addEventListener('push', (/** @type {any} */ event) => event.waitUntil(show(event.data.json())));
worker.addEventListener('notificationclick', (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
