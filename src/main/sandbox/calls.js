import { WrongAnswer, areSeats, asPlaces, isObject, isReason, json, moveJson, movesJson, wrong } from './answers.js';
import { chance, reseed } from './chance.js';
import { fresh } from './copies.js';
import { setTime } from './globals.js';

const { parse, stringify } = JSON;

const SEATS = Array.from({ length: 16 }, (_, i) => ['host', 'guest'][i] ?? `seat${i + 1}`);

const REQUIRED = ['setUp', 'play', 'ending'];
const OPTIONAL = 'legalMoves toAct view viewMove standIn dropOut choose canChoose guess teams hasFinished options'.split(' ');

/**
 * A call from the server's `Script`. The board comes beside it, as text.
 * @typedef {object} Call
 * @property {string} name
 * @property {number} players
 * @property {number} at what `Date` says
 * @property {number[]} [key] the seed of its chance
 * @property {string} [seat]
 * @property {string} [mover]
 * @property {object} [move]
 * @property {object} [options]
 * @property {object[]} [legalMoves]
 * @property {string} [level]
 * @property {boolean} [decided]
 * @property {boolean} [imagined] whether it is a bot's trial, which nobody is shown
 */

/** What `refuse` throws. It is no Error, since it needs no stack. */
export class Refusal {
  constructor(/** @type {string} */ reason, /** @type {{ english: string, turkish: string } | null} */ message) {
    this.reason = reason;
    this.message = message;
  }
}

/** @type {(reason?: unknown, message?: unknown) => never} */
function refuse(reason = 'illegal', message = undefined) {
  if (!isReason(reason)) throw new TypeError('refuse needs a reason of 1 to 100 characters');
  const { en = message, tr = en } = /** @type {any} */ (isObject(message) ? message : {});
  const short = (/** @type {unknown} */ text) => String(text).slice(0, 300);
  throw new Refusal(reason, en === undefined ? null : { english: short(en), turkish: short(tr) });
}

/**
 * The answer to each call, as JSON.
 * @param {any} rules a package's default export
 * @returns {Record<string, (call: Call, board: string) => string>}
 */
export function callsOf(rules) {
  /** Each function gets a board and a stream of chance of its own, so none depends on which ran before it. */
  function given(/** @type {Call} */ call, /** @type {string} */ board, /** @type {number[]=} */ key = undefined) {
    reseed(key);
    setTime(call.at);
    return { board: board ? fresh(board) : undefined, seats: SEATS.slice(0, call.players) };
  }

  /** @type {(call: Call, board: string, seat: string | undefined) => string} */
  const legalMoves = (call, board, seat) => movesJson(rules.legalMoves({ ...given(call, board), seat }));

  /** @type {(call: Call, board: string, seat: string | null, decided: boolean) => string} */
  const view = (call, board, seat, decided) => json('view', rules.view({ ...given(call, board), seat, decided }));

  /** @type {(move: string, mover: string | undefined, seat: string | null, decided: boolean) => string} */
  function viewMove(move, mover, seat, decided) {
    reseed(null);
    setTime(0);
    return json('viewMove', rules.viewMove({ move: parse(move), mover, seat, decided }) ?? null);
  }

  /** @type {(call: Call, board: string) => { ending: object | null, toAct: string[] | null, finished: string[] }} */
  function standing(call, board) {
    const seats = SEATS.slice(0, call.players);
    const ending = asPlaces(rules.ending(given(call, board)), seats);
    const toAct = !rules.toAct ? null : ending ? [] : rules.toAct(given(call, board));
    if (rules.toAct && !areSeats(toAct, seats)) wrong('toAct', `a list of the seats ${seats.join(', ')}`, toAct);
    const finished = rules.hasFinished ? seats.filter((seat) => rules.hasFinished({ ...given(call, board), seat })) : [];
    return { ending, toAct, finished };
  }

  /**
   * A new board, with what the server is about to ask of it, so that a move is one call. Whatever is left out, because it
   * is large or throws, is asked for by itself.
   * @type {(call: Call, name: string, made: unknown, move?: string) => string}
   */
  function arrive(call, name, made, move) {
    const board = json(name, made);
    const seats = SEATS.slice(0, call.players);
    const stands = standing(call, board);
    const decided = stands.ending !== null;
    let room = Math.min(8 * board.length + 16_000, 2_000_000);

    /** @type {<S extends string | null>(whom: S[], answer: (seat: S) => string) => string} */
    function ahead(whom, answer) {
      const found = [];
      for (const seat of whom) {
        try {
          const text = room > 0 ? answer(seat) : '';
          room -= text.length;
          if (room > 0) found.push(`"${seat ?? 'spectator'}":${text}`);
        } catch {
          room = 0;
        }
      }
      return `{${found.join()}}`;
    }

    const next = seats[(seats.indexOf(call.seat ?? '') + 1) % seats.length];
    const awaited = decided || !rules.legalMoves ? [] : (stands.toAct ?? [next]);
    const viewers = call.imagined ? [] : [...seats, null];
    const moves = ahead(awaited, (seat) => legalMoves(call, board, seat));
    const views = ahead(rules.view ? viewers : [], (seat) => view(call, board, seat, decided));
    const moveViews = ahead(rules.viewMove && move ? viewers : [], (seat) =>
      viewMove(move ?? '', call.seat, seat, decided),
    );
    return `{"board":${board},"facts":{"standing":${stringify(stands)},"moves":${moves},"views":${views}},"moveViews":${moveViews}}`;
  }

  /** @type {(call: Call, board: string, name: 'play' | 'dropOut') => string} */
  function change(call, board, name) {
    const move = stringify(call.move);
    const input = { ...given(call, board, call.key), seat: call.seat, move: call.move, chance, refuse };
    const made = rules[name](input);
    return arrive(call, name, made === undefined ? input.board : made, move);
  }

  /** @type {(call: Call, board: string) => object} */
  const forSeat = (call, board) => ({
    ...given(call, board, call.key),
    seat: call.seat,
    legalMoves: call.legalMoves,
    level: call.level,
    chance,
  });

  return {
    outline() {
      if (!isObject(rules)) throw new WrongAnswer('rules.js must export an object by default: export default { … }');
      const named = [...REQUIRED, ...OPTIONAL.filter((name) => rules[name] !== undefined && rules[name] !== null)];
      const missing = named.find((name) => typeof rules[name] !== 'function');
      if (missing) throw new WrongAnswer(`${missing} must be a function of the default export`);
      return json('the default export', {
        id: rules.id,
        name: rules.name,
        playerCounts: rules.playerCounts,
        functions: named,
      });
    },
    options(call) {
      const { options } = call;
      const filled = rules.options({ ...given(call, '', call.key), requested: options, options, refuse }) ?? options;
      return isObject(filled) ? json('options', filled) : wrong('options', 'an object', filled);
    },
    teams(call) {
      const teams = rules.teams({ ...given(call, ''), options: call.options }) ?? [];
      return Array.isArray(teams) && teams.every(Number.isInteger)
        ? stringify(teams)
        : wrong('teams', 'a number for each seat', teams);
    },
    setUp: (call) => arrive(call, 'setUp', rules.setUp({ ...given(call, '', call.key), options: call.options, chance })),
    play: (call, board) => change(call, board, 'play'),
    dropOut: (call, board) => change(call, board, 'dropOut'),
    standing: (call, board) => stringify(standing(call, board)),
    legalMoves: (call, board) => legalMoves(call, board, call.seat),
    view: (call, board) => view(call, board, call.seat ?? null, call.decided === true),
    viewMove: (call) => viewMove(stringify(call.move), call.mover, call.seat ?? null, call.decided === true),
    standIn(call, board) {
      const move = rules.standIn(forSeat(call, board));
      return move ? moveJson('standIn', move) : 'null';
    },
    choose: (call, board) => moveJson('choose', rules.choose(forSeat(call, board))),
    canChoose: (call, board) => stringify(Boolean(rules.canChoose({ ...given(call, board), seat: call.seat }))),
    guess: (call, board) => json('guess', rules.guess(forSeat(call, board)) ?? null),
  };
}
