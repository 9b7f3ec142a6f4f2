import js from '@eslint/js';
import globals from 'globals';

const inBrowsers = ['src/main/resources/static/**', 'src/main/js/**', 'src/examples/**'];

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
    files: ['src/main/resources/static/app/**'],
    // The client reaches the server through the library alone.
    rules: { 'no-restricted-globals': ['error', 'fetch', 'WebSocket', 'XMLHttpRequest', 'EventSource'] },
  },
];
