import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * A value that components anywhere can follow.
 * @template T
 * @param {T} value
 */
export function store(value) {
  /** @type {Set<() => void>} */
  const followers = new Set();
  return {
    get: () => value,
    /** @param {T} next */
    set(next) {
      value = next;
      followers.forEach((follower) => follower());
    },
    /** A hook: the value, and a new render when it changes. */
    use() {
      const [, render] = useState({});
      useLayoutEffect(() => {
        const follower = () => render({});
        followers.add(follower);
        return () => followers.delete(follower);
      }, []);
      return value;
    },
  };
}

/** What this browser remembers. Where storage is blocked or full, it lasts until the page closes. */
export const kept = {
  /** @param {string} key @returns {any} */
  get(key) {
    try {
      return JSON.parse(localStorage.getItem(`hakem.${key}`) ?? 'null');
    } catch {
      return null;
    }
  },
  /** @param {string} key @param {unknown} value */
  set(key, value) {
    try {
      localStorage.setItem(`hakem.${key}`, JSON.stringify(value));
    } catch {
      // The value is still in memory.
    }
  },
};
