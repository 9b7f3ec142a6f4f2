/** Only for its types, which are in rules.d.ts. @template T @param {T} rules */
export const defineRules = (rules) => rules;
