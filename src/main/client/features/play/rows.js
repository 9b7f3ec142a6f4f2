import { classes, html } from '../../core/html.js';
import { ago, ordinal, t } from '../../core/language.js';
import { hakem } from '../../core/session.js';
import { boardOf } from '../boards/boards.js';
import { isGroup, isOut, isSolo, seatsFrom } from '../boards/seats.js';
import { summaryOf } from './heading.js';
import { Gain, useRatings } from './rating.js';
import { hasWon, playersOf, rankOf, verdict } from './words.js';

/** @typedef {import('hakem').Game} Game */

/** @param {Game} game @param {string | undefined} playerId @returns {[string, string]} a look and a word */
function tagOf(game, playerId) {
  const { result, seats } = game;
  const mine = hakem.seatIn(game);
  const seated = mine !== null && !isOut(game, mine);
  if (game.status === 'waiting' && game.startsAt) return ['', ago(game.startsAt, hakem.now())];
  if (!result && seated) return ['go', game.status === 'waiting' ? t('Open') : t('Resume')];
  if (!result) return game.status === 'waiting' ? ['go', t('Join')] : ['', t('Watch')];
  // A bot may have several seats, and goes by its best.
  const seat = game.standings?.find((place) => seats[place.seat]?.id === playerId)?.seat ?? null;
  const rank = rankOf(game, seat) ?? 1;
  if (isGroup(game) && rank > 1) {
    return game.teams ? ['lost', t('Loss')] : ['', `${ordinal(rank)} / ${game.standings?.length}`];
  }
  if (result.outcome !== 'win' || !result.winner) return ['', verdict(game, null)];
  if (!hasWon(game, seat)) return ['lost', t('Loss')];
  return ['won', isSolo(game) ? t('Solved') : t('Win')];
}

/** What the game did to this player's rating. @param {{game: Game, playerId: string}} props */
function Change({ game, playerId }) {
  const ratings = useRatings(game).value;
  const seat = seatsFrom(game, null).find((each) => game.seats[each]?.id === playerId);
  const change = seat && ratings?.changes?.[seat];
  if (ratings?.annulled) return html`<small>${t('Annulled')}</small>`;
  return change && html`<${Gain} ...${change} />`;
}

/** Games as links. Results are from `playerId`'s side. @param {{games: Game[], playerId?: string}} props */
export function GameRows({ games, playerId }) {
  return html`<ul class="rows">
    ${games.map((game) => {
      const board = boardOf(game.gameType);
      const [look, word] = tagOf(game, playerId);
      const level = isSolo(game) && board.Level && html`<${board.Level} options=${game.options} />`;
      const about = [
        level && game.seats.host?.id !== playerId && playersOf(game),
        board.name(),
        game.finishedAt ? ago(game.finishedAt, hakem.now()) : summaryOf(game),
      ];
      return html`<li key=${game.id}>
        <a class="row" href="/games/${game.id}">
          <span class="thumb"><${board.Art} /></span>
          <span class="row-words game-words">
            <b><bdi>${level || playersOf(game)}</bdi></b>
            <small>${about.filter(Boolean).join(' · ')}</small>
          </span>
          <span class="row-end">
            <span class=${classes('badge', look)}>${word}</span>
            ${playerId && html`<${Change} game=${game} playerId=${playerId} />`}
          </span>
        </a>
      </li>`;
    })}
  </ul>`;
}
