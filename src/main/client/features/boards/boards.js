import { ownGames } from '../../core/brand.js';
import { useLoad } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { aboutServer, typeOf } from '../../core/session.js';
import { Spinner, loaded } from '../../ui/states.js';
import { generic } from './generic.js';
import { plugin } from './plugin/board.js';

/** @typedef {import('hakem').Game} Game */
/** @typedef {import('hakem').GameEvent} GameEvent */

/**
 * What a board is given, the same whether the game is played, watched or replayed.
 * @typedef {object} ViewProps
 * @property {Game} game as the server last showed it; its `state` is set
 * @property {GameEvent[]} events those up to the game's version
 * @property {import('hakem').Seat | null} seat the viewer's; null for a spectator
 * @property {((move: object) => void) | null} play null when the viewer can't move in this game
 * @property {any[]} pending moves played but not yet confirmed, oldest first; a refusal empties it
 * @property {() => Promise<{move: any, solvable: boolean | null, movesLeft: number | null} | null>} [hint] asks for one
 * @property {boolean} live whether clocks are running
 */

/**
 * All that the client knows about one game type.
 * @typedef {object} Board
 * @property {() => string} name
 * @property {(game?: Game) => string} rules in a sentence or two
 * @property {() => string[]} [help] the whole rules, in paragraphs
 * @property {() => import('preact').VNode} Art a small picture
 * @property {(props: {type: import('hakem').GameType, players: number, tournament?: boolean}) => import('preact').VNode} Options fields of a form
 * @property {(fields: Record<string, string>) => object} options what those fields mean
 * @property {(options: any) => string[]} summary a game's options in a few words
 * @property {(props: {options: any}) => import('../../core/html.js').Children} [Level] what a solo game is played on, for lists
 * @property {(props: ViewProps) => import('preact').VNode} View
 * @property {(event: GameEvent) => string} describe a move in words
 * @property {(reason: string) => string | undefined} [ending] a result's reason in words
 * @property {(reason: string) => string | undefined} [refusal] an illegal move's reason, in place of the server's words
 * @property {(game: Game, seat: import('hakem').Seat) => string} [score] what a seat has achieved, for the standings and the big screen
 * @property {(game: Game, seat: import('hakem').Seat) => boolean} [isDone] whether a seat has finished its part
 * @property {(game: Game, events: GameEvent[]) => string | undefined} [explain] a result that might look wrong
 */

/** @type {Map<string, Board>} */
const BOARDS = new Map();

/** @param {string} gameType @param {Board} board */
export const addBoard = (gameType, board) => void BOARDS.set(gameType, board);

/** The type that a page starts with. */
export const firstType = () => ownGames[0] ?? [...BOARDS.keys()][0];

/** Holds a board's place until the server has said what it has of the game's type. @param {ViewProps} props */
function Unknown(props) {
  const { gameType, rulesVersion } = props.game;
  const show = () =>
    typeOf(gameType, rulesVersion) === undefined
      ? html`<${Spinner} />`
      : html`<${generic(gameType).View} ...${props} />`;
  return html`${loaded(useLoad(aboutServer, []), show)}`;
}

/**
 * A game is drawn by the version that it is played by, and a bare type by today's.
 * @param {string | Pick<Game, 'gameType' | 'rulesVersion'>} of
 * @returns {Board}
 */
export function boardOf(of) {
  const { gameType, rulesVersion } = typeof of === 'string' ? { gameType: of, rulesVersion: undefined } : of;
  const builtIn = BOARDS.get(gameType);
  if (builtIn) return builtIn;
  const type = typeOf(gameType, rulesVersion);
  return type ? plugin(type) : { ...generic(gameType), View: Unknown };
}
