// Run by LastReleaseTest: a program on the last release's own copy of the library.
import { Hakem } from '../resources/released/3/hakem.mjs';

const [ada, ece] = [new Hakem(process.env.HAKEM_URL), new Hakem(process.env.HAKEM_URL)];
await ada.guest('Ada');
await ece.guest('Ece');

const lobby = ada.player.id;
const [{ id }] = await Promise.all([ada, ece].map((player) => player.quickMatch('number-sort', { lobby })));
for await (const { game } of ada.follow(id)) {
  if (game.version === 2) await ada.move(id, { restart: true });
  if (game.version === 3) await ece.resign(id);
  if (game.status === 'finished') console.log(game.result.outcome, game.result.reason);
}
ada.close();
ece.close();
