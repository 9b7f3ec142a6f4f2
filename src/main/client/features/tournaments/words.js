import { duration, language, t } from '../../core/language.js';
import { nameOf } from '../../ui/people.js';
import { boardOf } from '../boards/boards.js';

/** @typedef {import('hakem').Tournament} Tournament */
/** @typedef {import('hakem').TournamentSummary} Summary */

/** @returns {[import('hakem').TournamentFormat, string][]} */
export const formats = () => [
  ['knockout', t('Knockout')],
  ['swiss', t('Swiss')],
  ['round_robin', t('Round robin')],
  ['arena', t('Arena')],
];

/** @param {Summary} tournament */
export const describe = ({ gameType, format, bestOf, tableSize, durationSeconds, rated }) =>
  [
    boardOf(gameType).name(),
    new Map(formats()).get(format),
    bestOf > 1 && t('Best of {n}', { n: bestOf }),
    tableSize > 2 && t('Tables of {n}', { n: tableSize }),
    durationSeconds && duration(durationSeconds),
    rated && t('Rated'),
  ]
    .filter(Boolean)
    .join(' · ');

/** @param {Summary} tournament @param {number} round */
export function roundName({ format, rounds }, round) {
  if (format === 'arena') return t('Under way');
  const last = [t('Final'), t('Semi-finals'), t('Quarter-finals')];
  return (format === 'knockout' && last[(rounds ?? 0) - round]) || t('Round {round} of {rounds}', { round, rounds });
}

/** @param {Summary} tournament */
export const stageName = (tournament) =>
  ({
    waiting: t('{n} {n|one:entrant|entrants}', { n: tournament.entrantCount }),
    active: roundName(tournament, tournament.round),
    finished: t('Finished'),
    cancelled: t('Cancelled'),
  })[tournament.status];

/** @param {Summary} tournament */
export const whyCancelled = ({ cancelReason }) =>
  cancelReason &&
  {
    called_off: t('The organiser or an admin called it off.'),
    too_few_players: t('Too few had joined when it was due to start.'),
    expired: t('Nobody started it within 30 days.'),
  }[cancelReason];

/** @param {Summary} tournament */
export const needsEntrants = ({ status, startsAt, entrantCount }) =>
  status === 'waiting' && startsAt && entrantCount < 2 && t('It is cancelled unless two have joined by then.');

/** @param {Summary} tournament */
export const whyEndedEarly = ({ endReason }) =>
  endReason &&
  {
    no_pairing: t('It ended early: another round would have repeated a game or a bye.'),
    too_few_players: t('It ended early: too few players were left.'),
    match_limit: t('It ended early: it reached the limit on games.'),
  }[endReason];

/** What marks a match that play did not decide. @param {import('hakem').Match} match */
export const howDecided = ({ how }) =>
  how &&
  {
    played: '',
    bye: '',
    forfeit: t('walkover'),
    double_forfeit: t('no-show'),
    ruled: t('ruling'),
  }[how];

/** @param {number} value */
export const points = (value) => value.toLocaleString(language.get(), { maximumFractionDigits: 2 });

/** Finds an entrant by id. @param {Tournament} tournament */
export function rollOf({ entrants, opponents = [] }) {
  const byId = new Map([...entrants, ...opponents].map(({ player }) => [player.id, player]));
  return (/** @type {string} */ id) => byId.get(id) ?? { id, name: null };
}

/** One of its games, with the players named as in the tournament. @template {import('hakem').Game} G @param {G} game @param {Tournament} tournament @returns {G} */
export function asEntered(game, { entrants }) {
  const seats = Object.entries(game.seats).map(([seat, seated]) => [
    seat,
    entrants.find(({ player }) => player.id === seated?.id)?.player ?? seated,
  ]);
  return { ...game, seats: Object.fromEntries(seats) };
}

/** @param {Tournament} tournament */
export const currentMatches = ({ format, matches, round }) =>
  matches.filter((match) => (format === 'arena' ? !match.done : match.round === round));

/** @param {import('hakem').Match} match @param {ReturnType<typeof rollOf>} roll */
export const matchName = ({ players }, roll) => players.map((id) => nameOf(roll(id))).join(' – ');

/** @param {Summary} tournament @param {number} now */
export const takesEntrants = ({ status, lateJoin, round, rounds, endsAt }, now) =>
  status === 'waiting' ||
  (status === 'active' && lateJoin && (endsAt ? now < Date.parse(endsAt) : round < (rounds ?? 0)));

/** Whether a pause is holding everyone up. @param {Tournament} tournament */
export const isResting = (tournament) =>
  tournament.paused && currentMatches(tournament).every(({ done, startsAt }) => done || !startsAt);
