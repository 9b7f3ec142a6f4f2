import { Patches } from './patches.js';
import { backoff } from './support.js';
/** @import { Connection } from './types.js' */

/** One socket that keeps itself alive while it is wanted. */
export class LiveSocket {
  /** @type {Connection} */
  state = 'idle';
  /** The server's clock less this one's. */
  skew = 0;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (reply: any) => void>} */
  #asked = new Map();
  #nextId = 1;
  #failures = 0;
  /** The one thing that is due next: a ping, giving up on an answer, or dialling again. @type {any} */
  #timer;
  #hooks;
  #patches = new Patches();

  /**
   * @param {{dial: () => WebSocket, opened: () => void, pushed: (message: any) => void,
   *   changed: (state: Connection) => void, timeoutMs: number, heartbeatMs: number}} hooks
   */
  constructor(hooks) {
    this.#hooks = hooks;
  }

  /** @param {boolean} wanted */
  want(wanted) {
    if (wanted === (this.state !== 'idle')) return;
    if (wanted) this.#dial();
    else this.#hangUp();
    const listen = wanted ? 'addEventListener' : 'removeEventListener';
    for (const name of ['online', 'offline', 'pageshow', 'visibilitychange']) globalThis[listen]?.(name, this.#wake);
    this.#become(wanted ? 'connecting' : 'idle');
  }

  redial() {
    if (this.state === 'idle') return;
    this.#dial();
    if (this.state === 'open') this.#become('connecting');
  }

  /** For a socket that is open but of no use. */
  drop() {
    this.#hangUp();
    this.#after(backoff(this.#failures++), () => this.#dial());
    this.#become('reconnecting');
  }

  /**
   * Does nothing while the socket is down: whatever matters is asked again when it opens.
   * @param {object} message
   * @param {(reply: any) => void} [answered] called before any later frame is read
   */
  ask(message, answered = () => {}) {
    if (this.#socket?.readyState !== 1) return;
    const id = this.#nextId++;
    this.#asked.set(id, answered);
    this.#socket.send(JSON.stringify({ ...message, id }));
  }

  /** @param {string} gameId */
  unsubscribe(gameId) {
    this.ask({ type: 'unsubscribe', gameId }, () => this.#patches.forget(gameId));
  }

  /** A phone that slept still calls its socket open, so ask rather than wait for the next heartbeat. */
  #wake = () => {
    if (this.state === 'open') this.#ping(Math.min(this.#hooks.timeoutMs, 3000));
    else if (!this.#socket) this.#dial();
  };

  #dial() {
    this.#hangUp();
    const socket = this.#hooks.dial();
    this.#socket = socket;
    this.#after(this.#hooks.timeoutMs, () => this.drop());
    socket.onclose = socket.onerror = () => this.drop();
    socket.onopen = () => {
      this.#hooks.opened();
      // The pong follows the replies to everything just asked, so `open` means caught up.
      this.#ping(this.#hooks.timeoutMs);
    };
    socket.onmessage = ({ data }) => {
      const message = this.#patches.expand(JSON.parse(data));
      if (!message) return;
      const answered = this.#asked.get(message.id) ?? this.#hooks.pushed;
      this.#asked.delete(message.id);
      answered(message);
    };
  }

  /** @param {number} patience */
  #ping(patience) {
    const sent = Date.now();
    this.#after(patience, () => this.drop());
    this.ask({ type: 'ping' }, (pong) => {
      const trip = Date.now() - sent;
      const skew = Date.parse(pong.at) - (sent + trip / 2);
      // A sample is only good to half its round trip; within that, the countdown shouldn't jump.
      if (Math.abs(skew - this.skew) > trip / 2) this.skew = skew;
      this.#failures = 0;
      this.#after(this.#hooks.heartbeatMs, () => this.#ping(this.#hooks.timeoutMs));
      this.#become('open');
    });
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#asked.clear();
    this.#patches.forget();
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onclose = socket.onerror = socket.onmessage = () => {};
    // Browsers log an error for a socket closed during its handshake.
    socket.onopen = () => socket.close();
    if (socket.readyState === 1) socket.close();
  }

  /** @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  /** @param {Connection} state */
  #become(state) {
    if (state === this.state) return;
    this.state = state;
    this.#hooks.changed(state);
  }
}
