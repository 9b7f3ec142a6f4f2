import { fromBoardgameIo } from 'hakem/boardgame.io';
import { pebbles } from '../games/pebbles.js';

export default fromBoardgameIo(pebbles(), { name: 'Pebbles', playerCounts: [2], turnSeconds: 600 });
