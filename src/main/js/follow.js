import { HakemError } from './errors.js';
/** @import { Update } from './types.js' */

/**
 * A subscription's updates, until the game is finished or the signal aborts. A refusal is thrown.
 * @template {Update} U
 * @param {(hear: (item: U | HakemError) => void) => () => void} subscribe
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<U>}
 */
export async function* updatesUntilFinished(subscribe, signal) {
  /** @type {(U | HakemError)[]} */
  const queue = [];
  let wake = () => {};
  const stop = subscribe((item) => {
    queue.push(item);
    wake();
  });
  const onAbort = () => wake();
  signal.addEventListener('abort', onAbort);
  try {
    while (!signal.aborted) {
      const item = queue.shift();
      if (item instanceof HakemError) throw item;
      if (item) yield item;
      else await new Promise((resolve) => (wake = () => resolve(null)));
      if (item?.game.status === 'finished') return;
    }
  } finally {
    signal.removeEventListener('abort', onAbort);
    stop();
  }
}
