import { html } from '../../core/html.js';
import { address, go, parameter } from '../../core/router.js';

/**
 * A table that turns into a stack of cards on a phone.
 * @template T
 * @param {T[]} rows
 * @param {(row: T) => string} key
 * @param {[string, (row: T) => import('../../core/html.js').Value][]} columns
 */
export const table = (rows, key, columns) =>
  html`<table class="ledger">
    <thead>
      <tr>
        ${columns.map(([title]) => html`<th>${title}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row) =>
          html`<tr key=${key(row)} data-id=${key(row)}>
            ${columns.map(([title, cell]) => html`<td data-title=${title}><div>${cell(row)}</div></td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;

/** Properties that tie a field to the address, so that a filter survives a reload. @param {string} name */
export const filter = (name) => ({
  value: parameter(name) ?? '',
  onInput(/** @type {{target: HTMLInputElement}} */ { target }) {
    const url = new URL(address.get());
    if (target.value) url.searchParams.set(name, target.value);
    else url.searchParams.delete(name);
    go(url.href, { replace: true });
  },
});
