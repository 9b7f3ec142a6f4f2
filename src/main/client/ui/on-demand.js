import { useLoad } from '../core/hooks.js';
import { html } from '../core/html.js';
import { t } from '../core/language.js';
import { Failure, Spinner } from './states.js';

/** @typedef {import('preact').FunctionComponent<any>} Page */

/** A page that players don't need, whose code is fetched when it is first opened. @param {() => Promise<Page>} fetchPage @returns {Page} */
export function onDemand(fetchPage) {
  /** @type {Page | undefined} */
  let page;
  return (props) => {
    const { error } = useLoad(async () => (page ??= await fetchPage()), []);
    if (page) return html`<${page} ...${props} />`;
    if (!error) return html`<${Spinner} />`;
    const words = t('This page could not be loaded. Check your connection.');
    // Chromium remembers a failed import until the page is loaded again.
    return html`<${Failure} error=${new Error(words)} retry=${() => location.reload()} />`;
  };
}
