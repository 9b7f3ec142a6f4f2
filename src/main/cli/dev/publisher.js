// Keeps the server's current version the same as the source.
import path from 'node:path';
import { build } from '../build.js';
import { Failure } from '../failure.js';
import { publish, Rejected } from '../publish.js';
import { call, Unreachable } from '../server.js';
import { foldersIn, watcher } from './watch.js';

/**
 * @typedef {object} Status what the page is told after each save
 * @property {string} server
 * @property {(import('hakem').GameType & {rulesVersion: number}) | null} type the last version that was published
 * @property {{text: string, game?: import('../problems.js').Problem} | null} failure why the last save wasn't, and in which game
 */

/** A save is often several changes in quick succession. */
const SETTLE_MS = 20;
const RETRY_MS = 2000;

export class Publisher {
  /** The build that `status.type` came from. @type {import('../build.js').Built | null} */
  built = null;
  /** The folders of every module seen so far. @type {Set<string>} */
  #sourceFolders = new Set();
  #watch = watcher(() => this.#soon(SETTLE_MS));
  /** @type {NodeJS.Timeout | undefined} */
  #timer;
  #queue = Promise.resolve();
  #lastSaid = '';

  /**
   * @param {string} entry @param {string | undefined} board @param {import('../publish.js').Access} access
   * @param {(status: Status) => void} tell
   */
  constructor(entry, board, access, tell) {
    this.entry = entry;
    this.board = board;
    this.access = access;
    this.tell = tell;
    /** @type {Status} */
    this.status = { server: access.server, type: null, failure: null };
  }

  /** One at a time, so that the last save is the last to be published. */
  update() {
    return (this.#queue = this.#queue.then(async () => {
      const before = JSON.stringify(this.status);
      this.#watchSources([]);
      await this.#publish().catch((error) => this.#failed(error));
      if (JSON.stringify(this.status) !== before) this.tell(this.status);
    }));
  }

  /** @param {number} millis */
  #soon(millis) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.update(), millis);
  }

  async #publish() {
    const built = await build(this.entry, { board: this.board });
    this.#watchSources(built.sources);
    if (!this.built || Buffer.compare(built.bytes, this.built.bytes) !== 0 || this.status.failure) {
      const { id, rulesVersion } = await publish(this.access, built);
      const type = await call(this.access.server, null, `/api/game-types/${id}?rulesVersion=${rulesVersion}`);
      this.status = { ...this.status, type: { ...type, rulesVersion }, failure: null };
      this.#say([...built.warnings, `Published version ${rulesVersion} of ${id}.`].join('\n'));
    }
    // Even the same bytes may come from other lines.
    this.built = built;
  }

  /** @param {Error} error */
  #failed(error) {
    if (error instanceof Failure) this.#watchSources(error.files);
    if (error instanceof Unreachable) this.#soon(RETRY_MS);
    const failure =
      error instanceof Rejected
        ? { text: error.brief, game: error.problems.find((each) => typeof each.seed === 'number') }
        : { text: error.message };
    this.status = { ...this.status, failure };
    this.#say(`${error.message}\nNot published.`);
  }

  /** Never the same twice, since output that goes to a watched folder would count as a save. @param {string} text */
  #say(text) {
    if (text !== this.#lastSaid) console.log(text);
    this.#lastSaid = text;
  }

  /** @param {string[]} files */
  #watchSources(files) {
    for (const file of files) {
      if (!file.split(path.sep).includes('node_modules')) this.#sourceFolders.add(path.dirname(file));
    }
    const board = this.board ? [path.resolve(this.board, '..'), ...foldersIn(path.resolve(this.board))] : [];
    // The working folder has tsconfig.json, and changes when a missing package is installed.
    this.#watch([process.cwd(), ...foldersIn(path.resolve(this.entry, '..')), ...this.#sourceFolders, ...board]);
  }
}
