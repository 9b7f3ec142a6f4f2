import { endsSession, isTransient, refusal } from './errors.js';
import { GameFeed } from './game-feed.js';
import { LobbyFeed } from './lobby-feed.js';
import { NoticeFeed } from './notice-feed.js';
import { SocketMoves } from './socket-moves.js';
import { LiveSocket } from './socket.js';
import { path, tell } from './support.js';
import { TournamentFeed } from './tournament-feed.js';
/** @import { HakemError } from './errors.js' */
/** @import { Client } from './client.js' */
/** @import { Notices, Session } from './types.js' */

const OFFER_NOTICES = ['rematch', 'rematch_ended'];
const FROM_INBOX = ['notice', 'inbox', ...OFFER_NOTICES];
const PUSHED_NOTICES = ['matched', 'started', 'seated', 'turn', ...FROM_INBOX];

/** Shares one socket among a client's subscriptions and listeners, and keeps it signed in. */
export class Live {
  /** @type {Set<{name: keyof Notices, listener: (value: any) => void}>} */
  #listeners = new Set();
  #client;
  #settings;
  #refused;
  #moves;
  /** The token that the server has accepted on this socket. @type {string | undefined} */
  #signedWith;
  /** The language of this socket's refusals. @type {string | undefined} */
  #language;

  /**
   * @param {Client<any>} client
   * @param {{WebSocket?: typeof WebSocket, timeoutMs: number, heartbeatMs: number}} settings
   * @param {(error: HakemError, token: string) => void} refused hears of each refusal of a token
   */
  constructor(client, settings, refused) {
    this.#client = client;
    this.#settings = settings;
    this.#refused = refused;
    this.socket = new LiveSocket({
      ...settings,
      dial: () => this.#dial(),
      opened: () => this.#resume(),
      pushed: (message) => this.#pushed(message),
      changed: (state) => {
        if (state !== 'open') this.#moves.hungUp();
        this.#catchUp();
        this.emit('connection', state);
      },
    });
    this.#moves = new SocketMoves(this.socket);
    this.games = new GameFeed(this.socket, {
      changed: () => this.#keepSocket(),
      eventsAfter: (id, after, invite) =>
        client.all((page) =>
          client.request('GET', path`/api/games/${id}/events`, { query: { ...page, after, invite } }),
        ),
    });
    this.lobby = new LobbyFeed(this.socket, () => this.#keepSocket());
    this.tournaments = new TournamentFeed(this.socket, () => this.#keepSocket());
    this.notices = new NoticeFeed({
      list: (query) => client.notices.list(query),
      readGame: (id) => client.request('GET', path`/api/games/${id}`),
      wantsOffers: () => this.#listensFor(OFFER_NOTICES),
      renamed: (name) => {
        const { session } = client;
        if (session && session.player.name !== name)
          client.session = { ...session, player: { ...session.player, name } };
      },
      emit: (name, value) => this.emit(name, value),
    });
  }

  /** @param {keyof Notices} name @param {(value: any) => void} listener */
  on(name, listener) {
    const entry = { name, listener };
    const heardOffers = this.#listensFor(OFFER_NOTICES);
    this.#listeners.add(entry);
    this.#keepSocket();
    if (!heardOffers) this.notices.forgetOffers();
    if (FROM_INBOX.includes(name)) this.#catchUp();
    return () => {
      this.#listeners.delete(entry);
      this.#keepSocket();
    };
  }

  /**
   * Moves over the socket, if that will bring the event and the words that HTTP would.
   * @param {Parameters<SocketMoves['send']>[0]} move @param {string | undefined} token
   * @returns {Promise<any>} null when HTTP must be asked
   */
  async move(move, token) {
    const same = token && token === this.#signedWith && this.#language === this.#client.language;
    return same && this.socket.state === 'open' && this.games.follows(move.gameId) ? this.#moves.send(move) : null;
  }

  /** @param {Session | null} before @param {Session | null} session */
  sessionChanged(before, session) {
    if (before?.player.id !== session?.player.id) {
      this.notices.clear();
      // A socket belongs to one player for life.
      this.socket.redial();
    } else if (before?.token !== session?.token) this.#authenticate();
    this.emit('session', session);
  }

  clear() {
    for (const each of [this.games, this.lobby, this.tournaments, this.#listeners, this.notices]) each.clear();
    this.#keepSocket();
  }

  #dial() {
    const Socket = this.#settings.WebSocket ?? globalThis.WebSocket;
    if (!Socket) throw new TypeError('There is no WebSocket here: pass one, as in new Hakem(url, { WebSocket })');
    const { url, language } = this.#client;
    this.#language = language;
    return new Socket(url.replace(/^http/, 'ws') + (language ? path`/ws?lang=${language}` : '/ws'));
  }

  /** @param {string[]} names */
  #listensFor(names) {
    return [...this.#listeners].some(({ name }) => names.includes(name));
  }

  #keepSocket() {
    this.socket.want(
      this.#listensFor(PUSHED_NOTICES) || this.games.wanted || this.lobby.wanted || this.tournaments.wanted,
    );
  }

  #catchUp() {
    if (this.socket.state !== 'open' || !this.#client.session || !this.#listensFor(FROM_INBOX)) return;
    this.notices.catchUp().catch((error) => isTransient(error) && this.socket.state === 'open' && this.socket.drop());
  }

  #resume() {
    this.#authenticate();
    this.games.resume();
    this.lobby.resume();
    this.tournaments.resume();
  }

  #authenticate() {
    const token = this.#client.token;
    this.#signedWith = undefined;
    if (!token) return;
    this.socket.ask({ type: 'auth', token }, (reply) => {
      this.#signedWith = reply.type === 'error' ? undefined : token;
      if (reply.type !== 'error') return;
      const error = refusal(reply.httpStatus, reply);
      if (endsSession(error)) this.#refused(error, token);
      else this.socket.drop();
    });
  }

  /** @param {any} message */
  #pushed(message) {
    const { type, game, event, gameId } = message;
    if (type === 'event') this.#moves.pushed(game, event);
    if (type === 'event') this.games.pushed(game, event);
    else if (type === 'presence') this.games.present(gameId, message);
    else if (type === 'chat') this.games.said(gameId, message.message);
    else if (type === 'tournament') this.tournaments.pushed(message.tournament);
    else if (type === 'turn') this.emit(type, { gameId, version: message.version });
    else if (type === 'lobby') this.lobby.pushed(game);
    else if (type === 'notice') this.notices.pushed(message.notice);
    else if (OFFER_NOTICES.includes(type)) this.notices.offerPushed(type, game);
    else if (PUSHED_NOTICES.includes(type)) {
      // An offer that is accepted ends by starting.
      this.notices.offerPushed('rematch_ended', game);
      this.emit(type, game);
    }
  }

  /** @template {keyof Notices} K @param {K} name @param {Notices[K]} value */
  emit(name, value) {
    for (const entry of [...this.#listeners]) if (entry.name === name) tell(entry.listener, value);
  }
}
