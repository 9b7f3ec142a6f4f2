// The stock client on HakemTransport, where things go wrong.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { project, stock, table, until, visitor } from './support.mjs';

/** A real connection that can be cut. */
function network() {
  const sockets = [];
  const line = {
    down: false,
    fetch: (...request) => (line.down ? Promise.reject(new TypeError('cut')) : fetch(...request)),
    WebSocket: class extends WebSocket {
      constructor(address) {
        super(line.down ? address.replace('/ws', '/nowhere') : address);
        sockets.push(this);
      }
    },
    cut() {
      line.down = true;
      for (const socket of sockets) socket.close();
    },
  };
  return line;
}

const movesIn = (client) =>
  client.log.filter(({ action }) => action.type === 'MAKE_MOVE').map(({ action }) => action.payload);

for (const engine of ['boardgame.io', 'boardgame.io-0.39']) {
  const kit = await project(engine);
  const market = await kit.publish('market()', 'marketExtras');
  const pebbles = await kit.publish('pebbles()');

  async function join(game, hakem, id, playerID) {
    const errors = [];
    const client = stock(
      kit,
      game,
      kit.HakemTransport({ hakem, onError: (error) => errors.push(error) }),
      id,
      playerID,
    );
    await until(() => client.getState() !== null);
    return Object.assign(client, { errors });
  }

  test(`${engine}: a move made during a cut shows at once, and the client then catches up`, async () => {
    const line = network();
    const { id, players } = await table(market, 3, {}, (index) => (index ? {} : line));
    const client = await join(kit.market(), players[0], id, '0');
    await until(() => client.getState().isConnected);

    line.cut();
    await until(() => !client.getState().isConnected);
    client.moves.bid('mine');
    assert.deepEqual(client.getState().G.bids, { 0: 'mine' });
    for (const other of players.slice(1)) await other.move(id, { move: 'bid', args: ['theirs'] });
    line.down = false;

    await until(() => client.getState().ctx.phase === 'trading' && client.getState().isConnected);
    const expected = [
      { type: 'bid', args: null, playerID: '1' },
      { type: 'bid', args: null, playerID: '2' },
      { type: 'bid', args: ['mine'], playerID: '0' },
    ];
    assert.deepEqual([movesIn(client), client.errors], [expected, []]);

    const reloaded = await join(kit.market(), players[0], id, '0');
    assert.deepEqual(reloaded.log, client.log);
    const { _stateID, G } = reloaded.getInitialState();
    assert.deepEqual([_stateID, Object.keys(G.hands), G.deck], [0, ['0'], undefined]);
  });

  test(`${engine}: quick moves never flicker back, and a refused guess is taken back`, async () => {
    const { id, players } = await table(market, 2);
    for (const player of players) await player.move(id, { move: 'bid', args: ['low'] });
    const lenient = kit.market();
    lenient.phases.trading.moves.cheat = kit.fn(({ G }) => void G.stall.push('gold'));
    const client = await join(lenient, players[0], id, '0');
    const sizes = [];
    client.subscribe(({ G }) => sizes.push(G.stall.length));

    for (let sold = 0; sold < 3; sold++) client.moves.sell(0);
    await until(() => movesIn(client).length === 5 && client.getState().ctx.numMoves === 3);
    assert.deepEqual(sizes, sizes.toSorted());

    client.moves.cheat();
    assert.equal(client.getState().G.stall.at(-1), 'gold');
    await until(() => client.getState().G.stall.length === 3);
    assert.deepEqual([client.errors.map(({ reason }) => reason), movesIn(client).length], [['no_such_move'], 5]);
  });

  test(`${engine}: it waits for a room to start, names the players, and is told of a resignation`, async () => {
    const [host, guest] = [visitor(), visitor()];
    await Promise.all([host.guest('Ada'), guest.guest('Ece')]);
    const { id } = await host.createGame({ gameType: pebbles, maxPlayers: 2 });
    const client = stock(kit, kit.pebbles(), kit.HakemTransport({ hakem: host }), id, '0');
    await until(() => host.connection === 'open');
    assert.equal(client.getState(), null);

    await guest.join(id);
    const names = [
      { id: 0, name: 'Ada', isConnected: true },
      { id: 1, name: 'Ece', isConnected: false },
    ];
    await until(() => assert.deepEqual(client.matchData ?? client.gameMetadata, names));
    await guest.resign(id);
    await until(() =>
      assert.deepEqual(client.getState().ctx.gameover, { winner: '0', winners: ['0'], reason: 'resigned' }),
    );
    assert.equal(client.getState().isActive, false);
  });

  test(`${engine}: the log has what was played for a seat, and a client may change its match`, async () => {
    const first = await table(pebbles, 2);
    const second = await table(pebbles, 2, { turnSeconds: 2, setupData: { pebbles: 1 } });
    const client = await join(kit.pebbles(), first.players[1], first.id, '0');
    client.moves.take(1);
    await until(() => client.getState().G.left === 5);
    assert.match(client.errors[0].message, /playerID is 0, but this player's is 1/);

    (client.updateMatchID ?? client.updateGameID).call(client, second.id);
    await until(() => assert.deepEqual(movesIn(client), [{ type: 'take', args: [1], playerID: '0' }]));
  });
}

test('a log that has lost its older half still has the right moves', async () => {
  const kit = await project('boardgame.io');
  const game = { moves: { say: ({ log }, count) => void log.setMetadata(String(count).repeat(3000)) } };
  const { id, players } = await table(
    await kit.publish(`{ moves: { say: ${game.moves.say} } }`, '{ playerCounts: [2] }'),
    2,
  );
  const said = Array.from({ length: 30 }, (_, index) => Math.min(index, 25));
  for (const count of said) await players[0].move(id, { move: 'say', args: [count] });
  const client = stock(kit, game, kit.HakemTransport({ hakem: players[1] }), id, '1');
  await until(() => client.log.length > 0);

  assert.ok(client.log.length > 5 && client.log.length < 20);
  assert.deepEqual(
    client.log.map(({ _stateID, action, metadata }) => [_stateID, action.payload.args[0], metadata]),
    said.map((count, index) => [index, count, String(count).repeat(3000)]).slice(-client.log.length),
  );
});
