import { Failure } from './failure.js';
import { explained, reported } from './problems.js';
import { call, Refusal } from './server.js';

/** @typedef {{server: string, key: string}} Access */

/** The server's trial, or its reading of the package, found problems. */
export class Rejected extends Failure {
  /** @param {import('./build.js').Built} built @param {import('./problems.js').Problem[]} problems */
  constructor(built, problems) {
    super(problems.map((problem) => reported(built, problem)).join('\n\n'));
    this.problems = problems;
    /** Without their games' moves. */
    this.brief = problems.map((problem) => explained(built, problem)).join('\n\n');
  }
}

/** Sends a package to a route that takes one. @param {Access} access @param {string} route @param {import('./build.js').Built} built */
export async function send({ server, key }, route, built) {
  try {
    return await call(server, key, route, built.bytes);
  } catch (error) {
    throw error instanceof Refusal && error.problems.length > 0 ? new Rejected(built, error.problems) : error;
  }
}

/** @param {Access} access @param {import('./build.js').Built} built @returns {Promise<{id: string, rulesVersion: number, isNew: boolean}>} */
export async function publish(access, built) {
  const { id, rulesVersion, httpStatus } = await send(access, '/api/admin/game-types', built);
  return { id, rulesVersion, isNew: httpStatus === 201 };
}
