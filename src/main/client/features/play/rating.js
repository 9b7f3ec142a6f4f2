import { useLoad } from '../../core/hooks.js';
import { classes, html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { parameter } from '../../core/router.js';
import { hakem } from '../../core/session.js';
import { isBot, nameAt, seatsFrom } from '../boards/seats.js';

/** @typedef {import('hakem').Game} Game */
/** @typedef {import('hakem').RatingChange} RatingChange */

/** More would push the result's buttons down the page. */
const CHANGES_ON_SHOW = 3;

/** Whether it is over, and of a kind that records hold. @param {Game} game */
const mayCount = (game) =>
  game.status === 'finished' &&
  game.result?.outcome !== 'void' &&
  seatsFrom(game, null).filter((seat) => !isBot(game.seats[seat])).length > 1;

/** What a game did to ratings, once that is known. A result stands without it. @param {Game | null} game */
export function useRatings(game) {
  const id = game && mayCount(game) && game.id;
  return useLoad(async () => (id ? hakem.ratings(id, { invite: parameter('invite') }) : null), [id]);
}

/** Between the figures as they are shown, so that it adds up. @param {RatingChange} props */
export function Gain({ before, after }) {
  const gain = Math.round(after) - Math.round(before);
  const text = gain === 0 ? '±0' : gain > 0 ? `+${gain}` : `−${-gain}`;
  return html`<span class=${classes('gain', gain > 0 && 'up', gain < 0 && 'down')}>${text}</span>`;
}

/** @param {RatingChange} change */
export function Rating(change) {
  return html`<span class="rating">${t('Rating')} <b>${Math.round(change.after)}</b> <${Gain} ...${change} /></span>`;
}

/**
 * Everyone's change but `except`'s, best placed first; or word that the game no longer counts.
 * @param {{game: Game, ratings: import('hakem').GameRatings, except?: string | null}} props
 */
export function RatingChanges({ game, ratings: { annulled, changes }, except }) {
  if (annulled) {
    return html`<p class="note annulled">
      ${t('An administrator annulled this game. It counts in no record or rating.')}
    </p>`;
  }
  const others = (game.standings ?? []).flatMap(({ seat }) => {
    const change = seat !== except && game.seats[seat]?.name && changes?.[seat];
    return change
      ? [html`<span><bdi>${nameAt(game, seat)}</bdi> ${Math.round(change.after)} <${Gain} ...${change} /></span>`]
      : [];
  });
  const list = others.length > 0 && html`<p class="rating-changes">${others}</p>`;
  if (others.length <= CHANGES_ON_SHOW) return list;
  return html`<details class="all-ratings"><summary>${t('Everyone’s ratings')}</summary>${list}</details>`;
}
