import { HakemError, RateLimited, endsSession, isTransient, refusal } from './errors.js';
import { backoff, pause } from './support.js';
/** @import { Parts, Session } from './types.js' */

/** Sends requests, and retries those that have a key or ask for it. Any request waits out a 429, which did nothing. */
export class Http {
  #client;
  #settings;
  #refused;

  /**
   * @param {{url: string, language?: string, session: Session | null, token?: string}} client read afresh for each request
   * @param {{fetch?: typeof fetch, timeoutMs: number, retryForMs: number}} settings
   * @param {(error: HakemError, token: string | undefined) => void} refused hears of each refusal of a token
   */
  constructor(client, settings, refused) {
    this.#client = client;
    this.#settings = settings;
    this.#refused = refused;
  }

  /** @param {string} method @param {string} route @param {Parts} parts @returns {Promise<any>} */
  async request(method, route, parts) {
    const client = this.#client;
    const { query = {}, body, key, token = client.token, timeoutMs, retry, keepalive } = parts;
    const url = new URL(client.url + route);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined && value !== null && value !== '') url.searchParams.set(name, String(value));
    }
    const headers = {
      ...parts.headers,
      ...(body && { 'Content-Type': 'application/json' }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && { 'Idempotency-Key': key }),
      ...(client.language && { 'Accept-Language': client.language }),
    };
    const init = { method, headers, keepalive, body: body instanceof Blob ? body : JSON.stringify(body) };
    const giveUpAt = Date.now() + this.#settings.retryForMs;
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.#send(url, init, timeoutMs ?? this.#settings.timeoutMs, parts);
      } catch (error) {
        if (error instanceof HakemError && route !== '/api/auth/login') this.#refused(error, token);
        // What is public can still be read by someone whose session has just ended.
        const lapsed = error instanceof HakemError && endsSession(error) && !client.session;
        if (lapsed && method === 'GET' && token && !parts.token) return this.request(method, route, parts);
        if (!isTransient(error) || !(retry ?? (Boolean(key) || error instanceof RateLimited))) throw error;
        const wait = Math.max(backoff(attempt), (error.retryAfter ?? 0) * 1000);
        if (Date.now() + wait > giveUpAt) throw Object.assign(error, { key });
        await pause(wait);
      }
    }
  }

  /** @param {URL} url @param {RequestInit} init @param {number} timeoutMs @param {Parts} parts */
  async #send(url, init, timeoutMs, { text: asText, read }) {
    let response, text, json;
    try {
      response = await (this.#settings.fetch ?? fetch)(url, { ...init, signal: AbortSignal.timeout(timeoutMs) });
      text = await response.text();
    } catch (cause) {
      const error = this.#client.language === 'tr' ? 'Sunucuya ulaşılamıyor' : 'The server cannot be reached';
      throw refusal(0, { error, code: 'unreachable', cause });
    }
    if (response.ok && asText) return text;
    try {
      json = text ? JSON.parse(text) : undefined;
    } catch {
      // Not Hakem's answer: a proxy's error page, or a Wi-Fi portal.
      throw refusal(response.ok ? 502 : response.status, {});
    }
    if (response.ok) return read ? read(json, response.headers) : json;
    throw refusal(response.status, { ...json, retryAfter: Number(response.headers.get('Retry-After')) || undefined });
  }
}
