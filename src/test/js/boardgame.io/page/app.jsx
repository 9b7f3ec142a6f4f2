// A React client as boardgame.io's authors write them. It stands alone, or is a package's board.
import { Client } from 'boardgame.io/react';
import { Hakem } from 'hakem';
import { boardProps, HakemTransport, playerIDOf } from 'hakem/boardgame.io/client';
import { createRoot } from 'react-dom/client';
import { pebbles } from '../games/pebbles.js';

function Board({ G, ctx, moves, log, isActive, isConnected, matchData, playerID }) {
  const taken = log.filter(({ action }) => action.type === 'MAKE_MOVE').map(({ action }) => action.payload.args[0]);
  return (
    <>
      <h1>{G.left} left</h1>
      <p id="who">{matchData[playerID]?.name ?? 'Watching'}</p>
      <p id="line">{isConnected ? 'Connected' : 'Cut off'}</p>
      <p id="log">Taken: {taken.join(' ')}</p>
      {ctx.gameover && <p id="end">{matchData[ctx.gameover.winner].name} wins</p>}
      {[1, 2].map((count) => (
        <button key={count} disabled={!isActive} onClick={() => moves.take(count)}>
          Take {count}
        </button>
      ))}
      <button onClick={() => moves.grab()}>Grab</button>
    </>
  );
}

// The server has no such move.
const game = pebbles();
game.moves.grab = ({ G }) => void (G.left = 0);

localStorage.setItem('visited', 'yes');

let props = await boardProps();
let hakem;
if (!props) {
  const server = new URLSearchParams(location.search).get('server');
  hakem = new Hakem(server, { session: JSON.parse(localStorage.getItem('hakem.session')) });
  const matchID = location.hash.slice(1);
  props = { matchID, playerID: playerIDOf(hakem.seatIn(await hakem.game(matchID))) };
}
const App = Client({ game, board: Board, multiplayer: HakemTransport({ hakem }), debug: false });
createRoot(document.getElementById('root')).render(<App {...props} />);
