// Tells when something is saved. It watches folders and not files, since editors save by replacing a file.
import { readdirSync, watch } from 'node:fs';
import path from 'node:path';

/** The system's watches are few, and an entry may lie at the top of something large. */
const MAX_FOLDERS = 500;

/** It and those within it, nearest first. Node's own recursive watch would walk node_modules. @param {string} top */
export function foldersIn(top) {
  const folders = [top];
  for (let next = 0; next < folders.length && folders.length < MAX_FOLDERS; next++) {
    try {
      for (const entry of readdirSync(folders[next], { withFileTypes: true })) {
        if (entry.isDirectory() && !/^\.|^node_modules$/.test(entry.name))
          folders.push(path.join(folders[next], entry.name));
      }
    } catch {
      // It is being rebuilt, which its parent will tell of.
    }
  }
  return folders.slice(0, MAX_FOLDERS);
}

/** @param {() => void} changed @returns {(folders: string[]) => void} sets which folders are watched */
export function watcher(changed) {
  /** @type {import('node:fs').FSWatcher[]} */
  let watches = [];
  return (folders) => {
    const old = watches;
    // All afresh, since a folder that was deleted and made again has lost its watch.
    watches = [...new Set(folders)].flatMap((folder) => {
      try {
        return [watch(folder, changed).on('error', changed)];
      } catch (error) {
        if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'ENOENT') console.error(`${error}`);
        return [];
      }
    });
    old.forEach((each) => each.close());
  };
}
