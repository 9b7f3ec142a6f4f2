// Makes a package from an author's source. The same source gives the same bytes, so publishing it again changes nothing.
import { zipSync } from 'fflate';
import { existsSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { bundleBoard, bundleRules, exportsRender } from './bundle.js';
import { Failure } from './failure.js';
import { filesBeside, filesIn } from './files.js';

/**
 * @typedef {object} Built
 * @property {Uint8Array} bytes the package
 * @property {string[]} files the names in it
 * @property {Record<string, string>} maps the source maps of rules.js and board.js, which stay with the author
 * @property {string} folder the entry's
 * @property {string[]} sources every module that was read
 * @property {string[]} warnings
 */

const BOARDS = ['board.ts', 'board.tsx', 'board.js', 'board.jsx'];

/** A zip's dates are in local time, so this one is the same in every zone. */
const NO_DATE = new Date(2000, 0, 1, 12);

/** @param {string} entry */
export function checkEntry(entry) {
  if (statSync(entry, { throwIfNoEntry: false })?.isFile()) return;
  throw new Failure(`There is no file ${entry}. Name the one that exports the rules.`);
}

/** A part of the rules, or another client's component, may have such a name too. @param {string} entry */
async function boardScript(entry) {
  const named = BOARDS.map((name) => path.join(entry, '..', name)).filter((file) => file !== entry && existsSync(file));
  for (const script of named) if (await exportsRender(script)) return { script, warnings: [] };
  const warning = (/** @type {string} */ file) =>
    `${path.relative('', file)} exports no function named render, so it is not packed as the board.`;
  return { script: null, warnings: named.map(warning) };
}

/** @param {string} board @param {string} entry */
async function builtPage(board, entry) {
  if (!['index.html', 'board.js'].some((name) => existsSync(path.join(board, name)))) {
    throw new Failure(`--board must be a folder with an index.html or a board.js, and ${board} is not.`);
  }
  if (entry.startsWith(realpathSync(board) + path.sep)) {
    throw new Failure(`${board} holds the rules' source, which anyone could then download. Give --board a built page.`);
  }
  const files = await filesIn(board);
  if (files.some(([name]) => name === 'rules.js')) {
    throw new Failure(`${board} has a rules.js, and a package keeps that name for its rules. Rename it.`);
  }
  return files;
}

/**
 * @param {string} entry the module whose default export is the rules
 * @param {{board?: string}} options `board` is a folder to pack as the board, in place of a script beside the entry
 * @returns {Promise<Built>}
 */
export async function build(entry, { board } = {}) {
  checkEntry(entry);
  const rules = realpathSync(entry);
  const folder = path.dirname(rules);
  const bundles = [await bundleRules(rules)];
  const { script, warnings } = board ? { script: null, warnings: [] } : await boardScript(rules);
  if (script) bundles.push(await bundleBoard(script, existsSync(path.join(folder, 'board.css'))));

  const files = new Map([...(await filesBeside(folder)), ...(board ? await builtPage(board, rules) : [])]);
  /** @type {Record<string, string>} */
  const maps = {};
  for (const [name, file] of bundles.flatMap((each) => [...each.files])) {
    if (name.endsWith('.map')) maps[name.slice(0, -'.map'.length)] = file.text;
    else files.set(name, file.contents);
  }
  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    bytes: zipSync(Object.fromEntries(sorted), { mtime: NO_DATE }),
    files: sorted.map(([name]) => name),
    maps,
    folder,
    sources: bundles.flatMap((each) => each.sources),
    warnings: [...new Set([...warnings, ...bundles.flatMap((each) => each.warnings)])],
  };
}
