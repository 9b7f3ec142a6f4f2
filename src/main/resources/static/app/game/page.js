import { boardOf } from '../boards/boards.js';
import { useTitle } from '../hooks.js';
import { html } from '../html.js';
import { t } from '../language.js';
import { DeadEnd, Failure, Spinner } from '../parts/states.js';
import { parameter } from '../router.js';
import { hakem } from '../session.js';
import { Actions, DrawOffer } from './actions.js';
import { GameHeading } from './heading.js';
import { useLiveGame } from './live-game.js';
import { Outcome, useRatingChange } from './outcome.js';
import { Room } from './room.js';
import { isSolo } from './seats.js';
import { narrate, playersOf } from './words.js';

/** @param {{error: Error & {code?: string}}} props */
export function MissingGame({ error }) {
  if (error.code !== 'not_found') return html`<${Failure} error=${error} retry=${() => location.reload()} />`;
  return html`<${DeadEnd} title=${t('No game here', 'Burada bir oyun yok')}>
    ${t('It may be private, or the link may be incomplete.', 'Oyun özel ya da bağlantı eksik olabilir.')}
  <//>`;
}

/** A room, a game to play or a game to watch: whichever it is now, for this viewer. @param {{id: string}} props */
export function GamePage({ id }) {
  const live = useLiveGame(id, parameter('invite'));
  const { game, events, pending } = live;
  useTitle(game && `${playersOf(game)} · ${boardOf(game.gameType).name()}`);
  const rating = useRatingChange(game);
  if (live.error) return html`<${MissingGame} error=${live.error} />`;
  if (!game) return html`<${Spinner} />`;

  const board = boardOf(game.gameType);
  const seat = hakem.seatIn(game);
  const active = game.status === 'active';
  const playing = active && seat !== null;
  const news = events.findLast((event) => event.seat !== seat && event.kind !== 'created');
  return html`<div class="game" data-status=${game.status} data-version=${game.version}>
    <${GameHeading}
      game=${game}
      back=${seat && isSolo(game) ? '/solo' : '/'}
      badge=${active && !seat && t('Watching', 'İzliyorsunuz')}
    />
    ${game.status === 'waiting' && html`<${Room} game=${game} update=${live.update} />`}
    <div role="status">${game.result && html`<${Outcome} game=${game} seat=${seat} rating=${rating} />`}</div>
    ${
      game.state &&
      html`<${board.View}
        game=${game}
        events=${events}
        seat=${seat}
        pending=${pending}
        live=${active}
        play=${playing ? live.play : null}
      />`
    }
    <div role="status">
      ${playing && game.drawOffer && html`<${DrawOffer} game=${game} seat=${seat} update=${live.update} />`}
    </div>
    ${
      active &&
      html`<div class="under-board">
        <p>${board.rules()}</p>
        ${seat && html`<${Actions} game=${game} update=${live.update} />`}
      </div>`
    }
    <p class="visually-hidden" aria-live="polite">${active && news && narrate(news, game)}</p>
  </div>`;
}
