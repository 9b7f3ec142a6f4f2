// Reads the command line.
import { parseArgs } from 'node:util';
import { Failure } from './failure.js';
import { DEFAULT_SERVER, serverAddress } from './server.js';

export const HELP = `Makes games for a Hakem server. ENTRY is the module whose default export is the rules.

  hakem create DIR               starts a project, with a small game
  hakem dev ENTRY                publishes each save, and shows every seat on one page
      --port N                     for that page (8090, or else any free one)
      --no-open                    opens no browser
  hakem test ENTRY               plays at random, and publishes nothing
      --games N                    how many (100)
      --seed N                     the first game's (1)
      --players N                  only tables of this size
      --options JSON               the games' options
  hakem publish ENTRY            makes it the version that new games use
  hakem build ENTRY --out FILE   writes the package

  --server URL    the server (${DEFAULT_SERVER})
  --board DIR     a built page to pack as the board, in place of the board.ts beside ENTRY
  HAKEM_KEY       a service key. Without one, you are asked once for the admin's password`;

/** The options that each command takes. */
const COMMANDS = new Map([
  ['create', ['server']],
  ['dev', ['server', 'board', 'port', 'no-open']],
  ['test', ['server', 'board', 'games', 'seed', 'players', 'options']],
  ['publish', ['server', 'board']],
  ['build', ['board', 'out']],
]);

/** @param {string} what */
const misuse = (what) => new Failure(`${what} See "hakem --help".`);

/** @type {(name: string, text: string | undefined, min: number, max: number) => number | undefined} */
function whole(name, text, min, max) {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw misuse(`--${name} must be a whole number from ${min} to ${max}.`);
}

/** @param {string[]} args */
function parsed(args) {
  const text = /** @type {const} */ ({ type: 'string' });
  const flag = /** @type {const} */ ({ type: 'boolean' });
  const texts = {
    server: text,
    board: text,
    out: text,
    port: text,
    games: text,
    seed: text,
    players: text,
    options: text,
  };
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: { ...texts, 'no-open': flag, help: { ...flag, short: 'h' } },
    });
  } catch (error) {
    throw misuse(/** @type {Error} */ (error).message.replace(/(\.\s.*)?$/s, '.'));
  }
}

/** Null asks for help. @param {string[]} args */
export function readArguments(args) {
  const { values, positionals } = parsed(args);
  const [command = 'help', target, extra] = positionals;
  if (values.help || command === 'help') return null;
  const taken = COMMANDS.get(command);
  if (!taken) throw misuse(`There is no command "${command}".`);
  if (!target || extra) throw misuse(`"hakem ${command}" takes one ${command === 'create' ? 'DIR' : 'ENTRY'}.`);
  const stray = Object.keys(values).find((name) => !taken.includes(name));
  if (stray) throw misuse(`"hakem ${command}" takes no --${stray}.`);
  if (command === 'build' && !values.out) throw misuse('"hakem build" needs --out FILE.');
  return {
    command,
    target,
    server: values.server === undefined ? undefined : serverAddress(values.server),
    board: values.board,
    out: values.out ?? '',
    port: whole('port', values.port, 0, 65_535),
    open: !values['no-open'],
    games: whole('games', values.games, 1, 100_000) ?? 100,
    seed: whole('seed', values.seed, 0, 1_000_000_000) ?? 1,
    players: whole('players', values.players, 1, 16),
    options: values.options,
  };
}
