// Which of an author's files go into a package as they are. Anyone can download them, so they are chosen and not excluded.
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';

/** Pictures, fonts and sounds. */
export const MEDIA = '.svg .png .jpg .jpeg .gif .webp .avif .woff .woff2 .ttf .otf .mp3 .ogg .wav .m4a'.split(' ');

/** Never packed, even from a folder that is packed whole. */
const STRAY = /^\.|^(node_modules|__tests__|tests?)$|\.(map|env|pem|key)$|\.(test|spec)\.\w+$/i;

/**
 * Links are passed over, since they may lead anywhere.
 * @param {string} folder @param {(entry: import('node:fs').Dirent) => boolean} wanted at the top
 * @returns {Promise<[string, Uint8Array][]>} by path within the folder
 */
export async function filesIn(folder, wanted = () => true) {
  /** @type {[string, Uint8Array][]} */
  const found = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (STRAY.test(entry.name) || !wanted(entry)) continue;
    const file = path.join(folder, entry.name);
    if (entry.isFile()) found.push([entry.name, await readFile(file)]);
    if (!entry.isDirectory()) continue;
    for (const [name, bytes] of await filesIn(file)) found.push([`${entry.name}/${name}`, bytes]);
  }
  return found;
}

/** Beside the entry, these are board.json, pictures, fonts, sounds and the folder `assets`. @param {string} folder */
export const filesBeside = (folder) =>
  filesIn(folder, (entry) =>
    entry.isDirectory()
      ? entry.name === 'assets'
      : entry.name === 'board.json' || MEDIA.includes(path.extname(entry.name).toLowerCase()),
  );
