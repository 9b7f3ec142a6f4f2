// "hakem test": has the server play a package at random, and says how it went. Nothing is published.
import { Failure } from './failure.js';
import { reported } from './problems.js';
import { send } from './publish.js';

/** @typedef {{games: number, wins: Map<string, number>}} Table */

const CONSOLE_LINES = 20;

/** @param {Map<string, number>} totals @param {Record<string, number>} counts */
function add(totals, counts) {
  for (const [name, count] of Object.entries(counts)) totals.set(name, (totals.get(name) ?? 0) + count);
}

/** @type {(count: number, of: number) => string} */
const share = (count, of) => `${Math.round((100 * count) / of)}%`;

/** @type {(count: number, thing: string) => string} */
const counted = (count, thing) => `${count} ${thing}${count === 1 ? '' : 's'}`;

/** @param {[number, Table]} table */
function winsAt([players, { games, wins }]) {
  const seats = Array.from({ length: players }, (_, index) => ['host', 'guest'][index] ?? `seat${index + 1}`);
  const shares = seats.map((seat) => `${seat} ${share(wins.get(seat) ?? 0, games)}`);
  return `Wins in ${counted(games, 'game')} for ${players}: ${shares.join(', ')}`;
}

/**
 * @param {import('./publish.js').Access} access @param {import('./build.js').Built} built
 * @param {{games: number, seed: number, players?: number, options?: string}} wanted
 */
export async function trial(access, built, { games, seed, players, options }) {
  /** @type {Map<number, Table>} */
  const tables = new Map();
  const endings = new Map();
  let [played, moves] = [0, 0];
  let reply;
  // The server plays for a few seconds at a time.
  do {
    const asked = Object.entries({ games: games - played, seed: seed + played, players, options });
    const query = new URLSearchParams(
      asked.flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]])),
    );
    reply = await send(access, `/api/admin/trials?${query}`, built);
    played += reply.games;
    moves += reply.moves;
    add(endings, reply.endings);
    for (const each of reply.tables) {
      const table = tables.get(each.players) ?? { games: 0, wins: new Map() };
      tables.set(each.players, { ...table, games: table.games + each.games });
      add(table.wins, each.wins);
    }
  } while (played < games && reply.games > 0 && reply.problems.length === 0);

  if (reply.console.length > 0)
    console.log(['The rules’ console:', ...reply.console.slice(-CONSOLE_LINES)].join('\n  '));
  if (played > 0) {
    console.log(`${reply.id}: ${counted(played, 'game')}, with ${counted(moves, 'move')}.`);
    const reasons = [...endings].map(([reason, count]) => `${reason} ${share(count, played)}`);
    if (reasons.length > 0) console.log(`Endings: ${reasons.join(', ')}`);
    for (const table of [...tables].sort(([a], [b]) => a - b)) console.log(winsAt(table));
  }

  /** @type {import('./problems.js').Problem[]} */
  const problems = reply.problems;
  if (problems.length > 0) throw new Failure(`\n${problems.map((each) => withRepeat(built, each)).join('\n\n')}`);
  if (played < games)
    throw new Failure(`The server played only ${played} of ${games} games: the next one took too long.`);
  console.log('No problem was found.');
}

/** @param {import('./build.js').Built} built @param {import('./problems.js').Problem} problem */
function withRepeat(built, problem) {
  const { seed, players } = problem;
  const again =
    typeof seed === 'number' ? `\n  To play it alone, add: --seed ${seed} --players ${players} --games 1` : '';
  return reported(built, problem) + again;
}
