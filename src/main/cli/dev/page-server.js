// Serves the page of "hakem dev", on loopback. The key stays here: the page may only ask for a rehearsal of this game.
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { Failure } from '../failure.js';
import { reach } from '../server.js';

/** @typedef {import('node:http').IncomingMessage} Request */
/** @typedef {import('node:http').ServerResponse} Response */
/**
 * @typedef {object} Behind
 * @property {() => import('./publisher.js').Status} status
 * @property {Record<string, (json: any) => Promise<object> | object>} posts by path
 */

const USUAL_PORT = 8090;
const MAX_BODY_BYTES = 4 * 1024 * 1024;
const PAGE = new URL('../page/', import.meta.url);
const POLICY = "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'";
const TYPES = new Map([
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
]);

/** @type {(response: Response, status: number, json: object) => void} */
const answer = (response, status, json) =>
  void response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(json));

/** @param {Request} request */
async function jsonOf(request) {
  const chunks = [];
  let size = 0;
  for await (const chunk of request) if ((size += chunk.length) <= MAX_BODY_BYTES) chunks.push(chunk);
  if (size > MAX_BODY_BYTES) throw new Failure(`A request may have ${MAX_BODY_BYTES} bytes.`);
  return JSON.parse(Buffer.concat(chunks).toString());
}

/**
 * The server lets only its own pages frame a board, so the frame and its files, which are public, come through here.
 * @param {string} server @param {string} file @param {string} host @param {Response} response
 */
async function passOn(server, file, host, response) {
  const { status, headers, body } = await reach(server, file);
  const policy = headers.get('Content-Security-Policy')?.replaceAll(new URL(server).host, host);
  response.writeHead(status, {
    'Content-Type': headers.get('Content-Type') ?? 'application/octet-stream',
    // Whatever the server says, nothing of its gets this page's origin.
    'Content-Security-Policy': ['sandbox allow-scripts', ...(policy ? [policy] : [])],
    'Access-Control-Allow-Origin': 'null',
  });
  response.end(body);
}

/** @param {import('node:http').Server} http @param {number} [port] @returns {Promise<number>} */
async function listen(http, port) {
  try {
    await once(http.listen(port ?? USUAL_PORT, '127.0.0.1'), 'listening');
    return /** @type {import('node:net').AddressInfo} */ (http.address()).port;
  } catch (error) {
    if (port === undefined) return listen(http, 0);
    throw new Failure(`Port ${port} can't be used (${/** @type {NodeJS.ErrnoException} */ (error).code}).`);
  }
}

/** @param {number | undefined} wantedPort @param {Behind} behind */
export async function servePage(wantedPort, { status, posts }) {
  const files = await readdir(PAGE);
  /** @type {Set<Response>} */
  const listeners = new Set();
  const tell = (/** @type {Response} */ response) => response.write(`data: ${JSON.stringify(status())}\n\n`);

  /** @param {Request} request @param {Response} response */
  async function serve(request, response) {
    const { host = '', origin } = request.headers;
    // Another site can point a name of its own at this address.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host)) return answer(response, 403, { error: 'Unknown host' });
    const { pathname } = new URL(request.url ?? '/', `http://${host}`);
    const { server, type } = status();
    const reading = request.method === 'GET';
    response.setHeader('Cache-Control', 'no-store').setHeader('X-Content-Type-Options', 'nosniff');
    if (reading && [`/plugins/${type?.id}@`, '/app/boards/plugin/'].some((start) => pathname.startsWith(start))) {
      return passOn(server, pathname, host, response);
    }
    // That leaves out a board's frame too, whose origin is "null".
    if (origin !== `http://${host}` && (origin !== undefined || !reading)) {
      return answer(response, 403, { error: 'Only this page may ask' });
    }
    if (request.method === 'POST' && Object.hasOwn(posts, pathname)) {
      return answer(response, 200, await posts[pathname](await jsonOf(request)));
    }
    if (reading && pathname === '/status') {
      listeners.add(response.writeHead(200, { 'Content-Type': 'text/event-stream' }));
      response.on('close', () => listeners.delete(response));
      return void tell(response);
    }
    const file = pathname.slice(1) || 'index.html';
    if (!reading || !files.includes(file)) return answer(response, 404, { error: 'There is nothing here' });
    const body = await readFile(new URL(file, PAGE));
    response.writeHead(200, {
      'Content-Type': `${TYPES.get(path.extname(file))}; charset=utf-8`,
      'Content-Security-Policy': POLICY,
    });
    response.end(body);
  }

  const http = createServer((request, response) =>
    serve(request, response).catch((error) => answer(response, 400, { error: error.message })),
  );
  return { address: `http://127.0.0.1:${await listen(http, wantedPort)}/`, announce: () => listeners.forEach(tell) };
}
