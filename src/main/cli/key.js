// Finds the service key for a server: HAKEM_KEY, or one that an admin made here before, or a new one.
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { homedir, hostname } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { Failure } from './failure.js';
import { call, Refusal } from './server.js';

const TRIES = 3;

/** Outside every project, so that no key is ever committed or packed. */
const KEYS = path.join(process.env.XDG_CONFIG_HOME || path.join(homedir(), '.config'), 'hakem', 'keys.json');

/** By the server's address. @returns {Promise<Record<string, string>>} */
const savedKeys = () =>
  readFile(KEYS, 'utf8')
    .then(JSON.parse)
    .catch(() => ({}));

/** @param {string} server @param {string} key */
async function save(server, key) {
  await mkdir(path.dirname(KEYS), { recursive: true, mode: 0o700 });
  const fresh = `${KEYS}.${process.pid}`;
  await writeFile(fresh, JSON.stringify({ ...(await savedKeys()), [server]: key }, null, 2), { mode: 0o600 });
  await rename(fresh, KEYS);
}

/** Without showing what is typed. @param {string} question @returns {Promise<string>} */
function askSecret(question) {
  const nowhere = new Writable({ write: (_text, _encoding, done) => done() });
  const typing = createInterface({ input: process.stdin, output: nowhere, terminal: true });
  process.stderr.write(question);
  return new Promise((resolve, reject) => {
    typing.on('line', (line) => {
      resolve(line);
      typing.close();
    });
    typing.on('close', () => {
      process.stderr.write('\n');
      reject(new Failure('No password was given.'));
    });
  });
}

/** @param {unknown} error */
const isUnknown = (error) => error instanceof Refusal && error.status === 401;

/** @param {string} server @returns {Promise<string>} */
async function adminToken(server) {
  for (let tried = 1; ; tried++) {
    const password = await askSecret('Password of "admin": ');
    try {
      return (await call(server, null, '/api/auth/login', { name: 'admin', password })).token;
    } catch (error) {
      if (!(error instanceof Refusal) || error.status > 401) throw error;
      if (tried === TRIES) throw new Failure('To set a new password, restart the server with HAKEM_ADMIN_PASSWORD.');
      console.error('That is not the password.');
    }
  }
}

/** The password is traded for a key, which can do less and can be revoked. @param {string} server */
async function newKey(server) {
  const { protocol, hostname: host } = new URL(server);
  const unseen = protocol === 'https:' || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(host);
  if (!process.stdin.isTTY || !unseen) {
    throw new Failure(`Set HAKEM_KEY to a service key, which an admin makes at ${server}/admin/keys.`);
  }
  await call(server, null, '/api/server');
  console.error(`This computer needs a key for ${server}.`);
  console.error(
    'The password is that server’s HAKEM_ADMIN_PASSWORD, or else the one that it printed at its first start.',
  );
  const token = await adminToken(server);
  const { key } = await call(server, token, '/api/admin/keys', { name: `hakem on ${hostname()}`.slice(0, 64) });
  await call(server, token, '/api/auth/logout', {});
  await save(server, key);
  console.error(`The key is in ${KEYS}. To end it, go to ${server}/admin/keys.\n`);
  return /** @type {string} */ (key);
}

/** @param {string} server @param {string} key */
const works = (server, key) =>
  call(server, key, '/api/admin/games?limit=1').then(
    () => true,
    (error) => (isUnknown(error) ? false : Promise.reject(error)),
  );

/** A saved key that the server no longer knows is replaced. @param {string} server */
export async function keyFor(server) {
  const given = process.env.HAKEM_KEY?.trim();
  if (!given) {
    const saved = (await savedKeys())[server];
    return saved && (await works(server, saved)) ? saved : newKey(server);
  }
  // Anything else would be quoted in the error of a header that can't be sent.
  if (/^[!-~]+$/.test(given) && (await works(server, given))) return given;
  throw new Failure(`${server} doesn't know the key in HAKEM_KEY. An admin makes one at ${server}/admin/keys.`);
}
