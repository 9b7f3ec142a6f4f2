import { listed, ordinal, t } from '../../core/language.js';
import { boardOf } from '../boards/boards.js';
import { isGroup, isSolo, nameAt, seatsFrom } from '../boards/seats.js';

/** @typedef {import('hakem').Game} Game */
/** @typedef {import('hakem').Seat} Seat */

/** A line has no room for more. */
const NAMES_SHOWN = 3;

/** @param {import('hakem').Status} status */
export const statusName = (status) =>
  ({
    waiting: t('Waiting'),
    active: t('Live'),
    finishing: t('Finishing'),
    finished: t('Finished'),
  })[status];

/** @param {Game} game */
export function playersOf(game) {
  const seats = seatsFrom(game, null);
  const names = (/** @type {Seat[]} */ some) => some.map((seat) => nameAt(game, seat));
  if (!isGroup(game)) return names(seats).join(' – ');
  if (game.teams && seats.length <= 4) {
    const teams = [...new Set(seats.map((seat) => game.teams?.[seat]))];
    return teams.map((team) => names(seats.filter((seat) => game.teams?.[seat] === team)).join(' & ')).join(' – ');
  }
  const more = seats.length - NAMES_SHOWN;
  return names(seats.slice(0, NAMES_SHOWN)).join(', ') + (more > 0 ? ` +${more}` : '');
}

/** @param {Game} game @param {Seat | null} seat */
export const rankOf = ({ standings }, seat) => standings?.find((place) => place.seat === seat)?.rank;

/** `winner` names only the first of those who won. @param {Game} game @param {Seat | null} seat */
export const hasWon = (game, seat) =>
  seat !== null && game.result?.outcome === 'win' && (game.result.winner === seat || rankOf(game, seat) === 1);

/** Where a seat came among over two players. @param {Game} game @param {Seat | null} seat */
export function placing(game, seat) {
  const rank = rankOf(game, seat);
  if (!rank || !game.standings || !isGroup(game) || game.teams) return undefined;
  const all = game.standings.length;
  return game.standings.filter((place) => place.rank === rank).length > 1
    ? t('You tied for {place} of {all}', { place: ordinal(rank), all })
    : t('You came {place} of {all}', { place: ordinal(rank), all });
}

/** Who won, as the viewer would put it. @param {Game} game @param {Seat | null} seat */
export function verdict(game, seat) {
  const { result } = game;
  if (!result) return statusName(game.status);
  if (result.outcome === 'void') return t('No result');
  if (result.outcome === 'draw' && isGroup(game) && !game.teams) return t('Tied for first');
  if (result.outcome === 'draw') return t('Draw');
  if (!result.winner) return t('Not solved');
  if (isSolo(game) && result.reason === 'solved') return t('Solved!');
  const winners = seatsFrom(game, null).filter((each) => hasWon(game, each));
  if (seat && hasWon(game, seat)) {
    if (winners.length === 1) return t('You won!');
    return game.teams && winners.every((each) => game.teams?.[each] === game.teams?.[seat])
      ? t('Your team won!')
      : t('You share the win!');
  }
  if (winners.length > NAMES_SHOWN) return t('{n} players won', { n: winners.length });
  const winner = listed(winners.map((each) => nameAt(game, each)));
  return t('{winner} won', { winner });
}

/** Why the game ended. A reason that nobody has words for shows as its code. @param {Game} game */
export function ending(game) {
  const { result } = game;
  if (!result) return '';
  const common = new Map([
    ['resigned', t('By resignation')],
    ['timeout', t('Time ran out')],
    ['draw_agreed', t('By agreement')],
    ['forfeited', t('By forfeit')],
    ['declined', t('The offer was declined')],
    ['cancelled', t('The room was cancelled')],
    ['expired', isGroup(game) ? t('The room was not started in time') : t('Nobody joined in time')],
    ['aborted', t('Called off before it got going')],
    ['error', t('The game failed on the server')],
    ['admin_closed', t('Closed by an administrator')],
    ['organiser_closed', t('Closed by the organiser')],
    ['abandoned', result.outcome === 'void' ? t('Nobody was there to play') : t('The opponent was absent')],
    ['scored', t('On points')],
  ]);
  return boardOf(game).ending?.(result.reason) ?? common.get(result.reason) ?? result.reason.replaceAll('_', ' ');
}

/** What the board alone doesn't tell about a result. @param {Game} game @param {import('hakem').GameEvent[]} events */
export const explanation = (game, events) =>
  game.result && game.state ? boardOf(game).explain?.(game, events) : undefined;

/** Not the room's own events, whose seats may have closed up since. @param {import('hakem').GameEvent} event */
export const isPlay = ({ kind }) => !['created', 'joined', 'left'].includes(kind);

/** @param {import('hakem').GameEvent} event @param {Game} game */
export function narrate(event, game) {
  const who = event.seat ? nameAt(game, event.seat) : '';
  if (event.kind === 'move') return `${who}: ${boardOf(game).describe(event)}`;
  /** @type {Record<string, string>} */
  const draws = {
    offer: t('{who} offers a draw', { who }),
    accept: t('{who} accepts the draw', { who }),
    reject: t('{who} declines the draw', { who }),
    cancel: t('{who} withdraws the draw offer', { who }),
  };
  /** @type {Record<string, string>} */
  const kinds = {
    started: t('The game starts'),
    draw: draws[event.action ?? ''],
    resigned: t('{who} resigns', { who }),
    timeout: t('Time runs out'),
    closed: t('The game is closed'),
    time_credited: t('Time that the server lost is given back'),
    stalled: t('The game’s rules fail, and it waits for a fix'),
    upgraded: t('The game’s rules are updated'),
    finished: t('The game is over'),
  };
  return kinds[event.kind] ?? event.kind;
}
