import { useLayoutEffect, useState } from 'preact/hooks';
import { prefix } from './base.js';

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

/** Two servers under one origin must not be handed each other's tokens. @param {string} key */
export const storageKey = (key) => `hakem${prefix}.${key}`;

/** Where storage is blocked or full, nothing is kept. @param {() => Storage} storage */
const keeper = (storage) => ({
  /** @param {string} key @returns {any} */
  get(key) {
    try {
      return JSON.parse(storage().getItem(storageKey(key)) ?? 'null');
    } catch {
      return null;
    }
  },
  /** @param {string} key @param {unknown} value */
  set(key, value) {
    try {
      storage().setItem(storageKey(key), JSON.stringify(value));
    } catch {
      // The value is still in memory.
    }
  },
});

/** What this browser remembers. */
export const kept = keeper(() => localStorage);

/** What this tab remembers from one page load to the next. */
export const keptInTab = keeper(() => sessionStorage);
