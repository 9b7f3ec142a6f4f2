// The author installs the engine, in a version of their own. engine.js says what is taken from it.
declare module 'boardgame.io/internal';
