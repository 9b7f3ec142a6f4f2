import js from '@eslint/js';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import globals from 'globals';

const inBrowsers = ['src/main/client/**', 'src/main/{js,boardgame.io}/**', 'src/main/cli/page/**', 'src/examples/**'];

const client = path.join(import.meta.dirname, '../../src/main/client');
const features = readFileSync(path.join(client, 'features/index.js'), 'utf8').matchAll(/^import '\.\/([\w-]+)\//gm);
const layers = ['core', 'ui', ...Array.from(features, ([, name]) => `features/${name}`)];

/** A file of the client's is in a layer or a game, or else it is one of the lists that bring those in. */
function partOf(file) {
  const folders = path.relative(client, path.dirname(file)).split(path.sep);
  const depth = ['features', 'games'].includes(folders[0]) ? 2 : 1;
  return folders[0] && folders.length >= depth ? folders.slice(0, depth).join('/') : null;
}

function mayImport(from, to) {
  const [own, other] = [partOf(from), partOf(to)];
  if (own === null) return !other?.startsWith('games/') || from === path.join(client, 'games/index.js');
  const below = own.startsWith('games/') ? layers : layers.slice(0, Math.max(0, layers.indexOf(own)));
  return other === own || below.includes(other);
}

/** Not no-restricted-imports, which passes over import() and goes by how a path is spelt. */
const layerOrder = {
  create: (context) => ({
    'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration'({ source }) {
      if (!source?.value?.startsWith('.')) return;
      if (mayImport(context.filename, path.resolve(context.filename, '..', source.value))) return;
      context.report({
        node: source,
        message: `Import only from earlier layers: ${layers.join(', ')}, then one game.`,
      });
    },
  }),
};

const turkishFile = 'src/main/resources/languages/tr.json';
const keys = new Set(Object.keys(JSON.parse(readFileSync(path.join(client, '../../..', turkishFile), 'utf8'))));

function unusedKeys() {
  const source = readdirSync(client, { recursive: true })
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(path.join(client, file), 'utf8'))
    .join();
  return [...keys].filter((key) => !source.includes(`'${key}'`) && !source.includes(`"${key}"`));
}

/** The Turkish file is also the list of keys that other languages are checked against, so it has the code's and no more. */
const languageKeys = {
  create: (context) => ({
    'CallExpression[callee.name="t"]'(node) {
      const [{ value: key }, values] = node.arguments;
      if (!keys.has(key)) return context.report({ node, message: `The key must be a literal in ${turkishFile}.` });
      const holes = [...new Set(Array.from(key.matchAll(/\{(\w+)/g), ([, name]) => name))].sort().join();
      const given = (values?.properties ?? []).map((each) => each.key?.name);
      if (given.sort().join() !== holes || (values && !given.length))
        context.report({ node, message: `Give values for just these: {${holes}}.` });
    },
    Program(node) {
      if (context.filename !== path.join(client, 'main.js')) return;
      for (const key of unusedKeys()) context.report({ node, message: `Delete "${key}" from ${turkishFile}.` });
    },
  }),
};

export default [
  // A release's library is kept as it was.
  { ignores: ['src/test/resources/**'] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-var': 'error',
      'prefer-const': ['error', { destructuring: 'all' }],
      // Users' text stays text.
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property })),
      ],
    },
  },
  { files: inBrowsers, languageOptions: { globals: globals.browser } },
  { ignores: inBrowsers, languageOptions: { globals: globals.node } },
  {
    files: ['src/main/client/**'],
    plugins: { hakem: { rules: { 'layer-order': layerOrder, 'language-keys': languageKeys } } },
    rules: {
      'hakem/layer-order': 'error',
      'hakem/language-keys': 'error',
      // The client reaches the server through the library alone.
      'no-restricted-globals': ['error', 'fetch', 'WebSocket', 'XMLHttpRequest', 'EventSource'],
    },
  },
];
