// Run by dev.hakem.web.BoardgameIoTest, in a copy of this folder that has its packages and Hakem's own.
import * as esbuild from 'esbuild';
import { Hakem } from 'hakem';
import { build } from 'hakem/build';
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterEach } from 'node:test';
import { pathToFileURL } from 'node:url';

export const url = process.env.HAKEM_URL;
const here = import.meta.dirname;

/** An author's project, in which `boardgame.io` is the package that is installed here under that name. */
export async function project(engine) {
  const folder = mkdtempSync(path.join(here, 'project-'));
  mkdirSync(path.join(folder, 'node_modules'));
  symlinkSync(path.join(here, 'node_modules', engine), path.join(folder, 'node_modules/boardgame.io'));
  for (const part of ['node_modules/hakem', 'games', 'kit.js']) {
    cpSync(path.join(here, part), path.join(folder, part), { recursive: true });
  }
  const outfile = path.join(folder, 'kit.mjs');
  const define = { 'process.env.NODE_ENV': '"production"' };
  await esbuild.build({ entryPoints: [path.join(folder, 'kit.js')], outfile, bundle: true, format: 'esm', define });

  /** `game` and `extras` are source, which may use whatever the games export. */
  async function pack(game, extras = '{}') {
    const id = `bgio-${randomUUID()}`;
    const entry = path.join(folder, `${id}.js`);
    writeFileSync(
      entry,
      `import { fromBoardgameIo } from 'hakem/boardgame.io';
      import { fn, moves, setup } from './games/engine.js';
      import { market, marketExtras } from './games/market.js';
      import { pebbles } from './games/pebbles.js';
      import { relay, relayExtras } from './games/relay.js';
      export default fromBoardgameIo(${game}, { ...${extras}, id: '${id}' });`,
    );
    const { bytes, warnings } = await build(entry);
    assert.deepEqual(warnings, []);
    return bytes;
  }

  async function publish(game, extras) {
    const { status, body } = await asAdmin('game-types', await pack(game, extras));
    assert.equal(status, 201, JSON.stringify(body));
    return body.id;
  }

  return { ...(await import(pathToFileURL(outfile))), pack, publish };
}

export async function asAdmin(route, body) {
  const headers = { Authorization: `Bearer ${process.env.HAKEM_KEY}` };
  const reply = await fetch(`${url}/api/admin/${route}`, { method: 'POST', headers, body });
  return { status: reply.status, body: await reply.json() };
}

const cleanUps = [];
afterEach(() => cleanUps.splice(0).forEach((cleanUp) => cleanUp()));

export function visitor(settings) {
  const hakem = new Hakem(url, settings);
  cleanUps.push(() => hakem.close());
  return hakem;
}

/** A started game, and its players by boardgame.io's ids. `settings` gives each one's settings for the library. */
export async function table(gameType, count, options = {}, settings = () => ({})) {
  const players = Array.from({ length: count }, (_, index) => visitor(settings(index)));
  await Promise.all(players.map((player, index) => player.guest(`Player ${index}`)));
  const size = { minPlayers: count, maxPlayers: count };
  const { id } = await players[0].createGame({ gameType, ...size, options: { turnSeconds: 600, ...options } });
  for (const player of players.slice(1)) await player.join(id);
  return { id, players };
}

/** A stock client, started. */
export function stock(kit, game, multiplayer, id, playerID, numPlayers) {
  const client = kit.Client({ game, multiplayer, matchID: id, gameID: id, playerID, numPlayers, debug: false });
  client.start();
  cleanUps.push(() => client.stop());
  return client;
}

/** Until the check neither throws nor gives false. */
export async function until(check) {
  for (const end = Date.now() + 30_000; ; await new Promise((go) => setTimeout(go, 1))) {
    try {
      return assert.notEqual(await check(), false, `Never true: ${check}`);
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export function seeded(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

// The engine logs every move that it refuses.
const { error } = console;
console.error = (...words) => words[0] === 'ERROR:' || error(...words);
