package dev.hakem.engine.commands;

import java.security.SecureRandom;

/**
 * Fingerprints of the idempotency keys that one game has stored. A miss proves that a key is new, so a move needs no
 * query and the log no index on keys; a hit is checked against the log. A bare table of ints, as a game may hold
 * thousands and a node thousands of games.
 */
final class KeyFingerprints {
    /** Unknown to clients, so that they can't choose keys that collide. */
    private static final long SALT = new SecureRandom().nextLong();

    private int[] slots = new int[16];
    private int size;

    boolean mayHold(String key) {
        return slots[find(slots, print(key))] != 0;
    }

    void add(String key) {
        int print = print(key);
        int slot = find(slots, print);
        if (slots[slot] == 0) {
            slots[slot] = print;
            if (++size * 2 > slots.length) {
                int[] wider = new int[slots.length * 2];
                for (int each : slots) {
                    if (each != 0) {
                        wider[find(wider, each)] = each;
                    }
                }
                slots = wider;
            }
        }
    }

    int bytes() {
        return slots.length * Integer.BYTES;
    }

    /** The slot that holds the print, or the empty one where it would go. */
    private static int find(int[] slots, int print) {
        int slot = print & (slots.length - 1);
        while (slots[slot] != 0 && slots[slot] != print) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    /** Never zero, which marks an empty slot. */
    private static int print(String key) {
        long hash = SALT;
        for (int i = 0; i < key.length(); i++) {
            hash = (hash ^ key.charAt(i)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        return (int) hash | Integer.MIN_VALUE;
    }
}
