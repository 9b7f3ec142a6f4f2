// Makes a game that was written for boardgame.io into the rules of a package. The manual is docs/authors/boardgame-io.md.
import { afterCover, afterOwnMove, coverFor, nobodyAbsent, passOver } from './absences.js';
import { Bot } from './bots.js';
import { endingOf } from './endings.js';
import { awaited, Engine, secret } from './engine.js';
import { checkMoves, clientRights, describe, needsSetupData } from './extras.js';
import { emptyLog, logged } from './log.js';
import { mended, pack, unpack } from './stored.js';
import { actionOf, playerIDOf, seatOf } from './wire.js';
/** @import { Absences } from './absences.js' */
/** @import { Log } from './log.js' */
/** @import { Stored } from './stored.js' */
/** @import { Chance, Extras, Position, State } from './types.js' */

/**
 * @typedef {Stored & {log: Log, absences: Absences}} Board
 * @typedef {{board: Board, seat: string, chance: Chance}} Turn
 */

const REFUSALS = {
  malformed: {
    en: 'a move is {move, args}, {event, args}, {plugin, args}, {undo: true} or {redo: true}',
    tr: 'hamle {move, args}, {event, args}, {plugin, args}, {undo: true} ya da {redo: true} olmalı',
  },
  no_such_move: { en: 'there is no such move here', tr: 'burada böyle bir hamle yok' },
  invalid_move: { en: 'that move is not legal here', tr: 'bu hamle burada geçerli değil' },
  cannot_undo: { en: 'there is nothing that you may undo or redo', tr: 'geri alınacak ya da yinelenecek hamleniz yok' },
  forbidden_event: {
    en: 'a client may send that event only if the game names it in clientEvents',
    tr: 'istemci bu olayı ancak oyun onu clientEvents içinde sayıyorsa gönderebilir',
  },
  move_failed: { en: 'the game’s code failed on that move', tr: 'oyunun kodu bu hamlede hata verdi' },
};

/** @type {Chance} */
const IN_ORDER = { below: () => 0, shuffled: (list) => [...list] };

/** @param {string} seat */
const idOf = (seat) => String(playerIDOf(seat));

/**
 * @template [G=any]
 * @param {{setup?: (...args: any[]) => G, [name: string]: any}} game the object that boardgame.io's `Client` takes
 * @param {Extras<G>} [extras] what it lacks
 * @returns {{id: string, name: string, playerCounts: number[]} & Record<string, any>} an entry's default export
 */
export function fromBoardgameIo(game, extras = {}) {
  const type = describe(game, extras);
  const engine = new Engine(game);
  checkMoves(engine);
  const allowed = clientRights(engine, extras);
  const ending = (/** @type {Position} */ position) => endingOf(position, extras.ending);
  const bot = (/** @type {Board} */ board, /** @type {string} */ seat, /** @type {Chance} */ chance) =>
    new Bot({ engine, allowed, endingOf: ending }, board, idOf(seat), chance);

  /** @param {Turn & {move: Record<string, any>, refuse: (reason: string, message: object) => never}} turn */
  function play({ board, seat, move: given, chance, refuse: refuseWith }) {
    const refuse = (/** @type {keyof REFUSALS} */ reason) => refuseWith(reason, REFUSALS[reason]);
    const id = idOf(seat);
    const { key, ...cover } = given;
    const covered = key === board.absences.key;
    const move = covered ? cover : given;
    const absences = covered ? afterCover(board, id, move, chance) : afterOwnMove(board.absences, id);
    if (covered && move.waited) return { ...board, absences };

    const before = unpack(board);
    /** @type {State | keyof REFUSALS} */
    let after = 'malformed';
    const action = actionOf(move, id);
    try {
      if (covered && move.passed) after = passOver(engine, allowed, before, id, absences.out.includes(id)) ?? after;
      else if (action?.payload.args === null && !move.undo && !move.redo) after = 'malformed';
      else if (action) after = covered || allowed(action) ? engine.apply(before, action) : 'forbidden_event';
    } catch (error) {
      // Few games check their arguments. The error may hold secrets, so only the log gets it.
      console.error(error);
      after = 'move_failed';
    }
    if (typeof after === 'string') return refuse(after);
    const event = covered ? null : engine.redacted.has(move.move) ? 'hidden' : 'shown';
    return { ...pack(after), log: logged(board.log, before, after, event), absences };
  }

  return {
    ...type,
    play,

    /** @param {{requested: Record<string, any>, seats: string[], refuse: (field: string, message: unknown) => never}} wish */
    options({ requested, seats, refuse }) {
      const { setupData = extras.setupData, turnSeconds = extras.turnSeconds, ...others } = requested;
      for (const name of Object.keys(others)) {
        refuse(name, { en: 'is no option: put it in setupData', tr: 'bir seçenek değil: setupData içine koyun' });
      }
      const fault = engine.game.validateSetupData?.(setupData, seats.length);
      if (fault !== undefined)
        refuse('setupData', setupData === undefined ? needsSetupData(fault).message : String(fault));
      try {
        // Now, while it is still the creator's own mistake.
        if (requested.setupData !== undefined) engine.setUp(seats.length, structuredClone(setupData), 'trial');
      } catch (error) {
        console.error(error);
        refuse('setupData', { en: 'the game can’t be set up with it', tr: 'oyun bununla kurulamıyor' });
      }
      return { setupData, turnSeconds };
    },

    /** @param {{seats: string[], options: {setupData?: unknown}, chance: Chance}} table @returns {Board} */
    setUp({ seats, options: { setupData }, chance }) {
      let state;
      try {
        state = engine.setUp(seats.length, setupData, secret(chance));
      } catch (error) {
        throw setupData === undefined ? needsSetupData(error) : error;
      }
      return { ...pack(state), log: emptyLog(), absences: nobodyAbsent(chance) };
    },

    toAct: (/** @type {Turn} */ { board }) => awaited(board.ctx).map(seatOf),

    ending: (/** @type {Turn} */ { board }) => (board.ctx.gameover === undefined ? null : ending(mended(board))),

    /** The end changes nothing: what a game shows then is up to its `playerView`. @param {{board: Board, seat: string | null}} look */
    view({ board, seat }) {
      const { G, ctx, plugins } = engine.view(mended(board), playerIDOf(seat));
      return { G, ctx, plugins, _stateID: board._stateID, log: board.log };
    },

    /** @param {{move: Record<string, any>, mover: string, seat: string | null}} look */
    viewMove({ move, mover, seat }) {
      const shown = { ...move, key: undefined };
      // The engine logs no plugin's action, so its arguments are the sender's alone.
      const hidden = seat !== mover && (engine.redacted.has(move.move) || 'plugin' in move);
      return hidden ? { ...shown, args: null } : shown;
    },

    /** @param {Turn} turn */
    standIn({ board, seat, chance }) {
      const cover = coverFor(engine, allowed, board, idOf(seat), chance);
      return cover && { ...cover, key: board.absences.key };
    },

    /** @param {Turn} turn */
    dropOut({ board, seat }) {
      board.absences.out.push(idOf(seat));
      return board;
    },

    ...(game.ai?.enumerate && {
      choose: (/** @type {Turn & {level: string}} */ { board, seat, level, chance }) =>
        bot(board, seat, chance).choose(level),

      /** @param {Turn} turn */
      canChoose({ board, seat }) {
        try {
          return bot(board, seat, IN_ORDER).choose('easy') !== null;
        } catch {
          // It will be the bot's failure, and not that of the move that has led here.
          return true;
        }
      },
    }),
  };
}
