import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { brand } from './brand.js';
import { hakem } from './session.js';
import { titleCounts } from './slots.js';
import { complain } from './toasts.js';

/**
 * @template T
 * @typedef {{value?: T, error?: Error, reload: () => void}} Loading
 */

/**
 * Loads again when `inputs` change. A reload keeps the old value on show until the new one is there.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs
 * @returns {Loading<T>}
 */
export function useLoad(load, inputs) {
  const key = JSON.stringify(inputs);
  const [state, setState] = useState(/** @type {{key?: string, value?: T, error?: Error}} */ ({}));
  const [round, setRound] = useState(0);
  useLayoutEffect(() => {
    let current = true;
    load().then(
      (value) => current && setState({ key, value }),
      (error) => current && setState((old) => ({ key, error, value: old.key === key ? old.value : undefined })),
    );
    return () => void (current = false);
  }, [key, round]);
  const reload = () => setRound((n) => n + 1);
  useEffect(() => state.error && hakem.on('connection', (now) => now === 'open' && reload()), [state.error]);
  return { ...(state.key === key && state), reload };
}

/**
 * A list that grows by pages. A reload fetches all the pages on show.
 * @template T
 * @param {(page: import('hakem').Query) => Promise<import('hakem').Page<T>>} list
 * @param {unknown[]} inputs
 * @returns {Loading<T[]> & {more: (() => void) | null}}
 */
export function useList(list, inputs, limit = 25) {
  const pages = useRef(1);
  useLayoutEffect(() => void (pages.current = 1), inputs);
  const { value, error, reload } = useLoad(async () => {
    let { items, next } = await list({ limit });
    for (let page = 1; next && page < pages.current; page++) {
      const further = await list({ limit, cursor: next });
      items = [...items, ...further.items];
      next = further.next;
    }
    return { items, next };
  }, inputs);
  const more = () => {
    pages.current++;
    reload();
  };
  return { value: value?.items, error, reload, more: value?.next ? more : null };
}

/** Repeats while the page is visible, and on coming back to it; null pauses it. @param {() => void} action @param {number | null} ms */
export function useEvery(action, ms) {
  const latest = useRef(action);
  latest.current = action;
  useEffect(() => {
    if (ms === null) return undefined;
    const act = () => document.hidden || latest.current();
    const timer = setInterval(act, ms);
    document.addEventListener('visibilitychange', act);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', act);
    };
  }, [ms]);
}

/** The server's time, with a new render every `ms`. @param {number | null} ms */
export function useNow(ms) {
  const [, render] = useState({});
  useEvery(() => render({}), ms);
  return hakem.now();
}

/**
 * Runs one action at a time, so that a double tap does nothing twice.
 * @param {(error: Error) => void} [failed]
 */
export function useAction(failed = complain) {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  /** @param {() => Promise<unknown>} action */
  async function run(action) {
    if (running.current) return;
    setBusy((running.current = true));
    try {
      await action();
    } catch (error) {
      failed(/** @type {Error} */ (error));
    } finally {
      setBusy((running.current = false));
    }
  }
  return { run, busy };
}

/** @param {string | null} title */
export function useTitle(title) {
  const waiting = titleCounts.all().reduce((sum, useCount) => sum + useCount(), 0);
  useLayoutEffect(() => {
    const words = title ? `${title} · ${brand.name}` : brand.name;
    document.title = waiting ? `(${waiting}) ${words}` : words;
  });
}
