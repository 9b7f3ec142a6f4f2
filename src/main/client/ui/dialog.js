import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { html } from '../core/html.js';
import { Form } from './forms.js';

/** @typedef {import('../core/html.js').Children} Children */

/** A modal, open for as long as it is rendered. @param {{title: string, close: () => void, children: Children}} props */
export function Dialog({ title, close, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back.
    return () => element?.close();
  }, []);
  return html`<dialog ref=${dialog} aria-labelledby=${id} onCancel=${close}>
    <h2 id=${id}>${title}</h2>
    ${children}
  </dialog>`;
}

/**
 * Asks before something that can't be undone, and closes once it is done.
 * @param {{title: string, label: string, danger?: boolean, close: () => void, children?: Children,
 *   action: (fields: import('./forms.js').Fields) => Promise<unknown>}} props
 */
export function Confirm({ title, label, danger = true, action, close, children }) {
  const submit = (/** @type {import('./forms.js').Fields} */ fields) => action(fields).then(close);
  return html`<${Dialog} title=${title} close=${close}>
    <${Form} label=${label} danger=${danger} submit=${submit} cancel=${close}>${children}<//>
  <//>`;
}
