// Keeps a stock client in step with one game.
import { logOf } from './log.js';
import { moveOf, playerIDOf } from './wire.js';
/** @import { Feed, News } from './feeds.js' */
/** @import { Action, LogEntry, State } from './types.js' */

/**
 * @typedef {{state: State, initialState: State, log: LogEntry[], filteredMetadata: object[]}} Sync
 * @typedef {{synced: (info: Sync) => void, players: (players: object[]) => void,
 *   connected: (connected: boolean) => void, failed: (error: Error) => void}} Client
 */

export class Match {
  /** @type {News | null} */
  #news = null;
  /** @type {string[] | null} */
  #online = null;
  /** While a move is under way the client shows its own guess, which older news must not take back. */
  #underWay = 0;
  /** @type {(() => void) | null} */
  #stop = null;
  #closed = false;
  #feed;
  #client;

  /** @param {Feed} feed @param {Client} client */
  constructor(feed, client) {
    this.#feed = feed;
    this.#client = client;
  }

  open() {
    this.#stop = this.#feed.follow({
      news: (news) => {
        this.#news = news;
        this.show();
      },
      online: (seats) => {
        this.#online = seats;
        if (this.#news) this.#client.players(this.#players(this.#news.game));
      },
      connected: this.#client.connected,
      failed: this.#client.failed,
    });
  }

  close() {
    this.#closed = true;
    this.#stop?.();
  }

  /** @param {Action} action */
  async send(action) {
    this.#underWay++;
    try {
      const move = moveOf(action);
      const own = playerIDOf(this.#news?.seat);
      if (move && own !== null && String(action.payload.playerID) === own) return await this.#feed.play(move);
      // The client is still inside its own dispatch.
      await Promise.resolve();
      if (move) throw new Error(`The client's playerID is ${action.payload.playerID}, but this player's is ${own}.`);
    } catch (error) {
      this.#client.failed(/** @type {Error} */ (error));
    } finally {
      this.#underWay--;
      this.show();
    }
  }

  /** Always the whole state, since the client would ignore an update that is behind its own guess. */
  show() {
    if (this.#closed || this.#underWay || !this.#news?.game.state) return;
    const { game, events, seat, first } = this.#news;
    const { board } = game.state;
    const state = stateOf(board);
    if (game.result && !('gameover' in board.ctx)) state.ctx.gameover = gameoverOf(game);
    this.#client.synced({
      state,
      initialState: stateOf(first ?? board),
      log: logOf(board, events, playerIDOf(seat)),
      filteredMetadata: this.#players(game),
    });
  }

  /** @param {any} game */
  #players({ seats }) {
    return Object.keys(seats)
      .filter((seat) => seats[seat])
      .map((seat) => ({
        id: Number(playerIDOf(seat)),
        name: seats[seat].name ?? undefined,
        isConnected: this.#online?.includes(seat) ?? true,
      }))
      .sort((a, b) => a.id - b.id);
  }
}

/** A copy, since the client changes parts of it as it guesses. @param {any} board @returns {State} */
const stateOf = ({ G, ctx, plugins, _stateID }) => structuredClone({ G, ctx, plugins, _stateID, _undo: [], _redo: [] });

/** For an end that Hakem made, such as a resignation, in the shape that most boards read. @param {any} game */
function gameoverOf({ result: { outcome, winner, reason }, standings }) {
  if (outcome !== 'win') return { draw: true, reason };
  /** @type {{seat: string, rank: number}[]} */
  const places = standings ?? [{ seat: winner, rank: 1 }];
  const winners = places.filter(({ rank }) => rank === 1).map(({ seat }) => playerIDOf(seat));
  return { winner: playerIDOf(winner), winners, reason };
}
