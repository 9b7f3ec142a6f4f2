import { Client } from './client.js';
import { unlessDone } from './lost-replies.js';
/** @import { GameShapes, Parts, Player, Session } from './types.js' */

/**
 * The part of `Hakem` that signs in and out, and changes the account.
 * @template {Record<keyof G, GameShapes>} G
 * @extends {Client<G>}
 */
export class Accounts extends Client {
  /** The names that password links were found to be for, by token. @type {Map<string, string>} */
  #linkHolders = new Map();

  /** @type {(name?: string) => Promise<Session>} */
  guest = (name) => this.#signIn('guest', { name });
  /** An anonymous player who registers keeps their games. @type {(name: string, password: string) => Promise<Session>} */
  register = (name, password) =>
    unlessDone(this.#signIn('register', { name, password }), 'name_taken', async () => {
      /** @type {Session} */
      const session = await this.#post('/api/auth/login', { name, password });
      // A guest would lose their games to another account, though it be their own.
      if (this.player?.anonymous && this.player.id !== session.player.id) throw new Error('Another account');
      return (this.session = session);
    });
  /** @type {(name: string, password: string) => Promise<Session>} */
  login = (name, password) => this.#signIn('login', { name, password });
  /** @type {() => Promise<Session>} */
  refresh = () => this.#signIn('refresh', {});
  /** @type {(current: string, password: string) => Promise<void>} */
  changePassword = (current, password) =>
    unlessDone(this.#post('/api/auth/password', { current, password }), 'invalid_credentials', () =>
      this.#post('/api/auth/password', { current: password, password }),
    );
  /** @type {() => Promise<Player>} */
  me = () => this.request('GET', '/api/me');

  /** Signs in with an outside provider's token. Call it again with each renewed one. @param {string} token */
  async useToken(token) {
    /** @type {Player} */
    const player = await this.request('GET', '/api/me', { token });
    this.session = { token, player };
    return { token, player };
  }

  /** Whose an admin's password link is. @type {(token: string) => Promise<Player>} */
  checkPasswordLink = async (token) => {
    const player = await this.#post('/api/auth/reset/check', { token });
    this.#linkHolders.set(token, player.name);
    return player;
  };
  /** Uses that link up, and signs in. @type {(token: string, password: string) => Promise<Session>} */
  resetPassword = async (token, password) => {
    const name = this.#linkHolders.get(token) ?? String((await this.checkPasswordLink(token)).name);
    // The first try may have ended this client's token.
    const unsigned = { token: '' };
    return unlessDone(this.#signIn('reset', { token, password }, unsigned), 'not_found', () =>
      this.login(name, password),
    );
  };

  /** A registered player signs in with the new name from then on. @param {string} name */
  async rename(name) {
    /** @type {Player} */
    const player = await this.#post('/api/me/rename', { name });
    if (this.session?.player.id === player.id) this.session = { ...this.session, player };
    return player;
  }

  async logout({ everywhere = false } = {}) {
    await this.#post('/api/auth/logout', { everywhere });
    this.session = null;
  }

  async deleteAccount() {
    await this.request('DELETE', '/api/me');
    this.session = null;
  }

  /** @param {string} route @param {object} [body] */
  #post(route, body = {}) {
    return this.request('POST', route, { body });
  }

  /** @param {string} route @param {object} body @param {Parts} [parts] */
  async #signIn(route, body, parts) {
    /** @type {Session} */
    const session = await this.request('POST', `/api/auth/${route}`, { ...parts, body });
    this.session = session;
    return session;
  }
}
