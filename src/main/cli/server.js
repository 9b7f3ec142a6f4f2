// The command's calls to a Hakem server.
import { Failure } from './failure.js';

export const DEFAULT_SERVER = 'http://localhost:8080';

/** Enough for a slow upload and then the longest trial. */
const PATIENCE_MS = 120_000;

/** The server was not there, or was not ready, so the same call may work later. */
export class Unreachable extends Failure {}

export class Refusal extends Failure {
  /** @param {number} status @param {{error: string, problems?: import('./problems.js').Problem[]}} reply */
  constructor(status, { error, problems }) {
    super(`The server answered ${status}: ${error}`);
    this.status = status;
    this.problems = problems ?? [];
  }
}

/** With any context path, and no slash at its end. @param {string} text */
export function serverAddress(text) {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new Failure(`--server must be an address such as ${DEFAULT_SERVER}.`);
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}

/** Redirects are not followed, since they could take a secret elsewhere. @param {string} server @param {string} path @param {RequestInit} request */
export async function reach(server, path, request = {}) {
  try {
    const reply = await fetch(server + path, {
      ...request,
      redirect: 'manual',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return { status: reply.status, headers: reply.headers, body: Buffer.from(await reply.arrayBuffer()) };
  } catch (error) {
    const { cause, message } = /** @type {Error & {cause?: {code?: string, message?: string}}} */ (error);
    const why = cause?.code ?? cause?.message ?? message;
    throw new Unreachable(`No server answers at ${server} (${why}). Start one, or name yours with --server.`);
  }
}

/**
 * @param {string} server @param {string | null} token @param {string} path
 * @param {object} [body] makes it a POST, of a package or of JSON
 * @returns {Promise<any>} the reply's JSON, with its status as `httpStatus`
 */
export async function call(server, token, path, body) {
  const zip = body instanceof Uint8Array;
  const reply = await reach(server, path, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { 'Content-Type': zip ? 'application/zip' : 'application/json' }),
    },
    body: zip ? new Uint8Array(body) : JSON.stringify(body),
  });
  const { status, headers } = reply;
  if (status >= 300 && status < 400) {
    throw new Failure(`${server} sends its callers on to ${headers.get('Location')}. Give --server the right address.`);
  }
  const json = status === 204 ? {} : parsed(reply.body);
  if (status === 429 || status >= 502) throw new Unreachable(`The server answered ${status}: ${json?.error ?? 'busy'}`);
  if (status < 300 && json) return { ...json, httpStatus: status };
  if (typeof json?.error === 'string') throw new Refusal(status, json);
  throw new Failure(`What answers at ${server} is not Hakem: it said ${status} to ${path}.`);
}

/** @param {Buffer} body */
function parsed(body) {
  try {
    return JSON.parse(body.toString());
  } catch {
    return null;
  }
}
