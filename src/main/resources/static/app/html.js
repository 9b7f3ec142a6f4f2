import htm from 'htm';
import { h } from 'preact';

/** @typedef {import('preact').ComponentChildren} Children */
/** @typedef {((event: any) => unknown) | object | string | number | boolean | null | undefined | bigint} Value */

/** Markup as a template. Values become text or properties, never HTML.
 * @type {(strings: TemplateStringsArray, ...values: Value[]) => import('preact').VNode} */
export const html = /** @type {any} */ (htm).bind(h);

/** @param {...(string | false | null | undefined)} names */
export const classes = (...names) => names.filter(Boolean).join(' ');

export const prefersStill = () => matchMedia('(prefers-reduced-motion: reduce)').matches;
