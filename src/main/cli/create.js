// "hakem create": a new project, from the template.
import { exec } from 'node:child_process';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { origin } from './current.js';
import { Failure } from './failure.js';
import { DEFAULT_SERVER } from './server.js';

const OWN_ROOT = new URL('..', import.meta.url);
const TEMPLATE = new URL('template/', OWN_ROOT);
const LONGEST_ID = 64;

/** @param {string} folder */
function namesFor(folder) {
  const words = path.basename(path.resolve(folder)).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const plain = words.join('-').normalize('NFKD').toLowerCase().replaceAll('ı', 'i');
  const id = plain
    .replace(/[^a-z0-9-]/g, '')
    .replace(/-+/g, '-')
    .replace(/^-/, '')
    .slice(0, LONGEST_ID)
    .replace(/-$/, '');
  if (!id) throw new Failure('The folder’s name becomes the game’s id, so it needs a digit, or a letter from a to z.');
  return { id, name: words.map((word) => word[0].toUpperCase() + word.slice(1)).join(' ') };
}

/** Where npm fetched this package from, if that was a server. A password in its address is kept out of the project. */
async function ownServer() {
  const { server } = await origin();
  return server?.includes('@') ? undefined : server;
}

/** The project gets a copy of this very package, so it installs with no server and never takes another of that name. @param {string} folder */
async function packInto(folder) {
  const env = { ...process.env, npm_config_pack_destination: path.resolve(folder) };
  const { stdout } = await promisify(exec)('npm pack --silent --ignore-scripts', { cwd: OWN_ROOT, env });
  await rename(path.join(folder, stdout.trim()), path.join(folder, 'hakem.tgz'));
}

/** @param {string} folder @param {string} [server] */
export async function create(folder, server) {
  const { id, name } = namesFor(folder);
  await mkdir(folder, { recursive: true });
  if ((await readdir(folder)).some((each) => each !== '.git')) {
    throw new Failure(`${folder} is not empty. Name a new folder.`);
  }
  const address = server ?? (await ownServer()) ?? DEFAULT_SERVER;
  await packInto(folder);
  for (const file of await readdir(TEMPLATE, { recursive: true })) {
    // npm leaves a .gitignore out of a package.
    const made = path.join(folder, file.replace(/^gitignore$/, '.gitignore'));
    if (file === 'src') continue;
    const text = await readFile(new URL(file, TEMPLATE), 'utf8');
    await mkdir(path.dirname(made), { recursive: true });
    const filled = text.replace(/my-game|My Game|http:\/\/localhost:8080/g, (hole) =>
      hole === 'my-game' ? id : hole === 'My Game' ? name : address,
    );
    await writeFile(made, filled);
  }
  const quoted = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
  console.log(`Made the game "${id}" in ${folder}. Now run:\n\n  cd ${quoted}\n  npm install\n  npm run dev\n`);
}
