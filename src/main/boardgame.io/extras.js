// Works out a game type's settings from the game object and the second argument, and refuses what can't work.
import { takesContext } from './engine.js';
/** @import { Engine } from './engine.js' */
/** @import { Action, Extras } from './types.js' */

const NAMES = ['id', 'name', 'playerCounts', 'setupData', 'turnSeconds', 'clientEvents', 'ending'];
const MAX_PLAYERS = 16;
/** With no arguments, these give up only what is the sender's to give. */
const HARMLESS_EVENTS = ['endTurn', 'pass', 'endStage'];

/** @param {string} cause @param {string} example */
const lacking = (cause, example) => new TypeError(`${cause}: fromBoardgameIo(game, { ${example} }).`);

/** @param {any} game @param {Extras} extras */
export function describe(game, extras) {
  if (game === null || typeof game !== 'object') {
    throw new TypeError(
      `fromBoardgameIo takes the game object that Client and Server take, and was given ${typeof game}.`,
    );
  }
  const unknown = Object.keys(extras).find((name) => !NAMES.includes(name));
  if (unknown) throw new TypeError(`fromBoardgameIo has no setting "${unknown}". It has ${NAMES.join(', ')}.`);

  const named = game.name;
  const id =
    extras.id ??
    named
      ?.toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-');
  if (!id) throw lacking('The game has no name, so give it an id', "id: 'my-game'");

  const { minPlayers, maxPlayers } = game;
  if (!extras.playerCounts && !(minPlayers >= 1 && maxPlayers >= minPlayers)) {
    throw lacking('The game lacks minPlayers or maxPlayers, so give it playerCounts', 'playerCounts: [2, 3, 4]');
  }
  const counts = Array.from({ length: MAX_PLAYERS }, (_, index) => index + 1);
  const playerCounts = extras.playerCounts ?? counts.filter((count) => count >= minPlayers && count <= maxPlayers);
  return { id, name: extras.name ?? named ?? id, playerCounts };
}

/** These would fail later, far from the cause. @param {Engine} engine */
export function checkMoves({ moves }) {
  const waits = moves.find(([, move]) => (move?.move ?? move)?.[Symbol.toStringTag] === 'AsyncFunction');
  if (waits) throw new TypeError(`The move "${waits[0]}" is async, and rules have nothing to wait for. Make it plain.`);

  const other = takesContext ? /^[\w\s]*\(\s*G\d*\s*,\s*_?ctx/ : /^[\w\s]*\(\s*\{[^}]*\bG\b/;
  const written = moves.filter(([, move]) => other.test(String(move?.move ?? move)));
  if (written.length * 2 <= moves.length) return;
  throw new TypeError(
    takesContext
      ? `The move "${written[0][0]}" takes (G, ctx), but boardgame.io 0.50 gives it ({ G, ctx }). ` +
          'Install the version that the game was written for, such as boardgame.io@0.49.'
      : `The move "${written[0][0]}" takes ({ G, ctx }), which needs boardgame.io 0.50. Install that version.`,
  );
}

/** Says whether a client may send an action. @param {Engine} engine @param {Extras} extras */
export function clientRights({ game: { flow } }, { clientEvents = [] }) {
  const unknown = clientEvents.find((name) => !flow.eventNames.includes(name));
  if (unknown) throw new TypeError(`clientEvents names "${unknown}". The events are ${flow.eventNames.join(', ')}.`);
  const bare = HARMLESS_EVENTS.filter((name) => flow.enabledEventNames.includes(name));
  return (/** @type {Action} */ { type, payload: { type: name, args } }) =>
    type !== 'GAME_EVENT' || clientEvents.includes(String(name)) || (bare.includes(String(name)) && !args.length);
}

/** @param {unknown} error why the game could not be set up with no setupData */
export function needsSetupData(error) {
  const { message } = lacking('If the game needs setupData, give it a default', 'setupData: { … }');
  if (!(error instanceof Error)) return new TypeError(`${error}. ${message}`);
  error.message += `. ${message}`;
  return error;
}
