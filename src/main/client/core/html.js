import htm from 'htm';
import { h } from 'preact';
import { withPrefix } from './base.js';

/** @typedef {import('preact').ComponentChildren} Children */
/** @typedef {((event: any) => unknown) | object | string | number | boolean | null | undefined | bigint} Value */

/** @param {any} tag @param {Record<string, unknown> | null} props @param {Children[]} children */
function element(tag, props, ...children) {
  for (const name of ['href', 'src']) {
    if (typeof tag === 'string' && typeof props?.[name] === 'string') props[name] = withPrefix(props[name]);
  }
  return h(tag, props, ...children);
}

/** Markup as a template. Values become text or properties, never HTML.
 * @type {(strings: TemplateStringsArray, ...values: Value[]) => import('preact').VNode} */
export const html = /** @type {any} */ (htm).bind(element);

/** @param {...(string | false | null | undefined)} names */
export const classes = (...names) => names.filter(Boolean).join(' ');

export const prefersStill = () => matchMedia('(prefers-reduced-motion: reduce)').matches;
