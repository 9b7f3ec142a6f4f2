/**
 * Fills each `{name}` with that field in words, and each `{name|one:card|cards}` with the form that its number takes.
 * A field named `nth` is a rank, whose forms are not those of a count.
 * @param {string} text @param {any} fields @param {string} language @param {(name: string, hole: string) => string} inWords
 */
export const fillHoles = (text, fields, language, inWords) =>
  text.replace(/\{(\w+)(?:\|([^{}]*))?\}/g, (hole, name, forms) => {
    if (forms === undefined) return inWords(name, hole);
    const rules = new Intl.PluralRules(language, { type: name === 'nth' ? 'ordinal' : 'cardinal' });
    const label = `${rules.select(Number(fields?.[name]))}:`;
    const all = String(forms).split('|');
    return (
      all.find((form) => form.startsWith(label))?.slice(label.length) ?? all[all.length - 1].replace(/^other:/, '')
    );
  });
