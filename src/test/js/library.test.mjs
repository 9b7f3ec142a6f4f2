// Run by dev.hakem.web.LibraryTest, against its server. The library is loaded as that server serves it.
import assert from 'node:assert/strict';
import { afterEach, test } from 'node:test';

const url = process.env.HAKEM_URL;
const source = await (await fetch(`${url}/hakem.js`)).text();
const library = await import(`data:text/javascript,${encodeURIComponent(source)}`);

const level = {
  targetPieceCount: 1,
  tubes: [
    { capacity: 4, initialPieces: [8, 4, 2] },
    { capacity: 4, initialPieces: [2] },
    { capacity: 4, initialPieces: [] },
  ],
};
const solo = { opponent: 'none', options: { level } };

const clients = [];
afterEach(() => clients.splice(0).forEach((client) => client.close()));

function client(settings) {
  const hakem = new library.Hakem(url, settings);
  clients.push(hakem);
  return hakem;
}

async function player(settings) {
  const hakem = client(settings);
  await hakem.guest();
  return hakem;
}

async function until(condition) {
  for (const end = Date.now() + 30_000; !(await condition()); await new Promise((go) => setTimeout(go, 10))) {
    assert.ok(Date.now() < end, `Never true: ${condition}`);
  }
}

/** A real WebSocket whose frames can be made to vanish, as they do when a phone has slept. */
function faultyNetwork() {
  const sockets = [];
  class Socket extends WebSocket {
    constructor(address) {
      super(address);
      sockets.push(this);
      this.addEventListener('message', (frame) => this.dead && frame.stopImmediatePropagation());
    }
  }
  return { sockets, WebSocket: Socket };
}

function record(hakem, id, settings) {
  const versions = [];
  hakem.subscribe(id, ({ events }) => versions.push(...events.map((event) => event.version)), settings);
  return versions;
}

test('any call waits for as long as a 429 says, unless that is too long', async () => {
  const refusedAt = new Map();
  const waits = [];
  let seconds = 1;
  const crowded = (address, init) => {
    const call = `${init.method} ${address.pathname}`;
    if (refusedAt.has(call)) {
      waits.push(Date.now() - refusedAt.get(call));
      return fetch(address, init);
    }
    refusedAt.set(call, Date.now());
    const headers = { 'Retry-After': String(seconds) };
    return Response.json({ error: 'Busy', code: 'rate_limited' }, { status: 429, headers });
  };
  const hakem = client({ fetch: crowded });
  const name = `Patient${Date.now()}`;
  await client().register(name, 'a long password');

  await Promise.all([hakem.login(name, 'a long password'), hakem.request('GET', '/api/server')]);
  assert.equal(waits.filter((waited) => waited >= 990).length, 2);

  seconds = 3600;
  await assert.rejects(hakem.request('GET', '/api/me'), { code: 'rate_limited', retryAfter: 3600 });
});

test('refusals are typed, and in the chosen language', async () => {
  const hakem = await player({ language: 'tr' });
  const { id } = await hakem.createGame(solo);
  const refusal = (call) => call.then(assert.fail, (error) => error);

  const illegal = await refusal(hakem.move(id, { from: 2, to: 0 }));
  assert.ok(illegal instanceof library.IllegalMove && illegal instanceof library.HakemError);
  assert.equal(illegal.reason, 'empty_tube');
  const invalid = await refusal(hakem.createGame({ options: { timeLimitSeconds: 1 } }));
  assert.ok(invalid instanceof library.InvalidRequest);
  assert.equal(invalid.field, 'options.timeLimitSeconds');
  assert.match(invalid.message, /arasında/);
  assert.ok((await refusal(hakem.game('missing'))) instanceof library.NotFound);
  assert.ok((await refusal(hakem.cancel(id))) instanceof library.Conflict);
  assert.ok((await refusal(hakem.admin.audit())) instanceof library.Forbidden);
  assert.ok((await refusal(hakem.follow('missing').next())) instanceof library.NotFound);
  assert.ok((await refusal(hakem.login('nobody', 'not a password'))) instanceof library.Unauthenticated);
  assert.ok(hakem.player, 'a failed login leaves the session alone');
});

test('a move whose reply is lost is retried under its key and applied once', async () => {
  const keys = [];
  const hakem = await player({
    async fetch(address, init) {
      const response = await fetch(address, init);
      if (!address.pathname.endsWith('/move')) return response;
      if (keys.push(init.headers['Idempotency-Key']) === 1) throw new TypeError('connection reset');
      return keys.length === 2 ? new Response('<h1>Bad gateway</h1>', { status: 502 }) : response;
    },
  });
  const { id } = await hakem.createGame(solo);

  const { game } = await hakem.move(id, { from: 0, to: 2 });

  assert.deepEqual(keys, [keys[0], keys[0], keys[0]]);
  assert.deepEqual(game.state.boards.host.tubes, [[8, 4], [2], [2]]);
});

test('a move says which version the program had been shown when it made it', async () => {
  const seen = [];
  const hakem = await player({
    fetch(address, init) {
      if (address.pathname.endsWith('/move')) seen.push(address.searchParams.get('seen'));
      return fetch(address, init);
    },
  });
  const { id } = await hakem.createGame(solo);

  await Promise.all([hakem.move(id, { restart: true }), hakem.move(id, { restart: true })]);
  await hakem.game(id, { version: 3 });
  await hakem.move(id, { restart: true });
  await hakem.move(id, { restart: true }, { seen: 3 });

  assert.deepEqual(seen, ['2', '2', '4', '3']);
});

/** A player who follows a solo game. `ways` notes how each move went out, and `network.onMove` runs after one has. */
async function follower() {
  const network = faultyNetwork();
  const ways = [];
  const hakem = await player({
    WebSocket: class extends network.WebSocket {
      send(text) {
        super.send(text);
        const { type, key } = JSON.parse(text);
        if (type !== 'move') return;
        ways.push(`socket ${key}`);
        network.onMove?.(this);
      }
    },
    fetch(address, init) {
      if (address.pathname.endsWith('/move')) ways.push(`http ${init.headers['Idempotency-Key']}`);
      return fetch(address, init);
    },
  });
  const { id } = await hakem.createGame(solo);
  hakem.subscribe(id, ({ game }) => (game.state = 'spoilt by a listener'));
  await until(() => hakem.connection === 'open');
  return { hakem, id, ways, network };
}

test('a move over the socket gives what HTTP gives', async () => {
  const { hakem, id, ways } = await follower();
  const plain = client({ session: hakem.session });

  for (const key of ['whole', 'patch']) {
    const played = await hakem.move(id, { restart: true }, { key });
    assert.deepEqual(played, await plain.move(id, { restart: true }, { key }));
  }
  assert.equal((await hakem.move(id, { restart: true }, { key: 'whole' })).event.version, 3);
  const refused = { illegal: { from: 2, to: 0 }, whole: { from: 0, to: 2 }, odd: [], huge: { x: 'x'.repeat(70_000) } };
  for (const [key, move] of Object.entries(refused)) {
    assert.deepEqual(await failureOf(hakem.move(id, move, { key })), await failureOf(plain.move(id, move, { key })));
  }
  await hakem.move((await hakem.createGame(solo)).id, { restart: true }, { key: 'unfollowed' });
  hakem.language = 'tr';
  assert.match((await failureOf(hakem.move(id, refused.illegal, { key: 'tr' }))).message, /[ıüş]/);
  hakem.language = undefined;
  assert.equal((await hakem.move(id, { from: 1, to: 0 }, { key: 'last' })).game.result.reason, 'solved');

  assert.deepEqual(ways, [
    ...['socket whole', 'socket patch', 'socket whole', 'http whole', 'socket illegal', 'socket whole'],
    ...['socket odd', 'http odd', 'http huge', 'http unfollowed', 'http tr', 'socket last'],
  ]);
});

test('moves whose socket closes, falls silent or changes hands go on over HTTP, once each and in order', async () => {
  const { hakem, id, ways, network } = await follower();
  const versionsOf = async (...keys) =>
    (await Promise.all(keys.map((key) => hakem.move(id, { restart: true }, { key })))).map(
      ({ event }) => event.version,
    );

  network.onMove = (socket) => {
    socket.dead = true;
    socket.close();
  };
  assert.deepEqual(await versionsOf('closed'), [3]);
  await until(() => network.sockets.length === 2 && hakem.connection === 'open');

  const [mine, other] = [hakem.session, (await player()).session];
  network.onMove = () => queueMicrotask(() => (hakem.session = other));
  assert.deepEqual(await versionsOf('left', 'queued'), [4, 5]);
  hakem.session = mine;
  await until(() => hakem.connection === 'open');

  network.onMove = (socket) => (socket.dead = true);
  assert.deepEqual(await versionsOf('silent', 'next'), [6, 7]);
  assert.deepEqual(ways, [
    ...['socket closed', 'http closed', 'socket left', 'http left', 'http queued'],
    ...['socket silent', 'http silent', 'http next'],
  ]);
});

test('retrying gives up in the end', async () => {
  const hakem = client({ retryForMs: 300, fetch: () => Promise.reject(new TypeError('no network')) });
  await assert.rejects(hakem.move('any', {}), (error) => error instanceof library.Unavailable && error.status === 0);
});

test('moves that are not awaited keep their order, past a refused one too', async () => {
  const hakem = await player();
  const { id } = await hakem.createGame(solo);
  const moves = [
    { from: 1, to: 2 },
    { from: 1, to: 2 },
    { from: 2, to: 0 },
  ];

  const outcomes = await Promise.allSettled(moves.map((move) => hakem.move(id, move)));

  assert.equal(outcomes[1].reason.reason, 'empty_tube');
  assert.equal(outcomes[2].value.game.result.reason, 'solved');
});

test('a socket that died silently is noticed, and nothing is missed or repeated', async () => {
  const network = faultyNetwork();
  const hakem = await player();
  const watcher = client({ WebSocket: network.WebSocket, heartbeatMs: 50, timeoutMs: 1500 });
  const states = [];
  watcher.on('connection', (state) => states.push(state));
  const { id } = await hakem.createGame(solo);
  const versions = record(watcher, id, { since: 0 });
  await until(() => watcher.connection === 'open');

  network.sockets.at(-1).dead = true;
  await hakem.move(id, { from: 0, to: 2 });
  await hakem.move(id, { restart: true });
  await until(() => versions.includes(4));
  await hakem.move(id, { from: 1, to: 0 });
  await until(() => versions.includes(6));

  assert.deepEqual(versions, [1, 2, 3, 4, 5, 6]);
  assert.ok(states.lastIndexOf('reconnecting') > states.indexOf('open'));
});

test('a page that wakes checks its socket without waiting for the next heartbeat', async (t) => {
  const window = new EventTarget();
  for (const name of ['addEventListener', 'removeEventListener']) globalThis[name] = window[name].bind(window);
  t.after(() => ['addEventListener', 'removeEventListener'].forEach((name) => delete globalThis[name]));
  const network = faultyNetwork();
  const hakem = await player();
  const watcher = client({ WebSocket: network.WebSocket, heartbeatMs: 3_600_000, timeoutMs: 1500 });
  const { id } = await hakem.createGame(solo);
  const versions = record(watcher, id, { since: 2 });
  await until(() => watcher.connection === 'open');
  network.sockets.at(-1).dead = true;
  await hakem.move(id, { restart: true });
  assert.deepEqual(versions, []);

  window.dispatchEvent(new Event('visibilitychange'));

  await until(() => versions.includes(3));
});

test('a gap too large for a snapshot is fetched, and two subscribers each get their own', async () => {
  const [host, guest] = await Promise.all([player(), player()]);
  const { id } = await host.createGame({ gameType: 'score-duel' });
  await guest.join(id);
  for (let n = 0; n < 20; n++) await host.move(id, { gameState: { filler: 'x'.repeat(15_000) } });

  const [fromStart, fromLate] = [record(guest, id, { since: 0 }), record(guest, id, { since: 20 })];
  await host.move(id, { move: 'last' });
  await until(() => fromStart.includes(23) && fromLate.includes(23));

  assert.deepEqual(fromStart, [...Array(24).keys()].slice(1));
  assert.deepEqual(fromLate, [21, 22, 23]);
});

test('the lobby is followed, and the socket closes when nothing needs it', async () => {
  const hakem = await player();
  const seen = [];
  let ready = false;
  const lobby = 'library';
  const stop = hakem.subscribeLobby((game) => seen.push(game.status), { lobby, onReady: () => (ready = true) });
  await until(() => ready);

  await hakem.cancel((await hakem.createGame({ lobby, options: { level } })).id);
  await until(() => seen.length === 2);
  stop();

  assert.deepEqual(seen, ['waiting', 'finished']);
  assert.equal(hakem.connection, 'idle');
});

test('a token that was ended elsewhere ends the session', async () => {
  const hakem = await player();
  hakem.on('rematch', () => {});
  await until(() => hakem.connection === 'open');

  await client({ session: hakem.session }).logout();

  await until(() => hakem.session === null && hakem.connection === 'open');
});

test('a kept session that is no longer good gives way to reading as nobody', async () => {
  const { session } = await player();
  await client({ session }).logout();
  const hakem = client({ session });

  assert.ok((await hakem.gameTypes()).items.length >= 4);
  assert.equal(hakem.session, null);
  await assert.rejects(hakem.me(), library.Unauthenticated);
});

test('closing ends a follow and a search', async () => {
  const hakem = await player();
  const { id } = await hakem.createGame(solo);
  const updates = hakem.follow(id);
  await updates.next();
  const waiting = updates.next();
  const search = hakem.quickMatch('chess', { lobby: id });

  hakem.close();

  assert.equal((await waiting).done, true);
  await assert.rejects(search, { name: 'AbortError' });
  assert.equal((await hakem.request('GET', '/api/matchmaking')).status, 'idle');
});

test('a command whose retries ran out can be repeated by its key', async () => {
  let losing = false;
  const lossy = async (...request) => {
    const reply = await fetch(...request);
    if (losing) throw new Error('The reply is lost');
    return reply;
  };
  const hakem = await player({ fetch: lossy, retryForMs: 0 });

  losing = true;
  const { key } = await hakem.createGame(solo).then(assert.fail, (error) => error);
  losing = false;
  const { id } = await hakem.createGame(solo, { key });

  const { items } = await hakem.games({ player: 'me' });
  assert.deepEqual(
    items.map((game) => game.id),
    [id],
  );
});

const failureOf = (call) => call.then(assert.fail, (error) => error);
const statusOf = async (hakem) => (await hakem.request('GET', '/api/matchmaking')).status;

test('a room that starts ends the search, and a new search goes ahead', async () => {
  const [host, guest, third] = await Promise.all([player(), player(), player()]);
  const { id } = await host.createGame({ options: { level } });
  const started = new Promise((resolve) => host.on('started', resolve));
  const search = failureOf(host.quickMatch('chess', { lobby: id }));
  await until(async () => host.connection === 'open' && (await statusOf(host)) === 'queued');

  await guest.join(id);

  await until(async () => (await statusOf(host)) === 'idle');
  const error = await search;
  assert.ok(error instanceof library.Conflict);
  assert.deepEqual([error.code, error.reason, error.details.gameId], ['search_ended', 'game_started', id]);
  assert.equal((await started).id, id);
  const games = await Promise.all([host, third].map((each) => each.quickMatch('chess', { lobby: id })));
  assert.equal(games[0].id, games[1].id);
});

test('a search that another replaces says so, and is not given the other’s game', async () => {
  let asked = false;
  const noting = (address, init) => {
    asked ||= init.method === 'GET';
    return fetch(address, init);
  };
  const [first, opponent] = await Promise.all([player({ fetch: noting }), player()]);
  const lobby = first.player.id;
  const search = failureOf(first.quickMatch('chess', { lobby }));
  await until(() => asked);

  const second = client({ session: first.session });
  await Promise.all([second, opponent].map((each) => each.quickMatch('trip-draft', { lobby })));

  assert.equal((await search).reason, 'replaced');
});

test('leaving the queue is retried', async () => {
  let failures = 1;
  const hakem = await player({
    fetch: (address, init) =>
      init.method === 'DELETE' && failures-- > 0 ? Promise.reject(new TypeError('offline')) : fetch(address, init),
  });
  const leaving = new AbortController();
  const search = hakem.quickMatch('chess', { lobby: hakem.player.id, signal: leaving.signal });

  leaving.abort();

  await assert.rejects(search, { name: 'AbortError' });
  assert.equal(await statusOf(hakem), 'idle');
});

test('offers that were made or withdrawn while the socket was down are told once it is back', async () => {
  const network = faultyNetwork();
  const [host, guest] = await Promise.all([player(), player({ WebSocket: network.WebSocket })]);
  const { id } = await host.createGame({ options: { level } });
  await guest.join(id);
  await guest.resign(id);
  const first = await host.rematch(id);
  const told = [];
  for (const name of ['rematch', 'rematch_ended']) guest.on(name, (game) => told.push([name, game.id, game.status]));
  await until(() => told.length === 1);

  network.sockets.at(-1).dead = true;
  await host.cancel(first.id);
  const second = await host.rematch(id, { again: true });
  network.sockets.at(-1).close();
  await until(() => told.length === 3);
  await host.cancel(second.id);
  await until(() => told.length === 4);

  assert.deepEqual(told, [
    ['rematch', first.id, 'waiting'],
    ['rematch_ended', first.id, 'finished'],
    ['rematch', second.id, 'waiting'],
    ['rematch_ended', second.id, 'finished'],
  ]);
});

test('a room fills, thins out and starts, and those who ask for duels don’t hear of it', async () => {
  const [host, leaver, stayer] = await Promise.all([player(), player(), player()]);
  const lobby = crypto.randomUUID();
  const [duels, all] = [[], []];
  let ready = 0;
  host.subscribeLobby((game) => duels.push(game.id), { lobby, maxPlayers: 2 });
  host.subscribeLobby((game) => all.push(game.id), { lobby, onReady: () => ready++ });
  assert.throws(() => host.subscribeLobby(assert.fail, { maxPlayers: 17 }), /maxPlayers/);
  await until(() => ready);

  const { id } = await host.createGame({ lobby, minPlayers: 3, maxPlayers: 6, options: { level } });
  await leaver.join(id);
  await assert.rejects(host.start(id), { code: 'too_few_players' });
  assert.equal(stayer.seatIn(await stayer.join(id)), 'seat3');
  await host.addBot(id, 'easy', { key: 'once' });
  await host.addBot(id, 'easy', { key: 'once' });
  await host.addBot(id, 'hard');
  await host.leave(id, 'seat5');
  assert.equal(leaver.seatIn(await leaver.leave(id)), null);
  const { seats } = await host.start(id);
  assert.deepEqual(
    Object.values(seats).map((each) => each.id),
    [host.player.id, stayer.player.id, 'bot-easy'],
  );

  const duel = await host.createGame({ lobby, options: { level } });
  await until(() => all.includes(id) && all.includes(duel.id));
  assert.deepEqual(duels, [duel.id]);
  assert.equal((await host.games({ lobby, maxPlayers: 2 })).items.length, 1);
  assert.equal((await host.games({ lobby })).items.length, 2);
});

test('a quick match gathers three who want the same, and ends when its wish is replaced', async () => {
  const players = await Promise.all([player(), player(), player()]);
  const wish = { lobby: crypto.randomUUID(), players: 3, options: { blind: true } };
  const [first] = players;
  for (const other of [{ players: 4 }, { options: { blind: false } }]) {
    const ended = assert.rejects(first.quickMatch('number-sort', wish), { code: 'search_ended', reason: 'replaced' });
    await until(async () => (await first.search()).ticket);
    await first.seek('number-sort', { ...wish, ...other });
    await ended;
    await first.stopSearch();
  }

  const games = await Promise.all(players.map((each) => each.quickMatch('number-sort', wish)));
  assert.equal(new Set(games.map((game) => game.id)).size, 1);
  assert.equal(games[0].options.blind, true);
  assert.deepEqual(players.map((each) => each.seatIn(games[0])).sort(), ['guest', 'host', 'seat3']);
});

test('an organiser corrects a match, and gets the results for either spreadsheet', async () => {
  const [organiser, ...players] = await Promise.all([player(), player(), player()]);
  await organiser.register(`Owner ${crypto.randomUUID().slice(0, 8)}`, 'a long password');
  const { id } = await organiser.tournaments.create({ name: 'Cup', format: 'swiss', breakSeconds: 600 });
  for (const each of players) await each.tournaments.join(id);
  await organiser.tournaments.start(id);
  await organiser.tournaments.pause(id);
  await players[0].tournaments.leave(id);

  const { matches } = await organiser.tournaments.correct(id, { round: 1, board: 0, winner: null });
  assert.equal(matches[0].how, 'ruled');
  assert.match(await organiser.tournaments.export(id), /,0\.5,/);
  assert.match(await organiser.tournaments.export(id, null, 'semicolon'), /;0,5;/);
});

test('a tournament comes whole only while a listener wants it so', async () => {
  const [organiser, entrant] = await Promise.all([player(), player()]);
  await organiser.register(`Owner ${crypto.randomUUID().slice(0, 8)}`, 'a long password');
  const { id } = await organiser.tournaments.create({ name: 'Cup' });
  const [mine, whole] = [[], []];
  entrant.tournaments.subscribe(id, (each) => mine.push(each), { view: 'mine' });
  await until(() => mine.at(-1)?.opponents);

  const stop = entrant.tournaments.subscribe(id, (each) => whole.push(each));
  await entrant.tournaments.join(id);
  await until(() => whole.at(-1)?.entrantCount === 1);
  assert.ok(whole.every((each) => !each.opponents));
  stop();
  await until(() => mine.at(-1).opponents && mine.at(-1).entrantCount === 1);
});

test('saved data is written only over what was read', async () => {
  const { data } = await player();
  assert.equal(await data.get('progress'), null);
  const first = await data.put('progress', 0, { etag: null });
  await data.put('progress', { level: 2 }, { etag: first.etag });
  await assert.rejects(data.put('progress', 1, { etag: first.etag }), { code: 'precondition_failed' });
  assert.deepEqual((await data.get('progress')).value, { level: 2 });
  await data.delete('progress');
  assert.deepEqual((await data.keys()).items, []);
});

test('a call that sets a password succeeds again when its reply was lost', async () => {
  let losing = false;
  const lossy = async (...request) => {
    const response = await fetch(...request);
    if (losing) throw new TypeError('lost');
    return response;
  };
  async function twice(call) {
    losing = true;
    await assert.rejects(call(), library.Unavailable);
    losing = false;
    return call();
  }
  const [name, other] = [1, 2].map(() => `Echo ${crypto.randomUUID().slice(0, 8)}`);
  const hakem = await player({ fetch: lossy });
  const { id } = hakem.player;

  await twice(() => hakem.register(name, 'first password'));
  assert.deepEqual([hakem.player.id, hakem.player.anonymous], [id, false]);
  await twice(() => hakem.changePassword('first password', 'second password'));
  const visitor = client({ fetch: lossy });
  assert.equal((await twice(() => visitor.register(other, 'first password'))).player.name, other);

  const admin = client();
  await admin.login('admin', process.env.HAKEM_ADMIN_PASSWORD);
  const { token } = await admin.admin.passwordLink(id);
  await hakem.checkPasswordLink(token);
  assert.equal((await twice(() => hakem.resetPassword(token, 'third password'))).player.id, id);

  await assert.rejects(hakem.resetPassword(token, 'fourth password'), library.NotFound);
  await assert.rejects(hakem.changePassword('a wrong guess', 'fourth password'), { code: 'invalid_credentials' });
  await assert.rejects(client().register(name, 'a wrong guess'), { code: 'name_taken' });
  const guest = await player();
  await assert.rejects(guest.register(name, 'third password'), { code: 'name_taken' });
  assert.ok(guest.player.anonymous);
});

test('chat brings each message once, across a lost connection and past the end of the game', async () => {
  const network = faultyNetwork();
  const [ada, ece] = [await player(), await player({ WebSocket: network.WebSocket })];
  const { id } = await ada.createGame({ options: { level } });
  await ece.join(id);
  await ada.chat.send(id, { text: 'before' });
  const heard = [];
  let status;
  ece.subscribe(id, ({ game }) => (status = game.status), { onChat: ({ text, emote }) => heard.push(text ?? emote) });
  await until(() => heard.length === 1);

  network.sockets[0].dead = true;
  await ada.chat.send(id, { text: 'missed' });
  network.sockets[0].close();
  await ada.resign(id);
  await until(() => status === 'finished');
  await ada.chat.send(id, { emote: 'good_game' });

  await until(() => heard.includes('good_game'));
  assert.deepEqual(heard, ['before', 'missed', 'good_game']);
  assert.equal((await ece.chat.list(id)).items[0].emote, 'good_game');
});
