// A tournament's shapes on the wire.
/** @import { Named } from './types.js' */

/**
 * @typedef {'knockout' | 'swiss' | 'round_robin' | 'arena'} TournamentFormat
 * @typedef {{name: string, gameType?: string, options?: object, lobby?: string, visibility?: 'public' | 'private',
 *   format?: TournamentFormat, rounds?: number, bestOf?: 1 | 3 | 5 | 7, maxEntrants?: number, startsAt?: string,
 *   breakSeconds?: number, rated?: boolean, tableSize?: number, lateJoin?: boolean, durationSeconds?: number}} NewTournament
 * @typedef {{player: Named, tag: string | null, rank: number, points: number, tiebreak: number, withdrawn: boolean,
 *   disqualified: boolean, seed: number | null, onPodium: boolean}} Entrant
 * @typedef {{round: number, board: number, players: string[], gameIds: string[], winner: string | null, drawn: boolean,
 *   done: boolean, score: number[], startsAt: string | null, places: string[][] | null, note: string | null,
 *   how: 'played' | 'forfeit' | 'double_forfeit' | 'bye' | 'ruled' | null}} Match
 * @typedef {{round: number, board: number, winner?: string | null, places?: string[][], note?: string}} Correction
 * @typedef {{id: string, name: string, gameType: string, options: any, lobby: string, visibility: 'public' | 'private',
 *   invite: string | null, format: TournamentFormat, rounds: number | null, bestOf: number, maxEntrants: number,
 *   startsAt: string | null, breakSeconds: number, rated: boolean, organiser: Named,
 *   tableSize: number, lateJoin: boolean, durationSeconds: number | null, endsAt: string | null,
 *   endReason: 'no_pairing' | 'too_few_players' | 'match_limit' | null,
 *   status: 'waiting' | 'active' | 'finished' | 'cancelled', paused: boolean, round: number, entrantCount: number,
 *   cancelReason: 'called_off' | 'too_few_players' | 'expired' | null, createdAt: string, finishedAt: string | null}} TournamentSummary
 * @typedef {TournamentSummary & {entrants: Entrant[], matches: Match[],
 *   opponents?: {player: Named, tag: string | null, disqualified: boolean}[]}} Tournament
 */

export {};
