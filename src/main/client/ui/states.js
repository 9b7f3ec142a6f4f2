import { Conflict, Forbidden, InvalidRequest, NotFound } from 'hakem';
import { createContext } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { explain } from '../core/errors.js';
import { html } from '../core/html.js';
import { t } from '../core/language.js';
import { Icon } from './icon.js';

/** @typedef {import('../core/html.js').Children} Children */

/** A form gives this, to hear that so many more of its parts are missing, or fewer. */
export const MissingParts = createContext((/** @type {number} */ change) => void change);

function useMissingPart() {
  const tell = useContext(MissingParts);
  useLayoutEffect(() => {
    tell(1);
    return () => tell(-1);
  }, []);
}

export const Dots = () => html`<span class="bounce" aria-hidden="true"><i></i><i></i><i></i></span>`;

export function Spinner() {
  useMissingPart();
  return html`<div class="state" role="status">
    <${Dots} />
    <span class="visually-hidden">${t('Loading')}</span>
  </div>`;
}

/** @param {{icon?: import('./icon.js').IconName, children: Children}} props */
export function Empty({ icon = 'tea', children }) {
  return html`<div class="state">
    <${Icon} name=${icon} />
    <p>${children}</p>
  </div>`;
}

/** @param {{error: Error, retry?: () => void}} props */
export function Failure({ error, retry }) {
  useMissingPart();
  const final = [Conflict, Forbidden, InvalidRequest, NotFound].some((kind) => error instanceof kind);
  return html`<div class="state failed" role="alert">
    <${Icon} name="warning" />
    <p>${explain(error)}</p>
    ${retry && !final && html`<button type="button" class="button small" onClick=${retry}>${t('Try again')}</button>`}
  </div>`;
}

/** A whole page with one thing to say. @param {{title: string, children: Children}} props */
export function DeadEnd({ title, children }) {
  return html`<section class="dead-end">
    <${Icon} name="tea" />
    <h1>${title}</h1>
    <p>${children}</p>
    <a class="button primary" href="/">${t('Back to the lobby')}</a>
  </section>`;
}

/**
 * A spinner, a failure or the loaded value; for a list, also its empty state and its next page.
 * @template T
 * @param {import('../core/hooks.js').Loading<T> & {more?: (() => void) | null}} loading
 * @param {(value: T) => Children} show
 * @param {string} [empty]
 */
export function loaded({ value, error, reload, more }, show, empty) {
  if (value === undefined) return error ? html`<${Failure} error=${error} retry=${reload} />` : html`<${Spinner} />`;
  if (empty && Array.isArray(value) && value.length === 0) return html`<${Empty}>${empty}<//>`;
  return html`${show(value)}
  ${error && html`<p class="form-error" role="alert">${t('Not up to date')}: ${explain(error)}</p>`}
  ${more && html`<button type="button" class="button small more" onClick=${more}>${t('Show more')}</button>`}`;
}
