/** What the author can mend, and so is printed with no stack. */
export class Failure extends Error {
  /** The files that it is about, which `dev` then watches. @type {string[]} */
  files = [];
}
