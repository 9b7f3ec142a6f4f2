// What the adapter does that boardgame.io's server doesn't: secrets, deadlines, bots, endings and refusals.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { asAdmin, project, table, until, visitor } from './support.mjs';

const kit = await project('boardgame.io');
const old = await project('boardgame.io-0.39');
const pebbles = await kit.publish('pebbles()');
const market = await kit.publish('market()', 'marketExtras');

const move = (name, ...args) => ({ move: name, args });
const timeouts = (count) => Array(count).fill({ timeout: true });
const refusal = (reason) => ({ status: 422, code: 'illegal_move', reason });

/** Plays steps with no clock running, and gives the game as a spectator then sees it. */
async function rehearse(type, players, steps, { seed = 1, options = {} } = {}) {
  const request = JSON.stringify({ rulesVersion: 1, players, options, seed, steps });
  const { status, body } = await asAdmin(`game-types/${type}/rehearsals`, request);
  assert.equal(status, 200, JSON.stringify(body));
  const { game, events } = body.views.spectator;
  return { ...body, game, events, board: game.state.board };
}

/** A game of two or three in which only these moves can be made. */
const tiny = (parts) =>
  `{ minPlayers: 2, maxPlayers: 3, setup: setup(() => ({})), moves: { wait: fn(() => {}) }, ...{ ${parts} } }`;

for (const [version, each] of Object.entries({ '0.50': kit, 0.39: old })) {
  test(`no hand, deck, sealed bid or seed leaves the server on ${version}, even after the end`, async () => {
    const type = each === kit ? market : await each.publish('market()', 'marketExtras');
    const heard = [];
    class Socket extends WebSocket {
      constructor(address) {
        super(address);
        this.addEventListener('message', ({ data }) => heard.push(data));
      }
    }
    const { id, players } = await table(type, 2, { setupData: { rounds: 1 } }, (index) =>
      index ? { WebSocket: Socket } : {},
    );
    const [host, guest] = players;
    const watcher = visitor({ WebSocket: Socket });
    const following = [guest, watcher].map(async (hakem) => {
      for await (const update of hakem.follow(id, { since: 0 })) heard.push(JSON.stringify(update));
    });
    const own = (await guest.game(id)).state.board.G.hands[1];
    await host.move(id, move('bid', 'sealed!'));
    await guest.move(id, move('bid', 'mine'));
    for (const next of [move('take'), move('mark'), { undo: true }, { event: 'endTurn' }]) await host.move(id, next);
    await guest.move(id, { event: 'endTurn' });
    await Promise.all(following);

    for (const hakem of [guest, watcher]) {
      const { version: last } = await hakem.game(id);
      for (let at = 1; at <= last; at++) heard.push(JSON.stringify(await hakem.game(id, { version: at })));
      heard.push(JSON.stringify(await hakem.events(id)));
    }
    assert.deepEqual(new Set(heard.join().match(/\w+!/g)), new Set(own));
    assert.doesNotMatch(heard.join(), /seed|prngstate|_undo|absences/);
    assert.match(JSON.stringify(await host.events(id)), /sealed!/);
  });

  test(`a player who is out is passed over on ${version}, whatever the game's limits`, async () => {
    const type = await each.publish(
      tiny(`events: { endTurn: false, pass: false, endStage: false },
        turn: { ...moves(2), activePlayers: { currentPlayer: 'a', ...moves(1) }, stages: { a: { next: 'b' }, b: {} } }`),
    );
    const { game, board } = await rehearse(type, 3, timeouts(1));
    assert.deepEqual([game.out, game.toAct, board.ctx.currentPlayer], [['host'], ['guest'], '1']);
  });
}

test("the game's own seed is overruled", async () => {
  const hands = await Promise.all(
    [1, 2].map(async (seed) => (await rehearse(market, 2, [], { seed })).views.host.game.state.board.G.hands[0]),
  );
  assert.notDeepEqual(hands[0], hands[1]);
});

test('a client sends only the events that it may, and only moves that the game has', async () => {
  const type = await kit.publish(
    tiny(`events: { pass: false }, moves: { read: fn((_, card) => void card.id) }`),
    `{ clientEvents: ['setStage'] }`,
  );
  const {
    id,
    players: [host, guest],
  } = await table(type, 2);
  const refused = [
    [{ event: 'endGame', args: [{ winner: '0' }] }, 'forbidden_event'],
    [{ event: 'endPhase' }, 'forbidden_event'],
    [{ event: 'endTurn', args: [{ next: '0' }] }, 'forbidden_event'],
    [{ event: 'pass', args: [] }, 'forbidden_event'],
    [move('constructor'), 'no_such_move'],
    [{ plugin: 'random', args: [] }, 'no_such_move'],
    [move('read', null), 'move_failed'],
    [{ undo: true }, 'cannot_undo'],
    [{}, 'malformed'],
    [{ move: 'read', args: null }, 'malformed'],
    [{ move: 'read', event: 'endTurn' }, 'malformed'],
    [{ passed: true }, 'malformed'],
    [{ event: 'endGame', args: [], key: 'a guess' }, 'malformed'],
  ];
  for (const [sent, reason] of refused)
    await assert.rejects(host.move(id, sent), refusal(reason), JSON.stringify(sent));
  await assert.rejects(guest.move(id, move('read', {})), { status: 409, code: 'not_your_turn' });
  host.language = 'tr';
  await assert.rejects(host.move(id, move('fly')), /böyle bir hamle yok/);

  await host.move(id, { event: 'setStage', args: ['thinking'] });
  await host.move(id, { event: 'endStage' });
  assert.deepEqual((await host.move(id, { event: 'endTurn' })).game.toAct, ['guest']);
});

test('simultaneous moves all stand', async () => {
  const { id, players } = await table(market, 4);
  const { version, toAct } = await players[0].game(id);
  assert.equal(toAct.length, 4);
  await Promise.all(players.map((player) => player.move(id, move('bid', 'low'), { seen: version })));
  assert.equal((await players[0].game(id)).state.board.ctx.phase, 'trading');
});

test('setupData is checked when a game is created, and may have a default', async () => {
  const hakem = visitor();
  await hakem.guest();
  const create = (gameType, options) => hakem.createGame({ gameType, options });
  await assert.rejects(create(market, { setupData: { rounds: 0 } }), { status: 400, message: /at least 1/ });
  await assert.rejects(create(market, { rounds: 2 }), { status: 400, message: /put it in setupData/ });

  const type = await kit.publish(
    tiny('setup: (_, { size }) => Array(size).fill(0)'),
    '{ setupData: { size: 2 }, turnSeconds: 90 }',
  );
  await assert.rejects(create(type, { setupData: { size: -1 } }), { status: 400, message: /be set up/ });
  assert.deepEqual((await create(type, {})).options, { setupData: { size: 2 }, turnSeconds: 90 });
});

test('a seat that runs out of time is played for from ai.enumerate', async () => {
  const { id, players } = await table(pebbles, 2, { turnSeconds: 2, setupData: { pebbles: 1 } });
  await until(async () => (await players[0].game(id)).status === 'finished');
  assert.deepEqual((await players[0].game(id)).result, { outcome: 'win', winner: 'host', reason: 'gameover' });
  const events = JSON.stringify(await players[0].events(id));
  assert.match(events, /"move":\{"move":"take","args":\[1\]\}/);
});

test('with no list of moves it is passed over twice, and then put out', async () => {
  const type = await kit.publish(tiny(''));
  const round = [{ timeout: true }, { seat: 'guest', move: { event: 'endTurn' } }];
  assert.equal((await rehearse(type, 2, [...round, ...round])).game.status, 'active');
  assert.equal((await rehearse(type, 2, [...round, ...round, ...timeouts(1)])).game.result.winner, 'guest');
  const back = [{ seat: 'host', move: { event: 'endTurn' } }, round[1]];
  assert.equal((await rehearse(type, 2, [...round, ...round, ...back, ...round])).game.status, 'active');
});

test('a player who is out is passed over if their listed moves never end the turn', async () => {
  const type = await kit.publish(tiny('ai: { enumerate: () => [{ move: "wait" }] }'));
  const { game } = await rehearse(type, 3, [{ seat: 'host', resign: true }]);
  assert.deepEqual([game.result, game.toAct], [null, ['guest']]);
});

test('a silent player stays in an open stage while the others play on', async () => {
  const type = await kit.publish(tiny('turn: { activePlayers: { all: "talk" } }'));
  const round = [{ seat: 'host', move: move('wait') }, { timeout: true }];
  const { game, problem } = await rehearse(type, 2, [...round, ...round, ...round, ...round]);
  assert.deepEqual([problem, game.toAct], [null, ['host', 'guest']]);
});

test('a game with no end of its own ends when nobody plays', async () => {
  const games = [
    '',
    'ai: { enumerate: () => [{ move: "wait" }] }',
    'turn: { activePlayers: { all: "talk" } }',
    'turn: { order: { first: () => 0, next: () => 0 } }',
  ];
  for (const parts of games) {
    assert.ok((await rehearse(await kit.publish(tiny(parts)), 3, timeouts(250))).game.result, parts);
  }
});

test('bots play listed moves, and the hard one looks ahead', async () => {
  const bots = (...levels) => levels.map((bot, index) => ({ seat: ['host', 'guest'][index % 2], bot }));
  for (let seed = 1; seed <= 5; seed++) {
    const hard = await rehearse(pebbles, 2, bots('hard', 'easy', 'medium'), { seed });
    assert.equal(hard.game.result.winner, 'host');
  }
  const hakem = visitor();
  await hakem.guest();
  const { id } = await hakem.createGame({
    gameType: pebbles,
    opponent: 'bot',
    botLevel: 'medium',
    maxPlayers: 2,
    options: { setupData: { pebbles: 3 } },
  });
  await hakem.move(id, move('take', 1));
  await until(async () => (await hakem.game(id)).result?.winner === 'guest');
});

test('a bot with no listed move waits, and ends its turn once it alone is awaited', async () => {
  const type = await kit.publish(tiny('turn: { activePlayers: { all: "talk" } }, ai: { enumerate: () => [] }'));
  const hakem = visitor();
  await hakem.guest();
  const { id } = await hakem.createGame({ gameType: type, opponent: 'bot', maxPlayers: 2 });
  await hakem.move(id, { event: 'endStage' });
  await until(async () => (await hakem.game(id)).state.board.ctx.activePlayers === null);
  const moves = (await hakem.events(id)).items.filter(({ kind }) => kind === 'move');
  assert.deepEqual(
    moves.map(({ seat }) => seat),
    ['host', 'guest'],
  );
});

test("a bot lists its moves from its seat's view", async () => {
  const type = await kit.publish(
    tiny(`setup: () => ({ secret: 7 }), playerView: ({ G }) => ({ said: G.said }),
      moves: { say: ({ G }, said) => void (G.said = said) }, endIf: ({ G }) => G.said && { draw: true },
      ai: { enumerate: (G) => [{ move: 'say', args: [G.secret ?? 'no idea'] }] }`),
  );
  assert.equal((await rehearse(type, 2, [{ seat: 'host', bot: 'hard' }])).board.G.said, 'no idea');
});

test('each usual gameover gives its standings, and any other needs an ending', async () => {
  const type = await kit.publish(
    tiny('moves: { end: ({ events }, gameover) => void events.endGame(gameover) }'),
    `{ ending: (over) => ({ red: { winners: ['0', 'seat3'], reason: 'red' } })[over.team] }`,
  );
  const end = (...args) => rehearse(type, 3, [{ seat: 'host', move: move('end', ...args) }]);
  const ranks = [
    [[{ winner: '1' }], '212'],
    [[{ winner: 0 }], '122'],
    [['2'], '221'],
    [[1], '212'],
    [[{ winners: ['0', '1'] }], '113'],
    [[{ winner: ['1', '2'] }], '311'],
    [[{ loser: '1' }], '131'],
    [[{ scores: { 0: 1.5, 1: 9, 2: 4 } }], '312'],
    [[{ draw: true }], '111'],
    [[], '111'],
    [[{ team: 'red' }], '131'],
  ];
  for (const [args, expected] of ranks) {
    const { standings } = (await end(...args)).game;
    const found = ['host', 'guest', 'seat3'].map((seat) => standings.find((each) => each.seat === seat).rank);
    assert.equal(found.join(''), expected, JSON.stringify(args));
  }
  assert.match((await end({ winner: 'outlaws' })).problem.message, /"outlaws".*Give fromBoardgameIo an "ending"/);
});

test('a long turn keeps its last 50 steps of undo', async () => {
  const type = await kit.publish(
    tiny(`setup: () => ({ count: 0, ballast: Array(2000).fill('stone') }),
      moves: { add({ G }) { G.count++; } }`),
  );
  const steps = (count, sent) => Array(count).fill({ seat: 'host', move: sent });
  const { board, problem } = await rehearse(type, 2, [...steps(60, move('add')), ...steps(51, { undo: true })]);
  assert.equal(board.G.count, 10);
  assert.ok(problem);
});

test('the trial finds no fault in these games', async () => {
  for (const game of [['pebbles()'], ['market()', 'marketExtras'], ['relay()', 'relayExtras']]) {
    const { body } = await asAdmin('trials?games=2', await kit.pack(...game));
    assert.deepEqual([body.games, body.problems], [2, []]);
  }
});

test("what can't work is refused, with the cause and the cure", async () => {
  const withMove = (body) => tiny(`moves: { go: ${body} }, ai: { enumerate: () => [{ move: 'go' }] }`);
  const faults = [
    [kit, '{ maxPlayers: 4 }', '{}', /lacks minPlayers or maxPlayers.*playerCounts: \[2, 3, 4\]/],
    [kit, 'undefined', '{}', /takes the game object/],
    [kit, 'pebbles()', '{ players: 2 }', /no setting "players"/],
    [kit, 'pebbles()', '{ clientEvents: ["endAll"] }', /names "endAll". The events are/],
    [kit, tiny('moves: { go(G, ctx) { G.by = ctx.currentPlayer; } }'), '{}', /takes \(G, ctx\).*boardgame.io@0.49/],
    [old, tiny('moves: { go({ G }) { G.gone = true; } }'), '{}', /needs boardgame.io 0.50/],
    [kit, tiny('setup: (_, data) => ({ size: data.size })'), '{}', /reading 'size'.*setupData: \{/],
    [kit, tiny('validateSetupData: (data) => (data ? undefined : "no map")'), '{}', /no map.*setupData: \{/],
    [kit, tiny('setup: () => ({ seen: [new Set()] })'), '{}', /G.seen.0 is an instance of Set.*Keep plain objects/],
    [kit, withMove('({ G }) => void (G.card = { use() {} })'), '{}', /G.card.use is a function.*Keep its name/],
    [kit, withMove('async () => {}'), '{}', /"go" is async/],
  ];
  for (const [each, game, extras, expected] of faults) {
    const { status, body } = await asAdmin('game-types', await each.pack(game, extras));
    assert.equal(status, 422, game);
    assert.match(body.problems[0].message, expected);
  }
});
