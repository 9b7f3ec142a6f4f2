import { base } from '../../core/base.js';
import { brand } from '../../core/brand.js';
import { language } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { kept, store } from '../../core/store.js';

/** Browsers have these only over HTTPS, and an iPhone only once the client is on its home screen. */
export const canPush =
  isSecureContext && 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

/** Whether this browser's player has asked for pushes here; null until they have said. */
export const wantsPush = store(/** @type {boolean | null} */ (null));

export const isRefused = () => Notification.permission === 'denied';

/** The page's policy takes a script's address only from here. */
const policy = /** @type {any} */ (window).trustedTypes?.createPolicy('service-worker', {
  createScriptURL: (/** @type {string} */ url) => url,
});

/** @param {boolean} wanted */
export function choose(wanted) {
  kept.set('push', { playerId: hakem.player?.id, wanted });
  wantsPush.set(wanted);
}

async function activeWorker() {
  const query = new URLSearchParams({ lang: language.get(), name: brand.name, icon: brand.picture });
  const url = `${base}/app/service-worker.js?${query}`;
  const registration = await navigator.serviceWorker.register(policy?.createScriptURL(url) ?? url);
  const starting = registration.installing ?? registration.waiting;
  if (starting && !registration.active) {
    await new Promise((resolve) =>
      starting.addEventListener(
        'statechange',
        () => ['activated', 'redundant'].includes(starting.state) && resolve(null),
      ),
    );
  }
  return registration;
}

async function subscribe() {
  const [{ pushManager }, { pushKey }] = await Promise.all([activeWorker(), hakem.server()]);
  const key = Uint8Array.from(atob(pushKey.replaceAll('-', '+').replaceAll('_', '/')), (each) => each.charCodeAt(0));
  const old = await pushManager.getSubscription();
  // Another database at the same address has other keys.
  if (old && String(new Uint8Array(old.options.applicationServerKey ?? [])) !== String(key)) await old.unsubscribe();
  await hakem.notices.startPush(await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }));
}

async function unsubscribe() {
  const registration = await navigator.serviceWorker.getRegistration(`${base}/app/`);
  const subscription = await registration?.pushManager.getSubscription();
  await subscription?.unsubscribe();
  return subscription;
}

/** Call it from a tap, or the browser won't ask. */
export async function turnPushOn() {
  if ((await Notification.requestPermission()) !== 'granted') return choose(false);
  await subscribe();
  choose(true);
}

export async function turnPushOff() {
  choose(false);
  const subscription = await unsubscribe();
  if (subscription) await hakem.notices.stopPush(subscription);
}

/** A subscription ends with its token, and its service may change it, so each visit renews it. The next player doesn't inherit it. */
export function renewPush() {
  if (!canPush) return;
  const choice = kept.get('push');
  const own = Boolean(choice && choice.playerId === hakem.player?.id);
  wantsPush.set(own ? choice.wanted && Notification.permission === 'granted' : null);
  if (choice?.wanted) (wantsPush.get() ? subscribe() : unsubscribe()).catch(() => {});
}
