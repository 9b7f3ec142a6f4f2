import { html } from '../html.js';
import { number } from '../language.js';

const WIDTH = 300;
const HEIGHT = 70;

/**
 * Lines from zero up, the newest value at the right edge.
 * @param {{title: string, unit?: string, span: number, lines: {name?: string, values: number[]}[]}} props
 */
export function Plot({ title, unit, span, lines }) {
  const top = Math.max(1, ...lines.flatMap((line) => line.values));
  /** @param {number[]} values */
  const points = (values) =>
    values.map((value, i) => `${(WIDTH * (span - values.length + i)) / (span - 1)},${HEIGHT * (1 - value / top)}`);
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
