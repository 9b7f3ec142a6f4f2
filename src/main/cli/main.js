#!/usr/bin/env node
// The "hakem" command.
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { HELP, readArguments } from './arguments.js';
import { build } from './build.js';
import { create } from './create.js';
import { handOver } from './current.js';
import { dev } from './dev/dev.js';
import { Failure } from './failure.js';
import { keyFor } from './key.js';
import { publish } from './publish.js';
import { DEFAULT_SERVER } from './server.js';
import { trial } from './trial.js';

/** @param {NonNullable<ReturnType<typeof readArguments>>} asked */
async function run(asked) {
  const { command, target, out, server = DEFAULT_SERVER } = asked;
  const access = async () => ({ server, key: await keyFor(server) });
  if (command === 'create') return create(target, asked.server);
  if (command === 'dev') return dev(target, access, asked);

  const built = await build(target, asked);
  built.warnings.forEach((warning) => console.error(warning));
  if (command === 'test') return trial(await access(), built, asked);
  if (command === 'publish') {
    const { id, rulesVersion, isNew } = await publish(await access(), built);
    const version = `version ${rulesVersion} of ${id} at ${server}`;
    return console.log(isNew ? `Published ${version}. New games use it.` : `Nothing has changed since ${version}.`);
  }
  if (built.sources.includes(path.resolve(out))) throw new Failure(`--out would overwrite your source, ${out}.`);
  await mkdir(path.dirname(out), { recursive: true });
  await writeFile(out, built.bytes);
  console.log(`Wrote ${out}: ${built.files.join(', ')}`);
}

try {
  const asked = readArguments(process.argv.slice(2));
  const status = await handOver(asked);
  if (status !== null) process.exitCode = status;
  else if (asked) await run(asked);
  else console.log(HELP);
} catch (error) {
  // The system's own refusals, such as a folder that can't be written, say all that there is to say.
  const plain = error instanceof Failure || (error instanceof Error && 'syscall' in error);
  console.error(plain ? error.message : error);
  process.exitCode = 1;
}
