import { useId, useReducer, useRef, useState } from 'preact/hooks';
import { explain } from '../core/errors.js';
import { useAction } from '../core/hooks.js';
import { html } from '../core/html.js';
import { t } from '../core/language.js';
import { MissingParts } from './states.js';

/** @typedef {import('../core/html.js').Children} Children */
/** @typedef {Record<string, string>} Fields A form's values by name. */

/**
 * A form that shows the server's refusal in place, keeping what was typed. It can't be sent until all of it has loaded.
 * @param {{submit: (fields: Fields, form: HTMLFormElement) => Promise<unknown>, label: string, danger?: boolean,
 *   cancel?: () => void, children?: Children}} props
 */
export function Form({ submit, label, danger, cancel, children }) {
  const [error, setError] = useState(/** @type {Error | null} */ (null));
  const element = useRef(/** @type {HTMLFormElement | null} */ (null));
  const { run, busy } = useAction(setError);
  const [missing, tellMissing] = useReducer((parts, /** @type {number} */ change) => parts + change, 0);
  /** @param {SubmitEvent} event */
  function send(event) {
    event.preventDefault();
    setError(null);
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    run(() => submit(/** @type {Fields} */ (Object.fromEntries(new FormData(form))), form));
  }
  return html`<form class="form" ref=${element} onSubmit=${send}>
    <${MissingParts.Provider} value=${tellMissing}>${children}<//> ${error && html`<p class="form-error" role="alert">${explain(error, element.current)}</p>`}
    <div class="buttons">
      ${cancel && html`<button type="button" class="button" onClick=${cancel}>${t('Back [cancel]')}</button>`}
      <button class=${danger ? 'button danger' : 'button primary'} disabled=${missing > 0} aria-busy=${busy}>${label}</button>
    </div>
  </form>`;
}

/** @param {{label: string, hint?: string, as?: string} & Record<string, any>} props */
export function Field({ label, hint, as = 'input', ...input }) {
  const id = useId();
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <${as} id=${id} aria-describedby=${hint && `${id}-hint`} ...${input} />
    ${hint && html`<small id="${id}-hint">${hint}</small>`}
  </div>`;
}

/** @param {{label: string, choices: [string, string][]} & Record<string, any>} props */
export function Select({ choices, ...field }) {
  return html`<${Field} as="select" ...${field}>
    ${choices.map(([value, label]) => html`<option value=${value}>${label}</option>`)}
  <//>`;
}

/**
 * Radio buttons in a row.
 * @param {{label: string, name: string, choices: [string | number, string][], initial: string | number,
 *   onChange?: (value: string) => void}} props
 */
export function Choice({ label, name, choices, initial, onChange }) {
  return html`<fieldset class="field">
    <legend>${label}</legend>
    <div class="choices">
      ${choices.map(
        ([value, text]) =>
          html`<label key=${value}>
            <input
              type="radio"
              name=${name}
              value=${value}
              defaultChecked=${value === initial}
              onChange=${() => onChange?.(String(value))}
            />
            <span>${text}</span>
          </label>`,
      )}
    </div>
  </fieldset>`;
}

/** @param {{name: string, label: string, hint: string, initial?: boolean}} props */
export function Toggle({ name, label, hint, initial }) {
  return html`<label class="toggle">
    <span><b>${label}</b> <small>${hint}</small></span>
    <input type="checkbox" role="switch" name=${name} defaultChecked=${initial} />
  </label>`;
}
