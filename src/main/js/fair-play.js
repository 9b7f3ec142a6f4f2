// The shapes of chat, reports, rating changes and blocked words.

/** @import { Game, Named, Seat } from './types.js' */

/**
 * @typedef {{before: number, after: number}} RatingChange
 * @typedef {{annulled: boolean, changes: {[S in Seat]?: RatingChange} | null}} GameRatings
 * @typedef {RatingChange & {gameId: string | null, gameType: string, at: string, annulled: boolean}} RatedGame
 * @typedef {{playerId: string, gameId?: string | null, reason: 'cheating' | 'name' | 'chat' | 'other', note?: string,
 *   messageId?: number}} NewReport
 * @typedef {{id: number, player: Named, room: 'players' | 'watchers', text: string | null, emote: string | null,
 *   at: string}} ChatMessage
 * @typedef {{rule: 'too_fast' | 'no_thought', par: number, moves: number, millis: number, limitMillis: number}} Finding
 * @typedef {{id: string, status: 'open' | 'closed', resolution: 'dismissed' | 'renamed' | 'banned' | 'annulled' | null,
 *   reason: NewReport['reason'], playerId: string, player: Named, banned: boolean, reportedName: string | null,
 *   gameId: string | null, game: Game | null, finding: Finding | null, messageId: number | null,
 *   chat: ChatMessage[], reporters: number,
 *   filings: {by: Named, note: string | null, at: string}[], createdAt: string, updatedAt: string}} PlayerReport
 * @typedef {{id: string, word: string, anywhere: boolean}} BlockedWord
 */

export {};
