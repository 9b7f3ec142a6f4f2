import { html } from '../core/html.js';
import { t } from '../core/language.js';
import { Icon } from './icon.js';

/**
 * A slider and buttons that step through something, below its caption.
 * @param {{step: number, last: number, playing: boolean, setStep: (step: number) => void,
 *   setPlaying: (playing: boolean) => void, children: import('../core/html.js').Children}} props
 */
export function Scrubber({ step, last, playing, setStep, setPlaying, children }) {
  /** @param {number} to */
  function seek(to) {
    setPlaying(false);
    setStep(Math.max(0, Math.min(last, to)));
  }
  function toggle() {
    if (step === last) setStep(0);
    setPlaying(!playing);
  }
  /** @type {(icon: string, label: string, to: number) => import('preact').VNode} */
  const jump = (icon, label, to) =>
    html`<button class="icon-button" aria-label=${label} data-repeat="0" onClick=${() => seek(to)}><${Icon} name=${icon} /></button>`;

  return html`<div class="scrubber card">
      ${children}
      <input
        type="range"
        min="0"
        max=${last}
        value=${step}
        aria-label=${t('Step')}
        onInput=${(event) => seek(event.target.valueAsNumber)}
      />
      <div class="buttons">
        ${[jump('first', t('To the start'), 0), jump('back', t('Step back'), step - 1)]}
        <button
          class="icon-button primary"
          aria-label=${playing ? t('Pause') : t('Play [a replay]')}
          onClick=${toggle}
        >
          <${Icon} name=${playing ? 'pause' : 'play'} />
        </button>
        ${[jump('forward', t('Step forward'), step + 1), jump('last', t('To the end'), last)]}
      </div>
    </div>`;
}
