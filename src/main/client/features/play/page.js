import { useLayoutEffect, useRef } from 'preact/hooks';
import { useTitle } from '../../core/hooks.js';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';
import { parameter, readdress } from '../../core/router.js';
import { DeadEnd, Failure, Spinner } from '../../ui/states.js';
import { shieldTaps } from '../../ui/tap-shield.js';
import { boardOf } from '../boards/boards.js';
import { isGroup, isOut, isSolo, opposite } from '../boards/seats.js';
import { PushOffer } from '../notices/parts.js';
import { Actions } from './actions.js';
import { DrawOffer } from './draw.js';
import { GameHeading } from './heading.js';
import { Help } from './help.js';
import { useLiveGame } from './live-game.js';
import { occasionOf } from './occasions.js';
import { Outcome } from './outcome.js';
import { Absence } from './presence.js';
import { Room } from './room.js';
import { StalledNotice } from './stalled.js';
import { StandInNotice } from './stand-in.js';
import { tableTalk } from './talk.js';
import { refreshTurns } from './turns.js';
import { UnsentNotice } from './unsent.js';
import { explanation, isPlay, narrate, playersOf } from './words.js';

/** @param {{error: Error & {code?: string}}} props */
export function MissingGame({ error }) {
  if (error.code !== 'not_found') return html`<${Failure} error=${error} retry=${() => location.reload()} />`;
  return html`<${DeadEnd} title=${t('No game here')}>${t('It may be private, or the link may be incomplete.')}<//>`;
}

/** @param {number} moves */
const overtakenInWords = (moves) =>
  t('{moves} {moves|one:move|moves} of yours didn’t reach the server before the end.', { moves });

/**
 * A room, a game to play or a game to watch: whichever it is now, for this viewer.
 * @param {import('./live-game.js').Source} props
 */
export function GamePage({ id, unmade }) {
  const live = useLiveGame({ id, unmade }, parameter('invite'));
  const { game, events, queue, seat } = live;
  useLayoutEffect(() => void (!id && live.id && readdress(`/games/${live.id}`)), [live.id]);
  const result = useRef(/** @type {HTMLElement | null} */ (null));
  // The result's buttons come where the board was.
  const seenOpen = useRef(false);
  seenOpen.current ||= game?.status === 'active';
  useLayoutEffect(() => void (seenOpen.current && game?.result && shieldTaps(result.current)), [Boolean(game?.result)]);
  // Turns are not followed while their game is on show.
  useLayoutEffect(() => refreshTurns, []);
  useTitle(game && `${playersOf(game)} · ${boardOf(game).name()}`);
  if (live.error) return html`<${MissingGame} error=${live.error} />`;
  if (!game) return html`<${Spinner} />`;

  const board = boardOf(game);
  const { back = '/', Bar } = occasionOf(game, seat);
  const active = game.status === 'active';
  const playing = active && !game.stalled && seat !== null && !isOut(game, seat) && !board.isDone?.(game, seat);
  const notes = [explanation(game, events), live.overtaken > 0 && overtakenInWords(live.overtaken)];
  // Where many move at once, reading out each move would drown all else.
  const crowded = isGroup(game) && (game.toAct?.length ?? 0) > 1;
  const news = events.findLast((event) => event.seat !== seat && isPlay(event) && !(crowded && event.kind === 'move'));
  return html`<div class="game" data-status=${game.status} data-version=${game.version}>
    <div class="game-top">
      <${GameHeading} game=${game} back=${back} badge=${active && !playing && !game.stalled && t('Watching')} />
      <div class="banners" role="status">
        ${playing && queue.length === 0 && html`<${StandInNotice} game=${game} events=${events} seat=${seat} />`}
        ${playing && html`<${Absence} game=${game} seat=${seat} update=${live.update} />`}
        ${playing && game.drawOffer === opposite(seat) && html`<${DrawOffer} game=${game} seat=${seat} update=${live.update} />`}
${queue.length > 0 && html`<${UnsentNotice} key=${queue[0].key} moves=${queue.length} />`}
      </div>
    </div>
    ${game.stalled && html`<${StalledNotice} game=${game} seated=${seat !== null} update=${live.update} />`}
    ${playing && game.slow && !isSolo(game) && html`<${PushOffer} />`}
    ${game.status === 'waiting' && html`<${Room} game=${game} update=${live.update} />`}
    <div role="status" ref=${result}>${game.result && html`<${Outcome} notes=${notes} game=${game} seat=${seat} />`}</div>
    ${
      game.state &&
      html`<${board.View}
        game=${game}
        events=${events}
        seat=${seat}
        pending=${queue.map(({ move }) => move)}
        live=${active && !game.stalled}
        play=${playing ? live.play : null}
        hint=${live.hint}
      />`
    }
    ${
      active &&
      html`<div class="under-board">
        <p>${board.rules(game)}</p>
        ${playing && live.id && html`<${Actions} game=${game} events=${events} seat=${seat} update=${live.update} />`}
      </div>`
    }
    ${Bar && html`<${Bar} game=${game} />`}
    ${live.id && tableTalk.all().map((Talk) => html`<${Talk} game=${game} seat=${seat} />`)}
    <${Help} paragraphs=${board.help?.() ?? []} />
    <p class="visually-hidden" aria-live="polite">${active && news && narrate(news, game)}</p>
  </div>`;
}
