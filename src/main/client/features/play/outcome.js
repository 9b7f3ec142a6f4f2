import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { offers } from '../../core/brand.js';
import { useAction } from '../../core/hooks.js';
import { classes, html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { gamePath, go } from '../../core/router.js';
import { Confetti } from '../../ui/confetti.js';
import { Icon } from '../../ui/icon.js';
import { ReportDialog } from '../../ui/report.js';
import { isBot, isGroup, isSolo, seatsFrom } from '../boards/seats.js';
import { occasionOf } from './occasions.js';
import { Rating, RatingChanges, useRatings } from './rating.js';
import { acceptOffer, playAgain, useOffers } from './rematch.js';
import { opponentActions } from './slots.js';
import { Standings } from './standings.js';
import { ending, hasWon, placing, verdict } from './words.js';

/** @typedef {import('hakem').Game} Game */

/** @param {{game: Game, seat: import('hakem').Seat | null, notes: (string | false | undefined)[]}} props */
export function Outcome({ game, seat, notes }) {
  const ratings = useRatings(game).value;
  const rating = seat && !ratings?.annulled && ratings?.changes?.[seat];
  const [reporting, setReporting] = useState(false);
  const others = seatsFrom(game, seat)
    .slice(1)
    .map((each) => game.seats[each])
    .filter((player) => player?.name && !isBot(player));
  const { run, busy } = useAction();
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    panel.current?.scrollIntoView({ block: 'nearest' });
    // The button that had the focus may have gone with the game.
    if (document.activeElement === document.body) panel.current?.focus();
  }, []);
  const offer = useOffers().find(({ rematchOf }) => rematchOf === game.id);
  const rematch = () => (offer ? acceptOffer(offer) : playAgain(game.id));
  const won = hasWon(game, seat);
  const place = !won && placing(game, seat);
  const occasion = occasionOf(game, seat);
  const { next } = occasion;
  const mayRematch =
    seat &&
    game.startedAt &&
    offers(game.gameType) &&
    (!occasion.rematch || (occasion.rematch === 'if offered' && offer));
  const again = isSolo(game) ? t('Play again') : t('Rematch');
  const accept = isGroup(game) ? t('Join the rematch') : t('Accept the rematch');
  return html`<section class=${classes('outcome', won && 'won')} ref=${panel} tabindex="-1">
    <span class="medal"
      ><${Icon}
        name=${game.result?.winner && (won || !seat) ? 'trophy' : game.result?.outcome === 'draw' ? 'equal' : 'flag'}
    /></span>
    <div class="outcome-words">
      <h2>${verdict(game, seat)}</h2>
      <p>${place && html`<b class="placing">${place}</b>`}<span>${ending(game)}</span>${rating && html`<${Rating} ...${rating} />`}</p>
      ${ratings && html`<${RatingChanges} game=${game} ratings=${ratings} except=${seat} />`}
${notes.map((note) => note && html`<p class="note">${note}</p>`)}
      ${seat && others.length > 0 && html`<button class="report" onClick=${() => setReporting(true)}>${t('Report')}</button>`}
      ${seat && others.length === 1 && opponentActions.all().map((Action) => html`<${Action} player=${others[0]} gameType=${game.gameType} />`)}
    </div>
    <div class="buttons">
      ${next && html`<a class="button primary" href=${next.href}>${next.text}</a>`}
      ${
        mayRematch &&
        html`<button
          class=${classes('button', !next && 'primary')}
          aria-busy=${busy}
          onClick=${() => (occasion.again ? go(occasion.again) : run(rematch))}
        >
          ${offer ? accept : again}
        </button>`
      }
      ${
        game.startedAt
          ? html`<a class="button" href=${gamePath(game, '/replay')}>${t('Replay')}</a>`
          : html`<a class="button primary" href="/">${t('Back to the lobby')}</a>`
      }
    </div>
    ${isGroup(game) && game.standings && html`<${Standings} game=${game} seat=${seat} />`}
    ${won && html`<${Confetti} />`}
  </section>
${reporting && html`<${ReportDialog} players=${others} gameId=${game.id} close=${() => setReporting(false)} />`}`;
}
