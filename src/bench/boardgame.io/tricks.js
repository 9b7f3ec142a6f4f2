// Four hidden hands of 13 cards. The highest card of the suit that was led takes the trick, and deals follow for ever.
// Turns go round the table and any card may be played, so that the load generator needn't read a hand.

const RANKS = '23456789TJQKA';
const DECK = [...'CDHS'].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
/** The engine's own constant. Node and a bundler would need different paths to import it. */
const INVALID_MOVE = 'INVALID_MOVE';

function deal(random) {
  const deck = random.Shuffle(DECK);
  return [0, 1, 2, 3].map((player) => deck.slice(13 * player, 13 * player + 13));
}

export const tricks = {
  name: 'tricks',
  minPlayers: 4,
  maxPlayers: 4,
  setup: ({ random }) => ({ hands: deal(random), trick: [], won: [0, 0, 0, 0] }),
  playerView: ({ G: { hands, trick, won }, playerID }) => ({
    hand: hands[playerID] ?? [],
    held: hands.map((hand) => hand.length),
    trick,
    won,
  }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play({ G, playerID, random }, index) {
      if (!G.hands[playerID][index]) return INVALID_MOVE;
      G.trick.push(...G.hands[playerID].splice(index, 1));
      if (G.trick.length < 4) return;
      const worths = G.trick.map(([rank, suit]) => (suit === G.trick[0][1] ? RANKS.indexOf(rank) : -1));
      G.won[worths.indexOf(Math.max(...worths))]++;
      G.trick = [];
      if (!G.hands[playerID].length) G.hands = deal(random);
    },
  },
};
