// Shows a board in the server's own frame, and speaks to it as the browser client does.
import { make } from './dom.js';

const MAX_HEIGHT = 4000;

export class BoardFrame {
  element = make('div', { className: 'frames' });
  /** @type {HTMLIFrameElement | null} */
  #frame = null;
  #address = '';
  #ready = false;
  /** @type {object | null} */
  #message = null;

  /** @param {string} title @param {(move: object) => void} play @param {(failure: object | null) => void} fail null once it draws */
  constructor(title, play, fail) {
    this.title = title;
    addEventListener('message', ({ source, data }) => {
      const frame = this.#frame;
      if (!frame || !source || source !== frame.contentWindow) return;
      if (data.type === 'ready') {
        this.#ready = true;
        this.#send();
      } else if (data.type === 'drawn' || data.type === 'failed') {
        // The last version's stays until now, so that a save doesn't flash.
        for (const other of [...this.element.children]) if (other !== frame) other.remove();
        frame.ariaBusy = 'false';
        fail(data.type === 'failed' ? data : null);
      } else if (data.type === 'height') {
        frame.style.height = `${Math.min(Number(data.pixels) || 0, MAX_HEIGHT)}px`;
      } else if (data.type === 'move') {
        if (String(data.json).startsWith('{')) play(JSON.parse(data.json));
        else fail({ error: 'A move must be an object' });
      }
    });
  }

  /** @param {string} address of the frame; empty for none @param {object} message a view for it */
  show(address, message) {
    const same = JSON.stringify(message) === JSON.stringify(this.#message);
    this.#message = message;
    if (address === this.#address) return same || this.#send();
    this.#address = address;
    this.#ready = false;
    this.#frame = address ? make('iframe', { title: this.title, src: address, ariaBusy: 'true' }) : null;
    if (!this.#frame) return this.element.replaceChildren();
    this.#frame.sandbox.add('allow-scripts');
    this.element.append(this.#frame);
  }

  #send() {
    if (this.#ready) this.#frame?.contentWindow?.postMessage(this.#message, '*');
  }
}
