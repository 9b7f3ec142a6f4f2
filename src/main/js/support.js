/** Jitter keeps a room full of phones from coming back in step. @type {(attempt: number) => number} */
export const backoff = (attempt) => Math.min(250 * 2 ** attempt, 5000) * (0.5 + Math.random() / 2);
/** @type {(ms: number) => Promise<void>} */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
/** Not randomUUID: pages served over plain HTTP on a local network lack it. */
export const newKey = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join('-');
/** A template tag that escapes ids. @type {(parts: TemplateStringsArray, ...ids: string[]) => string} */
export const path = (parts, ...ids) => String.raw(parts, ...ids.map(encodeURIComponent));

/** A listener that throws is reported, and stops neither the library nor other listeners.
 * @type {<T>(listener: ((value: T) => void) | undefined, value: T) => void} */
export function tell(listener, value) {
  try {
    listener?.(value);
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}

/** One that nobody listens for must still be seen. @type {<E>(onError: ((error: E) => void) | undefined, error: E) => void} */
export const tellOfRefusal = (onError, error) => tell(onError ?? ((unheard) => void Promise.reject(unheard)), error);
