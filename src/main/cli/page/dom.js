/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {object} properties @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @type {(label: string, onclick: () => void) => HTMLButtonElement} */
export const button = (label, onclick) => make('button', { type: 'button', onclick }, label);

/** Typed as the fields are, which has all that the others need. @param {string} id */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** Asks the command that serves this page. @param {string} path @param {object} body */
export async function ask(path, body) {
  const reply = await fetch(path, { method: 'POST', body: JSON.stringify(body) });
  const json = await reply.json();
  if (!reply.ok) throw new Error(json.error);
  return json;
}
