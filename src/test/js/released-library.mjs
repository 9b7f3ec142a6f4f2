// Run by dev.hakem.web.ReleasedLibraryTest while races go on: a program as it was written against release 1's library.
import assert from 'node:assert/strict';

const { HAKEM_URL: url, LOBBY: lobby, LIBRARY: library } = process.env;
const { Hakem } = await import(`../resources/${library}`);
const [ada, ece] = [new Hakem(url), new Hakem(url)];
await ada.guest('Ada');
await ece.guest('Ece');

/** Release 1 promised these seats and no other. */
function read(game) {
  assert.deepEqual(Object.keys(game.seats), ['host', 'guest']);
  assert.ok([undefined, null, 'host', 'guest'].includes(game.result?.winner));
  return game;
}

const announced = [];
await new Promise((onReady) => ada.subscribeLobby((game) => announced.push(game), { lobby, onReady }));

/** Plays a quick match to its end, and returns it. */
async function play(gameType, moveOf) {
  const [{ id }] = await Promise.all([ada, ece].map((player) => player.quickMatch(gameType, { lobby })));
  let last;
  for await (const { game, events } of ada.follow(id, { since: 0 })) {
    last = read(game);
    for (const { seat } of events) assert.ok([undefined, 'host', 'guest'].includes(seat));
    if (game.status === 'active') await moveOf(game);
  }
  return last;
}

const duel = await play('number-sort', ({ id }) => ece.resign(id));
assert.equal(duel.result.winner, ada.seatIn(duel));

const plugin = await play('countdown', (game) => (game.state.turn === ada.seatIn(game) ? ada : ece).move(game.id, {}));
assert.deepEqual(plugin.result, { outcome: 'win', winner: 'guest', reason: 'zero' });
assert.deepEqual(plugin.state.left, { host: 1, guest: 0 });

const listed = await ada.all((page) => ada.games({ ...page, lobby }));
assert.deepEqual(listed.map((game) => read(game).id).sort(), [duel.id, plugin.id].sort());
assert.deepEqual([...new Set(announced.map((game) => read(game).id))], [duel.id, plugin.id]);
ada.close();
ece.close();
console.log('played', listed.length);
