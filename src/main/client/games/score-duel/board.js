import { html } from '../../core/html.js';
import { duration, t } from '../../core/language.js';
import { opposite, SeatTag, seatsFrom } from '../../features/boards/seats.js';
import { Clock } from '../../ui/clock.js';
import { Choice } from '../../ui/forms.js';
import { nameOf } from '../../ui/people.js';
import { FULL_SCORE, Reflex, ROUNDS } from './reflex.js';

/** One seat's progress, with the moves that are still on their way. @param {any} seat @param {any[]} pending */
function progress(seat, pending) {
  const final = pending.findLast((move) => move.scoreSubmission)?.scoreSubmission ?? seat?.final;
  const live = pending.findLast((move) => move.liveSubmission)?.liveSubmission ?? seat?.live;
  return {
    score: (final ?? live)?.score ?? 0,
    round: live?.round ?? 0,
    done: Boolean(final),
    sent: Boolean(seat?.final),
  };
}

/** @param {ReturnType<typeof progress>} side @param {boolean} over */
function standing({ round, done, sent }, over) {
  if (done) return sent ? t('Final score') : t('Not sent yet');
  return over ? t('Unfinished') : t('Rounds played: {n}', { n: round });
}

/** @param {import('hakem').Game} game */
function explain({ result, seats, state }) {
  if (result?.reason === 'timeout') {
    if (!result.winner) return t('Only a final score counts, and neither player sent one in time.');
    const late = nameOf(seats[opposite(result.winner)]);
    return t('Only a final score counts, and {name} sent none in time.', { name: late });
  }
  const [host, guest] = [state.seats.host.final, state.seats.guest.final];
  if (result?.reason !== 'scored' || !result.winner || host.score !== guest.score) return undefined;
  return host.roundsWon === guest.roundsWon
    ? t('The scores are level, so the shorter time wins.')
    : t('The scores are level, so more rounds won decide.');
}

/** @param {import('../../features/boards/boards.js').ViewProps} props */
function View({ game, seat, play, pending, live }) {
  const sides = seatsFrom(game, seat).map((each) => ({
    each,
    ...progress(game.state.seats[each], each === seat ? pending : []),
  }));
  const maxScore = game.options?.maxScore ?? FULL_SCORE;
  const scale = Math.max(1, maxScore, ...sides.map(({ score }) => score));
  return html`<div class="felt scores">
    ${live && game.deadline && html`<${Clock} until=${Date.parse(game.deadline)} />`}
    <div class="score-sides">
      ${sides.map(
        ({ each, ...side }) =>
          html`<section class="score-side" data-seat=${each}>
            <${SeatTag} game=${game} seat=${each} you=${each === seat}>
              ${standing(side, Boolean(game.result))}
            <//>
            <b class="score">${side.score}</b>
            <span class="score-bar" style=${{ '--share': side.score / scale }}></span>
          </section>`,
      )}
    </div>
    ${
      play &&
      (sides[0].done
        ? html`<p class="reflex" role="status">
            <span>${sides[0].sent ? t('Your score is in. Waiting for your opponent.') : t('Sending your score… It counts once it arrives.')}</span>
          </p>`
        : html`<${Reflex} ...${sides[0]} maxScore=${maxScore} play=${play} />`)
    }
  </div>`;
}

function Options() {
  const times = [60, 120, 300].map((seconds) => [seconds, duration(seconds)]);
  return html`<${Choice} label=${t('Time')} name="seconds" choices=${times} initial=${120} />`;
}

function Art() {
  return html`<svg class="art" viewBox="0 0 100 100" aria-hidden="true">
    <circle
      cx="50"
      cy="50"
      r="41"
      fill="none"
      stroke="#f7c873"
      stroke-width="1.4"
      stroke-linecap="round"
      stroke-dasharray=".1 5"
    />
    <circle cx="50" cy="50" r="33" fill="#f75f3b" />
    <circle cx="50" cy="50" r="25" fill="#f2a25c" />
    <path
      d="M55 24L35 54h12l-3 22 21-31H52z"
      fill="#fff6e6"
      stroke="#2a1407"
      stroke-width="1.8"
      stroke-linejoin="round"
    />
  </svg>`;
}

/** @type {import('../../features/boards/boards.js').Board} */
export const scoreDuel = {
  name: () => t('Reflex Duel'),
  rules: () =>
    t(
      '{rounds} rounds. Wait for the signal, then tap as fast as you can. Tap early and the round scores nothing. Finish in time, or none of it counts.',
      { rounds: ROUNDS },
    ),
  Art,
  Options,
  options: ({ seconds }) => ({ maxScore: FULL_SCORE, timeLimitSeconds: Number(seconds) }),
  summary: ({ title, timeLimitSeconds }) => [title, duration(timeLimitSeconds)],
  View,
  score: (game, seat) => String(progress(game.state.seats[seat], []).score),
  explain,
  describe({ move }) {
    if (move.scoreSubmission) return t('finishes on {score}', { score: move.scoreSubmission.score });
    if (move.liveSubmission) return t('{score} so far', { score: move.liveSubmission.score });
    return move.move ?? t('an update');
  },
};
