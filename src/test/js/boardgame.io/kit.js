// What the tests need of one version of boardgame.io. It is bundled, since Node can't import the engine's folders.
export { Client } from 'boardgame.io/client';
export { INVALID_MOVE } from 'boardgame.io/core';
export { Local } from 'boardgame.io/multiplayer';
export { fromBoardgameIo } from 'hakem/boardgame.io';
export { HakemTransport, playerIDOf } from 'hakem/boardgame.io/client';
export * from './games/engine.js';
export * from './games/market.js';
export * from './games/pebbles.js';
export * from './games/relay.js';
