// Plays the same random moves, legal and not, on boardgame.io's own master and on Hakem. Every view must agree.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { project, seeded, stock, table, until, visitor } from './support.mjs';

const engines = process.env.ENGINES?.split(' ') ?? ['boardgame.io', 'boardgame.io-0.39'];
const STEPS = Number(process.env.STEPS ?? 120);

/** Hakem picks the seed, so these games show it for the master to use. */
const spy = { name: 'spy', setup: ({ game }) => ({ seed: game.seed }) };
const SPY = `{ name: 'spy', setup: ${spy.setup} }`;
const ACTIONS = { move: 'MAKE_MOVE', event: 'GAME_EVENT', plugin: 'PLUGIN', undo: 'UNDO', redo: 'REDO' };

/** As it would come over a socket, less the seed that older masters show. */
function seenBy(client) {
  const { G, ctx, plugins, _stateID, isActive, log } = client.getState();
  const data = Object.entries(plugins).map(([name, { data }]) => [name, name === 'random' ? null : data]);
  return JSON.parse(JSON.stringify({ G, ctx, plugins: Object.fromEntries(data), _stateID, isActive, log }));
}

async function compare(kit, name, gameType, count, setupData, seed, untaken) {
  const { id, players } = await table(gameType, count, { setupData });
  const ids = [...players.keys()].map(String);
  const onHakem = (hakem, playerID) =>
    stock(
      kit,
      kit[name](),
      kit.HakemTransport({ hakem, onError: (error) => error.status < 500 || assert.fail(error) }),
      id,
      playerID,
    );
  const ours = [...players, visitor()].map((hakem, index) => onHakem(hakem, ids[index]));
  let answer;
  for (const hakem of players) {
    const move = hakem.move.bind(hakem);
    hakem.move = (...words) => (answer = move(...words));
  }

  const game = kit[name]();
  game.plugins = [...(game.plugins ?? []), spy];
  game.seed = (await players[0].game(id)).state.board.plugins.spy.data.seed;
  // Local() has no way to give setupData.
  const { setup } = game;
  game.setup = (context) => setup(context, setupData);
  delete game.validateSetupData;
  const theirs = [...ids, undefined].map((playerID) => stock(kit, game, kit.Local(), id, playerID, count));
  const { master } = theirs[0].transport;

  const below = seeded(seed);
  for (let step = 0, last = 'the deal'; ; step++) {
    for (const [index, client] of theirs.entries()) {
      // A sync gives the master's own log, with none of the client's guesses.
      await master.onSync(id, client.transport.playerID, ...(kit.since(43) ? [undefined, count] : [count]));
      const expected = seenBy(client);
      await until(() => assert.deepEqual(seenBy(ours[index]), expected)).catch((error) => {
        error.message = `Viewer ${index}, step ${step}, after ${last}: ${error.message}`;
        throw error;
      });
    }
    const { ctx, _stateID } = theirs[0].getState();
    if (ctx.gameover !== undefined) untaken.delete('gameover');
    if (ctx.gameover !== undefined || step === STEPS) return;

    const active = ids.filter((each) => theirs[each].getState().isActive);
    const playerID = below(6) && active.length ? active[below(active.length)] : ids[below(count)];
    const tries = kit[`${name}Tries`](below);
    const [kind, type = null, ...args] = tries[below(tries.length)];
    last = JSON.stringify([playerID, kind, type, args]);
    const payload = { type, args: type && structuredClone(args), playerID };
    // Some versions throw where others refuse.
    await master.onUpdate({ type: ACTIONS[kind], payload }, _stateID, id, playerID).catch(() => {});
    if (type) ours[playerID][`${kind}s`][type](...args);
    else ours[playerID][kind]();
    await answer.then(
      () => untaken.delete(type ?? kind),
      ({ code }) => {
        assert.equal(code, active.includes(playerID) ? 'illegal_move' : 'not_your_turn', last);
        untaken.delete(code);
      },
    );
  }
}

for (const engine of engines) {
  const kit = await project(engine);
  const games = {
    market: [
      [2, { rounds: 1 }],
      [3, undefined],
      [4, { rounds: 3 }],
    ],
    relay: [[2], [3], [5]],
  };
  for (const [name, tables] of Object.entries(games)) {
    test(`${name} agrees with Local() of ${engine}`, async () => {
      const gameType = await kit.publish(
        `{ ...${name}(), plugins: [...(${name}().plugins ?? []), ${SPY}] }`,
        `${name}Extras`,
      );
      const untaken = new Set(kit[`${name}Tries`](() => 0).map(([kind, type]) => type ?? kind));
      for (const each of ['illegal_move', 'not_your_turn', 'gameover']) untaken.add(each);
      // Until every kind of move has stood, and a game has ended.
      for (let seed = 0; untaken.size;) {
        assert.ok(seed < 60, `Never seen: ${[...untaken]}`);
        await Promise.all(
          tables.map(([count, setupData]) => compare(kit, name, gameType, count, setupData, ++seed, untaken)),
        );
      }
    });
  }
}
