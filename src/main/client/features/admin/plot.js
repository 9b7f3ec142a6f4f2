import { html } from '../../core/html.js';
import { number } from '../../core/language.js';

const WIDTH = 300;
const HEIGHT = 70;

/**
 * Lines from zero up, the newest value at the right edge.
 * @param {{title: string, unit?: string, lines: {name?: string, values: number[]}[]}} props
 */
export function Plot({ title, unit, lines }) {
  const top = Math.max(1, ...lines.flatMap((line) => line.values));
  /** @param {number[]} values */
  function points(values) {
    const shown = values.length === 1 ? [...values, ...values] : values;
    return shown.map((value, i) => `${(WIDTH * i) / (shown.length - 1)},${HEIGHT * (1 - value / top)}`);
  }
  return html`<section class="card plot" aria-label=${title}>
    <h2>${title}</h2>
    <p>
      ${lines.map(({ name, values }, i) => html`<span class="series-${i}"><b>${number(values.at(-1) ?? 0)}</b> ${unit} ${name}</span>`)}
    </p>
    <small>${number(top)}</small>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="none" aria-hidden="true">
      ${lines.map(({ values }, i) => html`<polyline class="series-${i}" points=${points(values).join(' ')} />`)}
    </svg>
  </section>`;
}
