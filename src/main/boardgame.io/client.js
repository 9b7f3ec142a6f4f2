// Lets boardgame.io's own client, plain or React, play on Hakem. The manual is docs/authors/boardgame-io.md.
import { frameFeed, inFrame, libraryFeed } from './feeds.js';
import { Match } from './match.js';
import * as wire from './wire.js';
/** @import { Hakem } from 'hakem' */
/** @import { Action } from './types.js' */

/** The stock client's `playerID` for a seat: `'0'` for `host`, and none for a spectator. @param {string | null} seat */
export const playerIDOf = (seat) => wire.playerIDOf(seat) ?? undefined;

/**
 * @typedef {object} TransportSettings
 * @property {Hakem<any>} [hakem] signed in as the player, or as nobody to watch. A package's board needs none
 * @property {string | null} [invite] to watch a private game
 * @property {(error: Error) => void} [onError] hears of each refusal; by default, the console does
 */

/**
 * The stock client's `multiplayer`. Its `matchID` is a game's id.
 * @param {TransportSettings} [settings]
 * @returns {(client: any) => any}
 */
export function HakemTransport(settings = {}) {
  return (client) => new Transport(settings, client);
}

/**
 * For a page that is a package's board: the game that it is to show, and to whom. Null for a page that stands alone.
 * @returns {Promise<{matchID: string, playerID: string | undefined, numPlayers: number} | null>}
 */
export async function boardProps() {
  const board = inFrame();
  if (!board) return null;
  const { game, seat } = await board.first;
  return { matchID: game.id, playerID: playerIDOf(seat), numPlayers: game.state.board.ctx.numPlayers };
}

/** It answers to the names of every version from 0.39 to 0.50. */
class Transport {
  isConnected = false;
  /** @type {Match | null} */
  #match = null;
  #onConnection = () => {};
  /** @type {(players: object[]) => void} */
  #onPlayers = () => {};
  #settings;
  #client;
  #matchID;
  #report;

  /** @param {TransportSettings} settings @param {any} client what the stock client gives a transport */
  constructor(settings, client) {
    this.#settings = settings;
    this.#client = client;
    this.#matchID = client.matchID ?? client.gameID;
    this.#report = settings.onError ?? ((error) => console.warn(error));
  }

  connect() {
    this.#match?.close();
    const { hakem, invite } = this.#settings;
    const board = inFrame();
    const feed = board ? frameFeed(board) : hakem && libraryFeed(hakem, this.#matchID, invite);
    if (!feed)
      throw new TypeError('Outside a package’s board, give the transport a client: HakemTransport({ hakem }).');
    this.#match = new Match(feed, {
      synced: (info) => this.#sync(info),
      players: (players) => this.#tell('matchData', players) || this.#onPlayers(players),
      connected: (connected) => this.#connected(connected),
      failed: this.#report,
    });
    this.#match.open();
  }

  disconnect() {
    this.#match?.close();
    this.#match = null;
    this.#connected(false);
  }

  /** @param {unknown} _state @param {Action} action */
  sendAction(_state, action) {
    this.#match?.send(action);
  }

  requestSync() {
    this.#match?.show();
  }

  /** @param {string} id */
  updateMatchID(id) {
    this.#matchID = id;
    this.#client.store?.dispatch({ type: 'RESET', state: null, clientOnly: true });
    if (this.#match) this.connect();
  }

  /** The server knows the player by `hakem`'s session, and not by this or by credentials. */
  updatePlayerID() {
    this.requestSync();
  }

  updateCredentials() {}

  sendChatMessage() {
    this.#report(new Error('HakemTransport carries no chat messages.'));
  }

  /** @param {() => void} listener */
  subscribeToConnectionStatus(listener) {
    this.#onConnection = listener;
  }

  // The names before 0.49.
  onAction = this.sendAction;
  onChatMessage = this.sendChatMessage;
  updateGameID = this.updateMatchID;
  subscribe = this.subscribeToConnectionStatus;
  subscribeMatchData = (/** @type {(players: object[]) => void} */ listener) => (this.#onPlayers = listener);
  subscribeGameMetadata = this.subscribeMatchData;
  subscribeChatMessage() {}

  /** @param {boolean} connected */
  #connected(connected) {
    if (connected === this.isConnected) return;
    this.isConnected = connected;
    this.#onConnection();
  }

  /** False for a client before 0.49, which gives a transport its store instead. @param {string} type @param {object} data */
  #tell(type, data) {
    this.#client.transportDataCallback?.({ type, args: [this.#matchID ?? 'default', data] });
    return Boolean(this.#client.transportDataCallback);
  }

  /** @param {import('./match.js').Sync} info */
  #sync(info) {
    if (this.#tell('sync', info)) return;
    this.#onPlayers(info.filteredMetadata);
    // Before 0.43 a client needs some seed to try a move, though it keeps nothing that it rolls.
    const state = { ...info.state, plugins: { ...info.state.plugins, random: { data: { seed: '0' } } } };
    this.#client.store.dispatch({ ...info, type: 'SYNC', state, clientOnly: true });
  }
}
