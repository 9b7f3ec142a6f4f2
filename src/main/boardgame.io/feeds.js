// Where a transport gets its game from: the library, or inside a package's board, the page around the frame.
/** @import { Hakem } from 'hakem' */
/** @import { Move } from './types.js' */

/**
 * @typedef {object} News
 * @property {any} game as this viewer sees it
 * @property {any[]} events all, up to its version
 * @property {string | null} seat the viewer's
 * @property {any} [first] the board that the game began with, as this viewer saw it
 *
 * @typedef {object} Listener
 * @property {(news: News) => void} news
 * @property {(seats: string[]) => void} online
 * @property {(connected: boolean) => void} connected
 * @property {(error: Error) => void} failed
 *
 * @typedef {object} Feed
 * @property {(listener: Listener) => () => void} follow
 * @property {(move: Move) => Promise<void>} play settles once the move is refused, or the news has it
 *
 * @typedef {{first: Promise<any>, watch: (listener: (view: any) => void) => () => void,
 *   play: (move: object) => Promise<void>}} Frame What Hakem's frame gives a page.
 */

/** @returns {Frame | undefined} */
export const inFrame = () => /** @type {any} */ (globalThis).hakemBoard;

/** @param {Frame} frame @returns {Feed} */
export const frameFeed = (frame) => ({
  play: frame.play,
  follow(listener) {
    listener.connected(true);
    return frame.watch(({ game, events, seat }) => listener.news({ game, events, seat }));
  },
});

/** @param {Hakem<any>} hakem @param {string} id @param {string | null} [invite] @returns {Feed} */
export function libraryFeed(hakem, id, invite) {
  let version = 0;
  /** @type {Set<() => void>} */
  const waiting = new Set();

  /** @param {Listener} listener */
  function subscribe(listener) {
    /** @type {any[]} */
    const all = [];
    /** @type {any} */
    let first;
    let delivery = Promise.resolve();
    let stopped = false;

    /** @param {{game: any, events: any[]}} update */
    async function deliver({ game, events }) {
      all.push(...events);
      if (game.state && !first) {
        const start = all.find(({ status }) => status === 'active')?.version;
        // Only the debug panel reads it, so the game doesn't fail with it.
        const began =
          start === game.version ? game : await hakem.game(id, { version: start, invite }).catch(() => game);
        first = (began.state ?? game.state).board;
      }
      if (stopped) return;
      version = game.version;
      listener.news({ game, events: [...all], seat: hakem.seatIn(game), first });
      for (const check of waiting) check();
    }

    const stop = hakem.subscribe(
      id,
      (update) => {
        delivery = delivery.then(() => deliver(update)).catch(listener.failed);
      },
      { since: 0, invite, onError: listener.failed, onPresence: ({ online }) => listener.online(online) },
    );
    return () => {
      stopped = true;
      stop();
    };
  }

  return {
    follow(listener) {
      let player = hakem.player?.id;
      let unsubscribe = subscribe(listener);
      const stops = [
        () => unsubscribe(),
        hakem.on('connection', (state) => listener.connected(state === 'open')),
        // Another player sees other arguments in the log.
        hakem.on('session', (session) => {
          if (session?.player.id === player) return;
          player = session?.player.id;
          unsubscribe();
          unsubscribe = subscribe(listener);
        }),
      ];
      listener.connected(hakem.connection === 'open');
      return () => stops.forEach((stop) => stop());
    },

    async play(move) {
      const { event } = await hakem.move(id, move);
      await new Promise((resolve) => {
        const check = () => version >= event.version && resolve(waiting.delete(check));
        waiting.add(check);
        check();
      });
    },
  };
}
