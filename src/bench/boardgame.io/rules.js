import { fromBoardgameIo } from 'hakem/boardgame.io';
import { tricks } from './tricks.js';

export default fromBoardgameIo(tricks, { turnSeconds: 3600 });
