// The shapes that the adapter and the transport share.

/**
 * @typedef {{move?: string, event?: string, plugin?: string, args?: any[] | null, undo?: true, redo?: true}} Move
 *   A move on the wire. It has one of `move`, `event`, `plugin`, `undo` and `redo`.
 * @typedef {{type: string, payload: {type: string | null, args?: any, playerID?: string | null}}} Action
 * @typedef {{action: Action, _stateID: number, turn: number, phase: string | null, redact?: boolean}} LogEntry
 * @typedef {{numPlayers: number, turn: number, currentPlayer: string, gameover?: any,
 *   activePlayers: Record<string, string | null> | null, [name: string]: any}} Ctx
 * @typedef {{G: any, ctx: Ctx, plugins: Record<string, {data?: any, api?: any}>}} Position
 * @typedef {Position & {_stateID: number, _undo: any[], _redo: any[], deltalog?: LogEntry[],
 *   transients?: {error?: {type: string}}}} State boardgame.io's whole state.
 * @typedef {{below(n: number): number, shuffled<T>(list: readonly T[]): T[]}} Chance
 */

/**
 * A player is named by boardgame.io's id or by Hakem's seat.
 * @typedef {string | number} Player
 * @typedef {({winner: Player} | {winners: Player[]} | {draw: true} | {places: Player[][]} |
 *   {scores: Record<Player, number> | number[]}) & {reason?: string}} Outcome
 */

/**
 * What a game object lacks.
 * @template [G=any]
 * @typedef {object} Extras
 * @property {string} [id] of the game type; by default, made from the game's `name`
 * @property {string} [name] as players see it
 * @property {number[]} [playerCounts] by default, from `minPlayers` to `maxPlayers`
 * @property {unknown} [setupData] for a game that is created without any
 * @property {number} [turnSeconds] for a game that is created without any
 * @property {string[]} [clientEvents] the events that a client may send, with any arguments
 * @property {(gameover: any, state: {G: G, ctx: any}) => Outcome | null | undefined} [ending] who has won, where
 *   `gameover` has none of the usual shapes
 */

export {};
