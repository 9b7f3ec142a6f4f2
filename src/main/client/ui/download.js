/** Has the browser save text as a file. @param {string} name @param {string} type @param {string} text */
export function saveFile(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // A browser may read it only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
