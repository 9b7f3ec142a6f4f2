// Turns an author's modules into the one module of the rules, and the one of the board.
import * as esbuild from 'esbuild';
import { readFile } from 'node:fs/promises';
import { createRequire, isBuiltin } from 'node:module';
import path from 'node:path';
import { Failure } from './failure.js';
import { MEDIA } from './files.js';

/** The same under "hakem dev", so that what was tried is what is played. */
const DEFINED = { 'process.env.NODE_ENV': '"production"', 'process.env': '{}', global: 'globalThis' };

const ownRoot = path.dirname(createRequire(import.meta.url).resolve('hakem/package.json'));

/**
 * A folder with no `hakem` of its own gets this one. Its files are named apart from where it is installed, so that the
 * bundle's bytes don't depend on that.
 * @param {string} folder @returns {esbuild.Plugin}
 */
const ownPackage = (folder) => ({
  name: 'hakem',
  setup(build) {
    const own = (/** @type {string} */ file) => ({
      path: path.relative(ownRoot, file).replaceAll(path.sep, '/'),
      namespace: 'hakem',
    });
    build.onResolve({ filter: /^hakem(\/|$)/ }, async ({ path: name, kind, resolveDir, pluginData }) => {
      if (pluginData) return undefined;
      const from = (/** @type {string} */ dir) => build.resolve(name, { kind, resolveDir: dir, pluginData: true });
      if ((await from(resolveDir)).path) return undefined;
      const found = await from(ownRoot);
      return found.path ? own(found.path) : undefined;
    });
    build.onResolve({ filter: /^\./, namespace: 'hakem' }, ({ path: name, importer }) =>
      own(path.join(ownRoot, importer, '..', name)),
    );
    build.onLoad({ filter: /./, namespace: 'hakem' }, async ({ path: name }) => ({
      contents: await readFile(path.join(ownRoot, name)),
      resolveDir: folder,
    }));
  },
});

/** esbuild's own advice is about its flags, which an author can't set. @param {esbuild.Message} message @param {string} why */
function inOurWords(message, why) {
  const name = /^Could not resolve "(.+)"$/.exec(message.text)?.[1];
  if (name === undefined) return message;
  if (isBuiltin(name)) return { ...message, text: `"${name}" is part of Node, and ${why}`, notes: [] };
  const advice =
    /^[./]/.test(name) || message.location?.file.endsWith('.css')
      ? []
      : [{ text: 'Run "npm install", or check "paths" in tsconfig.json.' }];
  return { ...message, notes: advice };
}

/**
 * @param {string} folder what paths in the bundle are relative to, wherever the command is run
 * @param {esbuild.PartialMessage[]} messages @param {'error' | 'warning'} kind
 */
function formatted(folder, messages, kind) {
  const fromHere = messages.map(({ location, ...rest }) => ({
    ...rest,
    location: location?.file ? { ...location, file: path.relative('', path.resolve(folder, location.file)) } : null,
  }));
  return esbuild.formatMessages(fromHere, { kind, color: false });
}

/** @param {string} folder @param {string} whyNoNode @param {esbuild.BuildOptions} options */
async function bundle(folder, whyNoNode, options) {
  const outdir = path.join(folder, 'out');
  try {
    const { outputFiles, metafile, warnings } = await esbuild.build({
      absWorkingDir: folder,
      outdir,
      bundle: true,
      format: 'esm',
      // Libraries then take their randomness from crypto.getRandomValues, which rules have.
      platform: 'browser',
      target: 'es2022',
      charset: 'utf8',
      jsx: 'automatic',
      define: DEFINED,
      sourcemap: 'external',
      logLevel: 'silent',
      plugins: [ownPackage(folder)],
      ...options,
      write: false,
      metafile: true,
    });
    return {
      files: new Map(outputFiles.map((file) => [path.relative(outdir, file.path).replaceAll(path.sep, '/'), file])),
      metafile,
      sources: Object.keys(metafile.inputs).map((input) => path.resolve(folder, input)),
      warnings: await formatted(folder, warnings, 'warning'),
    };
  } catch (error) {
    const { errors } = /** @type {Partial<esbuild.BuildFailure>} */ (error);
    if (!errors) throw error;
    const ours = errors.map((each) => inOurWords(each, whyNoNode));
    const failure = new Failure((await formatted(folder, ours, 'error')).join('').trimEnd());
    failure.files = errors.flatMap(({ location }) => (location ? [path.resolve(folder, location.file)] : []));
    throw failure;
  }
}

/** @param {string} entry an absolute path */
export async function bundleRules(entry) {
  const made = await bundle(path.dirname(entry), 'rules reach no file, network, timer or process', {
    entryPoints: { rules: entry },
    define: { ...DEFINED, self: 'globalThis' },
    // The server's V8 has no Unicode tables. A library's unused \p{…} would otherwise stop the whole module from loading.
    supported: { 'regexp-unicode-property-escapes': false },
    // Rules that share a module with the board may import what only the board uses.
    loader: { '.js': 'jsx', '.css': 'empty', ...Object.fromEntries(MEDIA.map((each) => [each, 'empty'])) },
  });
  const output = Object.values(made.metafile.outputs).find((each) => each.entryPoint);
  if (!output?.exports.includes('default')) {
    throw new Failure(`${path.relative('', entry)} must have the rules as its default export.`);
  }
  return made;
}

/** Its imports aren't followed, since a module that is no board may need what isn't here. @param {string} script an absolute path */
export async function exportsRender(script) {
  const alone = { entryPoints: { board: script }, bundle: false, loader: { '.js': /** @type {const} */ ('jsx') } };
  const { metafile, files } = await bundle(path.dirname(script), '', alone);
  const named = Object.values(metafile.outputs).some((each) => each.exports.includes('render'));
  return named || /^export \* from/m.test(files.get('board.js')?.text ?? '');
}

/** Its styles are board.css, and then whatever it imports. @param {string} script an absolute path @param {boolean} styled */
export async function bundleBoard(script, styled) {
  const folder = path.dirname(script);
  const contents = `${styled ? "import './board.css';" : ''} export { render } from './${path.basename(script)}';`;
  return bundle(folder, 'a board runs in a browser', {
    stdin: { contents, resolveDir: folder, sourcefile: 'board' },
    entryNames: 'board',
    assetNames: 'assets/[name]-[hash]',
    loader: { '.js': 'jsx', ...Object.fromEntries(MEDIA.map((each) => [each, 'file'])) },
  });
}
