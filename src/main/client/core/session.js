import { Hakem } from 'hakem';
import { base } from './base.js';
import { firstLanguage, language, loadLanguage, t } from './language.js';
import { address, go, parameter } from './router.js';
import { kept, storageKey, store } from './store.js';
import { toast } from './toasts.js';

const RENEW_AFTER_MS = 7 * 24 * 3600_000;
const FRESH_FOR_MS = 60_000;
const RETRY_AFTER_MS = 2000;

/** @type {import('hakem').Session & {outside?: boolean, keptAt?: number} | null} */
const saved = kept.get('session');

/** @type {Hakem<import('hakem').AnyGames>} */
export const hakem = new Hakem(base, { session: saved?.player ? saved : null, language: firstLanguage });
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

/** @typedef {{signUp: boolean, outsideAccounts: boolean, chat: string, publicUrl: string | null, types: import('hakem').GameType[]}} About */

export const about = store(/** @type {About | null} */ (null));

/** @type {Promise<About> | null} */
let asking = null;

let askedAt = 0;

/** What this server offers. It is asked again now and then, since a game may be published at any time. */
export function aboutServer() {
  const known = about.get();
  if (known && Date.now() - askedAt > FRESH_FOR_MS) asking = null;
  if (!asking) askedAt = Date.now();
  asking ??= Promise.all([hakem.server(), hakem.all(hakem.gameTypes)]).then(
    ([server, types]) => {
      about.set({ ...server, types });
      return { ...server, types };
    },
    (error) => {
      if (known) return known;
      asking = null;
      throw error;
    },
  );
  return asking;
}

/** For a page that has just changed the types on offer. */
export function askAgain() {
  asking = null;
  return aboutServer();
}

/** Types and versions that are not on offer, as each is needed. @type {Map<string, import('hakem').GameType | null | undefined>} */
const others = new Map();

/**
 * A type, at a game's version if one is given. Null if the server has none, and undefined until it has said.
 * @param {string} gameType
 * @param {number} [rulesVersion]
 */
export function typeOf(gameType, rulesVersion) {
  const current = about.get()?.types.find(({ id }) => id === gameType);
  if (!about.get() || (current && (rulesVersion ?? current.rulesVersion) === current.rulesVersion)) return current;
  const key = `${gameType}@${rulesVersion}`;
  const show = () => about.set({ .../** @type {About} */ (about.get()) });
  if (!others.has(key)) {
    others.set(key, undefined);
    hakem.gameType(gameType, { rulesVersion }).then(
      (type) => (others.set(key, type), show()),
      (error) =>
        error.code === 'not_found'
          ? (others.set(key, null), show())
          : setTimeout(() => (others.delete(key), show()), RETRY_AFTER_MS),
    );
  }
  return others.get(key);
}

/** @param {string} gameType */
export const typeName = (gameType) => typeOf(gameType)?.name ?? gameType;

/** Makes the visitor a guest if need be. Without sign-up it leads to the sign-in page and answers false. */
export async function ensurePlayer() {
  if (hakem.player) return true;
  if (banned.get()) throw new Error(t('You can’t play while your account is banned.'));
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

/** The choice is kept at once, since the page may be left before its words have come. @param {string} tag */
export async function speak(tag) {
  kept.set('language', tag);
  await loadLanguage(tag).catch(() => toast({ text: t('The server cannot be reached'), bad: true }));
  hakem.language = language.get();
}

hakem.on('connection', connection.set);
hakem.on('banned', (session) => keepBanned({ ...kept.get('session'), ...session }));
hakem.on('session', (session) => {
  const old = kept.get('session');
  if (session?.token !== old?.token) kept.set('session', session && { ...session, keptAt: Date.now() });
  else if (session && session.player.name !== old.player?.name) kept.set('session', { ...old, player: session.player });
  if (session && banned.get()) keepBanned(null);
  if (me.get() && !session && !banned.get()) toast({ text: t('You are signed out.') });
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
