// Builds the page into dist, as its author's bundler would, and publishes the game with that page as its board.
import * as esbuild from 'esbuild';
import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';

await esbuild.build({
  entryPoints: ['page/app.jsx'],
  outfile: 'dist/assets/app.js',
  bundle: true,
  minify: true,
  format: 'esm',
  jsx: 'automatic',
});
copyFileSync('page/index.html', 'dist/index.html');
const words = ['publish', 'page/rules.js', '--board', 'dist', '--server', process.env.HAKEM_URL];
execFileSync(process.execPath, ['node_modules/hakem/cli/main.js', ...words], { stdio: 'inherit' });
