// npx keeps the first copy that it fetched from an address, whatever is served there later. This finds the current one.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';

const WINDOWS = process.platform === 'win32';

/** @param {string[]} words @param {import('node:child_process').SpawnSyncOptions} options */
const npm = (words, options) =>
  spawnSync('npm', WINDOWS ? words.map((word) => `"${word}"`) : words, { ...options, shell: WINDOWS });

/** What npm noted as it installed this copy. `server` is there if it came from one. */
export async function origin() {
  const notes = await readFile(new URL('../../.package-lock.json', import.meta.url), 'utf8').catch(() => '{}');
  /** @type {{resolved?: string, integrity?: string}} */
  const { resolved = '', integrity } = JSON.parse(notes).packages?.['node_modules/hakem'] ?? {};
  const [, server, edition] = /^(https?:\/\/.+)\/hakem\.tgz(\?edition=\w+)?$/.exec(resolved) ?? [];
  return { server, integrity, handedTo: Boolean(edition) };
}

/**
 * Has the server's current package run the command, unless this is that one. A project keeps to its own copy, but to make another.
 * @param {{command: string, server?: string} | null} asked
 * @returns {Promise<number | null>} its exit status, or null if this copy is to go on
 */
export async function handOver(asked) {
  const own = await origin();
  const creates = asked?.command === 'create';
  const server = (creates && asked.server) || own.server;
  if (!server || own.handedTo || !(creates || import.meta.url.includes('/_npx/'))) return null;

  // Through npm, which knows the user's proxy and certificates.
  const address = `${server}/hakem.tgz`;
  const flags = ['--dry-run', '--json', '--ignore-scripts', '--prefer-online', '--fetch-retries=0'];
  const look = npm(['pack', address, ...flags], { encoding: 'utf8' });
  const [, integrity] = /"integrity": *"([^"]+)"/.exec(String(look.stdout)) ?? [];
  if (!integrity) console.error('The server’s own hakem.tgz could not be fetched, so this copy is used.');
  if (!integrity || integrity === own.integrity) return null;

  // An address that npx has not seen, unless it has this very package from there.
  const edition = createHash('sha256').update(integrity).digest('hex').slice(0, 16);
  const words = ['exec', '--yes', '--call=', `--package=${address}?edition=${edition}`, '--', 'hakem'];
  return npm([...words, ...process.argv.slice(2)], { stdio: 'inherit' }).status ?? 1;
}
