import { SeatTag, seatsFrom } from '../../game/seats.js';
import { html } from '../../html.js';
import { duration, t } from '../../language.js';
import { Clock } from '../../parts/clock.js';
import { Choice } from '../../parts/forms.js';
import { FULL_SCORE, Reflex, ROUNDS } from './reflex.js';

/** One seat's progress, with the moves that are still on their way. @param {any} seat @param {any[]} pending */
function progress(seat, pending) {
  const final = pending.findLast((move) => move.scoreSubmission)?.scoreSubmission ?? seat?.final;
  const live = pending.findLast((move) => move.liveSubmission)?.liveSubmission ?? seat?.live;
  return { score: (final ?? live)?.score ?? 0, round: live?.round ?? 0, done: Boolean(final) };
}

/** @param {import('../boards.js').ViewProps} props */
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
        ({ each, score, round, done }) =>
          html`<section class="score-side" data-seat=${each}>
            <${SeatTag} game=${game} seat=${each} you=${each === seat}>
              ${done ? t('Final score', 'Son skor') : t(`Rounds played: ${round}`, `Oynanan tur: ${round}`)}
            <//>
            <b class="score">${score}</b>
            <span class="score-bar" style=${{ '--share': score / scale }}></span>
          </section>`,
      )}
    </div>
    ${
      play &&
      (sides[0].done
        ? html`<p class="reflex" role="status">
            <span>${t('Your score is in. Waiting for your opponent.', 'Skorunuz alındı. Rakibiniz bekleniyor.')}</span>
          </p>`
        : html`<${Reflex} ...${sides[0]} maxScore=${maxScore} play=${play} />`)
    }
  </div>`;
}

function Options() {
  const times = [60, 120, 300].map((seconds) => [seconds, duration(seconds)]);
  return html`<${Choice} label=${t('Time', 'Süre')} name="seconds" choices=${times} initial=${120} />`;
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

/** @type {import('../boards.js').Board} */
export const scoreDuel = {
  name: () => t('Reflex Duel', 'Refleks Düellosu'),
  rules: () =>
    t(
      `${ROUNDS} rounds. Wait for the signal, then tap as fast as you can. Tap early and the round scores nothing.`,
      `${ROUNDS} tur. İşareti bekleyin, sonra olabildiğince hızlı dokunun. Erken dokunursanız o tur puan almazsınız.`,
    ),
  Art,
  Options,
  options: ({ seconds }) => ({ maxScore: FULL_SCORE, timeLimitSeconds: Number(seconds) }),
  summary: ({ title, timeLimitSeconds }) => [title, duration(timeLimitSeconds)],
  View,
  describe({ move }) {
    if (move.scoreSubmission)
      return t(`finishes on ${move.scoreSubmission.score}`, `${move.scoreSubmission.score} ile bitirdi`);
    if (move.liveSubmission) return t(`${move.liveSubmission.score} so far`, `şimdilik ${move.liveSubmission.score}`);
    return move.move ?? t('an update', 'bir güncelleme');
  },
};
