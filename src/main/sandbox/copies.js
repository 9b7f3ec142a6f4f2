// A move's board is given to several functions, each as its own. Copying what was parsed takes half the time of parsing.

const { parse } = JSON;
const { keys } = Object;
const { isArray } = Array;

/** @type {(value: any) => any} */
function copy(value) {
  if (isArray(value)) {
    const items = value.slice();
    for (let i = 0; i < items.length; i++) {
      if (typeof items[i] === 'object' && items[i] !== null) items[i] = copy(items[i]);
    }
    return items;
  }
  const members = { ...value };
  for (const key of keys(members)) {
    if (typeof members[key] === 'object' && members[key] !== null) members[key] = copy(members[key]);
  }
  return members;
}

let lastText = '';
/** @type {unknown} */
let lastValue;

/** As `JSON.parse`. */
export function fresh(/** @type {string} */ text) {
  if (text !== lastText) {
    lastValue = parse(text);
    lastText = text;
  }
  return typeof lastValue === 'object' && lastValue !== null ? copy(lastValue) : lastValue;
}
