// "hakem dev": publishes each save, and serves the page on which the game is tried.
import { spawn } from 'node:child_process';
import { checkEntry } from '../build.js';
import { Failure } from '../failure.js';
import { explained } from '../problems.js';
import { call } from '../server.js';
import { servePage } from './page-server.js';
import { Publisher } from './publisher.js';

/** The address is printed too, so nothing is lost where this fails. @param {string} address */
function openInBrowser(address) {
  const openers = /** @type {Record<string, string>} */ ({ darwin: 'open', win32: 'explorer' });
  spawn(openers[process.platform] ?? 'xdg-open', [address], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

/**
 * @param {string} entry @param {() => Promise<import('../publish.js').Access>} getAccess
 * @param {{board?: string, port?: number, open: boolean}} options
 */
export async function dev(entry, getAccess, { board, port, open }) {
  checkEntry(entry);
  const access = await getAccess();
  const publisher = new Publisher(entry, board, access, () => page.announce());

  function published() {
    const { built, status } = publisher;
    if (!built || !status.type) throw new Failure('Nothing has been published yet.');
    return { built, type: status.type };
  }

  /** The reply names the type that played it, which a save may have changed since the page asked. @param {any} asked */
  async function rehearse({ players, options, seed, steps }) {
    const { built, type } = published();
    const body = { rulesVersion: type.rulesVersion, players, options, seed, steps };
    const reply = await call(access.server, access.key, `/api/admin/game-types/${type.id}/rehearsals`, body);
    return { ...reply, type, problem: reply.problem && explained(built, reply.problem) };
  }

  /** @param {any} failure what a board's frame said */
  function explain({ error, stack }) {
    return { text: explained(published().built, { kind: 'board', message: `${error}`, stack: `${stack}` }) };
  }

  const page = await servePage(port, {
    status: () => publisher.status,
    posts: { '/rehearse': rehearse, '/explain': explain },
  });
  await publisher.update();
  console.log(`Every seat is at ${page.address}\nReal games are at ${access.server}/`);
  if (open && process.stdout.isTTY) openInBrowser(page.address);
}
