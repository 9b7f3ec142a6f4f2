// The games are written once, as for 0.50. This gives their functions the signature of the engine that is installed.
import { version } from 'boardgame.io/package.json';

const [, minor, patch] = version.split('.').map(Number);

export const since = (first, firstPatch = 0) => minor > first || (minor === first && patch >= firstPatch);

export const fn = (work) => (since(50) ? work : (G, ctx, ...args) => work({ ...ctx, G, ctx }, ...args));
export const setup = (work) => (since(50) ? work : (ctx, setupData) => work({ ...ctx, ctx }, setupData));
export const view = (work) => (since(50) ? work : (G, ctx, playerID) => work({ G, ctx, playerID }));
export const moves = (count) => (since(48) ? { minMoves: count, maxMoves: count } : { moveLimit: count });
