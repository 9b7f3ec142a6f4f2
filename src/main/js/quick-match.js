import { isTransient, refusal } from './errors.js';
/** @import { Client } from './client.js' */
/** @import { Game, Search, Ticket, Wish } from './types.js' */

const ASK_EVERY_MS = 3000;

/** @param {Client<any>} hakem @param {string} [gameId] the game that interrupted it; without one, it was replaced */
function searchEnded({ language }, gameId) {
  const [english, turkish] = gameId
    ? ['The search ended because another game started', 'Başka bir oyun başladığı için arama bitti']
    : ['Another search of this player’s replaced this one', 'Oyuncunun başka bir araması bunun yerini aldı'];
  const error = language === 'tr' ? turkish : english;
  return refusal(409, { error, code: 'search_ended', reason: gameId ? 'game_started' : 'replaced', gameId });
}

/** A game's options may say more than the ticket's did, so only a ticket's are compared.
 * @param {Game | Ticket} now @param {Ticket} mine */
function isAskedFor(now, mine) {
  if (now.gameType !== mine.gameType || now.lobby !== mine.lobby) return false;
  if ('seats' in now) return now.maxPlayers === mine.players;
  return now.players === mine.players && JSON.stringify(now.options) === JSON.stringify(mine.options);
}

/**
 * Holds a ticket until it is matched, replaced or interrupted, or until a signal aborts.
 * @param {Client<any>} hakem
 * @param {string} gameType
 * @param {Wish<any> & {signal?: AbortSignal}} wish
 * @param {AbortSignal} closing
 * @returns {Promise<any>} the game
 */
export async function searchForMatch(hakem, gameType, { signal, ...wish }, closing) {
  const signals = signal ? [closing, signal] : [closing];
  const aborted = () => signals.find((each) => each.aborted);
  /** @type {Game | undefined} */
  let pushed;
  let news = false;
  let resume = () => {};
  const wake = () => {
    news = true;
    resume();
  };
  const onMatched = (/** @type {Game} */ game) => {
    pushed = game;
    wake();
  };
  const stops = [hakem.on('matched', onMatched), hakem.on('started', wake)];
  for (const each of signals) each.addEventListener('abort', wake);
  try {
    /** @type {Search} */
    let search = aborted() ? { status: 'idle' } : await hakem.seek(gameType, wish);
    // As the server spells it.
    const mine = search.ticket;
    for (;;) {
      const game = search.game ?? pushed;
      const now = game ?? search.ticket;
      if (mine && now && !isAskedFor(now, mine)) throw searchEnded(hakem);
      if (game) return game;
      if (search.interruptedBy) throw searchEnded(hakem, search.interruptedBy);
      if (aborted()) break;
      if (!news) {
        await new Promise((resolve) => {
          const timer = setTimeout(resolve, ASK_EVERY_MS);
          resume = () => resolve(clearTimeout(timer));
        });
      }
      news = false;
      if (pushed) continue;
      try {
        // Asking keeps the ticket alive and covers a lost push; a ticket that lapsed is taken again.
        search = await hakem.search();
        const lapsed = search.status === 'idle' && !search.interruptedBy;
        if (lapsed && !pushed && !aborted()) search = await hakem.seek(gameType, wish);
      } catch (error) {
        if (!isTransient(error)) throw error;
      }
    }
    // A program that is closing must be able to exit.
    await hakem.stopSearch({ retry: !closing.aborted });
    // A match made just before leaving is a real game, with an opponent waiting in it.
    const { game } = await hakem.search();
    if (game) return game;
    throw aborted()?.reason;
  } finally {
    for (const each of signals) each.removeEventListener('abort', wake);
    for (const stop of stops) stop();
  }
}
