// Reads who has won from a game's `gameover`.
import { playerIDOf, seatOf } from './wire.js';
/** @import { Extras, Position } from './types.js' */

const REASON = 'gameover';
const DRAW = { draw: true };

/** @param {Position} position of a game that is over @param {Extras['ending']} own the author's */
export function endingOf({ G, ctx }, own) {
  const told = own?.(ctx.gameover, { G, ctx });
  const given = told !== undefined && told !== null;
  const ending = outcomeOf(given ? told : ctx.gameover, ctx.numPlayers, given);
  if (ending) return { ...ending, reason: told?.reason ?? REASON };
  throw new TypeError(
    given
      ? `"ending" gave ${JSON.stringify(told)}. It must give {winner}, {winners}, {draw: true}, {places} or {scores}, ` +
          'with the ids or the seats of players.'
      : `The game ended with ${JSON.stringify(ctx.gameover)}, which doesn't say which players won. Give ` +
          'fromBoardgameIo an "ending", such as (gameover, { G }) => ({ winners: ["0", "2"] }).',
  );
}

/** @param {any} over @param {number} players @param {boolean} bySeat whether seats' names count: a team may be "host" */
function outcomeOf(over, players, bySeat) {
  /** @param {unknown} player */
  function seat(player) {
    const id = bySeat && /^(host|guest|seat\d+)$/.test(String(player)) ? playerIDOf(String(player)) : player;
    return typeof id !== 'object' && /^\d+$/.test(String(id)) && Number(id) < players ? seatOf(Number(id)) : null;
  }
  /** @param {unknown} some one player or a list */
  function seats(some) {
    const named = [some].flat().map(seat);
    return named.includes(null) ? null : /** @type {string[]} */ ([...new Set(named)]);
  }
  /** @param {unknown} some */
  function won(some) {
    if (some === null || some === 'draw' || some === 'tie') return DRAW;
    const winners = seats(some);
    return winners && (winners.length > 1 ? { winners } : winners.length ? { winner: winners[0] } : DRAW);
  }

  // The engine's own, for `endGame()`.
  if (over === true) return DRAW;
  if (over === null || typeof over !== 'object' || Array.isArray(over)) return won(over);
  if (over.draw === true || over.tie === true) return DRAW;
  if (Array.isArray(over.places)) {
    const places = over.places.map(seats);
    if (!places.includes(null)) return { places };
  }
  const winners = over.winner ?? over.winners;
  if (winners !== undefined && winners !== null) return won(winners) ?? (over.winners && won(over.winners));
  if ((over.loser ?? over.losers ?? null) !== null) {
    const losers = seats(over.loser ?? over.losers);
    const others = Array.from({ length: players }, (_, id) => id).filter((id) => !losers?.includes(seatOf(id)));
    return losers && won(others);
  }
  const scores = Object.entries(over.scores ?? {}).map(([player, score]) => [seat(player), score]);
  if (scores.length && scores.every(([player, score]) => player && Number.isFinite(score))) {
    return { scores: Object.fromEntries(scores) };
  }
  return over.winner === null ? DRAW : null;
}
