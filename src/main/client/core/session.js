import { Hakem } from 'hakem';
import { base } from './base.js';
import { language, t } from './language.js';
import { address, go, parameter } from './router.js';
import { kept, storageKey, store } from './store.js';
import { toast } from './toasts.js';

const RENEW_AFTER_MS = 7 * 24 * 3600_000;

/** @type {import('hakem').Session & {outside?: boolean, keptAt?: number} | null} */
const saved = kept.get('session');

/** @type {Hakem<import('hakem').AnyGames>} */
export const hakem = new Hakem(base, { session: saved?.player ? saved : null, language: language.get() });
export const me = store(hakem.player);
export const connection = store(hakem.connection);

/** The session of a banned account. It works again if the ban is lifted, and a guest has no other way back in. */
export const banned = store(/** @type {typeof saved} */ (kept.get('banned')));

/** @param {typeof saved} session */
export function keepBanned(session) {
  kept.set('banned', session);
  banned.set(session);
}

/** The name typed for playing without an account. */
export const guestName = store('');

/** `/?lobby=NAME` puts this browser in one venue's lobby until it is left. */
export const venue = store(/** @type {string | undefined} */ (parameter('lobby') ?? kept.get('lobby') ?? undefined));
kept.set('lobby', venue.get() ?? null);

/** @typedef {{signUp: boolean, outsideAccounts: boolean, publicUrl: string | null, types: import('hakem').GameType[]}} About */

export const about = store(/** @type {About | null} */ (null));

/** @type {Promise<About> | null} */
let asking = null;

/** What this server offers, asked once. */
export function aboutServer() {
  asking ??= Promise.all([hakem.server(), hakem.all(hakem.gameTypes)]).then(
    ([server, types]) => {
      about.set({ ...server, types });
      return { ...server, types };
    },
    (error) => {
      asking = null;
      throw error;
    },
  );
  return asking;
}

/** @param {string} gameType */
export const typeOf = (gameType) => about.get()?.types.find(({ id }) => id === gameType);

/** @param {string} gameType */
export const typeName = (gameType) => typeOf(gameType)?.name ?? gameType;

/** Makes the visitor a guest if need be. Without sign-up it leads to the sign-in page and answers false. */
export async function ensurePlayer() {
  if (hakem.player) return true;
  if (banned.get())
    throw new Error(t('You can’t play while your account is banned.', 'Hesabınız yasaklıyken oynayamazsınız.'));
  if (!(await aboutServer()).signUp) {
    const { pathname, search } = address.get();
    go(`/account?next=${encodeURIComponent(pathname + search)}`);
    return false;
  }
  await hakem.guest(guestName.get().trim() || undefined);
  return true;
}

/** @param {string} token */
export async function signInOutside(token) {
  await hakem.useToken(token);
  kept.set('session', { ...hakem.session, outside: true });
}

/** An outside provider renews and ends its own tokens, and keeps the password. */
export const isOutsideAccount = () => Boolean(kept.get('session')?.outside);

/**
 * One who has nothing but this browser's token, unlike an outside provider's anonymous user.
 * @param {import('hakem').Player | null} player
 */
export const isLocalGuest = (player) => Boolean(player?.anonymous) && !isOutsideAccount();

/** @param {string} code */
export function speak(code) {
  hakem.language = code;
  kept.set('language', code);
  language.set(code);
}

hakem.on('connection', connection.set);
hakem.on('banned', (session) => keepBanned({ ...kept.get('session'), ...session }));
hakem.on('session', (session) => {
  const old = kept.get('session');
  if (session?.token !== old?.token) kept.set('session', session && { ...session, keptAt: Date.now() });
  else if (session && session.player.name !== old.player?.name) kept.set('session', { ...old, player: session.player });
  if (session && banned.get()) keepBanned(null);
  if (me.get() && !session && !banned.get()) toast({ text: t('You are signed out.', 'Oturumunuz kapandı.') });
  me.set(session?.player ?? null);
});

// Signing in or out in one tab does so in all.
addEventListener('storage', (event) => {
  if (event.key === storageKey('banned')) banned.set(kept.get('banned'));
  if (event.key === storageKey('session')) hakem.session = kept.get('session');
});

/** A guest has nothing but the token, so it is renewed long before it lapses. The role may have changed, too. */
export async function checkSession() {
  if (!saved?.player) return;
  const old = !saved.outside && Date.now() - (saved.keptAt ?? 0) > RENEW_AFTER_MS;
  if (old) return void (await hakem.refresh());
  const player = await hakem.me();
  if (hakem.session?.token === saved.token) hakem.session = { token: saved.token, player };
}
