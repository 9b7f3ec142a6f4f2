import js from '@eslint/js';
import { readFileSync } from 'node:fs';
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
    plugins: { hakem: { rules: { 'layer-order': layerOrder } } },
    rules: {
      'hakem/layer-order': 'error',
      // The client reaches the server through the library alone.
      'no-restricted-globals': ['error', 'fetch', 'WebSocket', 'XMLHttpRequest', 'EventSource'],
    },
  },
];
