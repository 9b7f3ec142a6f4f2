#!/usr/bin/env node
// The "hakem" command.
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { build } from './build.js';
import { Failure } from './failure.js';

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { out: { type: 'string' }, board: { type: 'string' } },
  });
  const [command, entry] = positionals;
  if (command !== 'build' || !entry || !values.out) throw new Failure('hakem build ENTRY --out FILE [--board DIR]');
  const built = await build(entry, values);
  built.warnings.forEach((warning) => console.error(warning));
  await mkdir(path.dirname(values.out), { recursive: true });
  await writeFile(values.out, built.bytes);
  console.log(`Wrote ${values.out}: ${built.files.join(', ')}`);
} catch (error) {
  console.error(error instanceof Failure ? error.message : error);
  process.exitCode = 1;
}
