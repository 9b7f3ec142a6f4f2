import { html } from '../core/html.js';

/** Links to sibling pages. @param {{label: string, tabs: [string, import('../core/html.js').Children][], current: string}} props */
export function Tabs({ label, tabs, current }) {
  return html`<nav class="tabs" aria-label=${label}>
    ${tabs.map(([href, text]) => html`<a href=${href} aria-current=${href === current ? 'page' : undefined}>${text}</a>`)}
  </nav>`;
}
