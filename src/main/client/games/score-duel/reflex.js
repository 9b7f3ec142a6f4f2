import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { html } from '../../core/html.js';
import { t } from '../../core/language.js';

export const ROUNDS = 5;
export const FULL_SCORE = 5000;
/** A reaction this slow scores nothing. */
const SLOWEST_MS = 1000;

/**
 * The game that runs in the browser: wait for the signal, then tap. The server only hears the scores.
 * @param {{round: number, score: number, maxScore: number, play: (move: object) => void}} props rounds and score so far
 */
export function Reflex({ round, score, maxScore, play }) {
  const [phase, setPhase] = useState(/** @type {'rest' | 'wait' | 'go'} */ ('rest'));
  const [last, setLast] = useState('');
  const signalled = useRef(0);
  useEffect(() => {
    if (phase !== 'wait') return undefined;
    const timer = setTimeout(() => setPhase('go'), 800 + Math.random() * 1700);
    return () => clearTimeout(timer);
  }, [phase]);
  useLayoutEffect(() => void (signalled.current = performance.now()), [phase]);

  function press() {
    if (phase === 'rest') return setPhase('wait');
    const ms = Math.round(performance.now() - signalled.current);
    const share = phase === 'go' ? Math.max(0, 1 - ms / SLOWEST_MS) : 0;
    const points = Math.floor((share * maxScore) / ROUNDS);
    const total = Math.min(maxScore, score + points);
    setLast(phase === 'go' ? `${ms} ms · +${points}` : t('Too early!'));
    setPhase('rest');
    play(
      round + 1 < ROUNDS
        ? { liveSubmission: { score: total, round: round + 1 } }
        : { scoreSubmission: { score: total } },
    );
  }

  const next = Math.min(round + 1, ROUNDS);
  const words = {
    rest: [last || t('Ready?'), t('Tap to start round {next} of {rounds}', { next, rounds: ROUNDS })],
    wait: [t('Wait…'), t('Not yet')],
    go: [t('Tap!'), t('Now')],
  }[phase];
  // A press counts when it goes down. A click with no pointer behind it comes from a keyboard or a screen reader.
  return html`<button
    class="reflex"
    data-phase=${phase}
    onPointerDown=${press}
    onClick=${(event) => event.detail === 0 && press()}
  >
    <b aria-live="assertive">${words[0]}</b> <span>${words[1]}</span>
  </button>`;
}
