/** What the author can mend, and so is printed with no stack. */
export class Failure extends Error {}
