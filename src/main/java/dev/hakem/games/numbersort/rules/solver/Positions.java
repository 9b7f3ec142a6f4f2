package dev.hakem.games.numbersort.rules.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The positions that a round has reached, packed end to end and numbered in order, each with the one it came from. */
final class Positions {
    private static final int HEIGHT_BITS = 4;
    private static final int PAGE_BITS = 10;
    private static final int PAGE = 1 << PAGE_BITS;

    /** Words to a position: its tubes, and its parent's number in the first 32 bits. */
    private final int width;

    private final long[] key;

    /** Pages grow without a copy, so the memory budget has no peak to allow for. */
    private final List<long[]> pages = new ArrayList<>();

    /** Open addressing over position numbers plus one. */
    private int[] slots = new int[PAGE];

    private int size;

    Positions(int tubes, int pieces) {
        width = (Integer.SIZE + tubes * HEIGHT_BITS + pieces * Tubes.PIECE_BITS + Long.SIZE - 1) / Long.SIZE;
        key = new long[width];
    }

    int size() {
        return size;
    }

    /** Counts the table thrice, which is what doubling it takes. */
    long bytes() {
        return (long) size * width * Long.BYTES + 3L * slots.length * Integer.BYTES;
    }

    /** Adds a position unless it is there already. */
    void add(long[] tubes, int parent) {
        pack(tubes);
        int slot = hash(key, 0) & (slots.length - 1);
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            if (holdsKey(slots[slot] - 1)) {
                return;
            }
        }
        if (size % PAGE == 0) {
            pages.add(new long[PAGE * width]);
        }
        key[0] |= Integer.toUnsignedLong(parent);
        System.arraycopy(key, 0, page(size), offset(size), width);
        slots[slot] = ++size;
        if (size > slots.length / 2) {
            grow();
        }
    }

    int parent(int position) {
        return (int) page(position)[offset(position)];
    }

    void read(int position, long[] tubes) {
        long[] page = page(position);
        int bit = offset(position) * Long.SIZE + Integer.SIZE;
        for (int i = 0; i < tubes.length; i++) {
            int word = bit / Long.SIZE;
            int shift = bit % Long.SIZE;
            long bits = page[word] >>> shift;
            if (shift > 0 && word + 1 < page.length) {
                bits |= page[word + 1] << (Long.SIZE - shift);
            }
            int length = ((int) bits & ((1 << HEIGHT_BITS) - 1)) * Tubes.PIECE_BITS;
            tubes[i] = (bits >>> HEIGHT_BITS) & ((1L << length) - 1);
            bit += HEIGHT_BITS + length;
        }
    }

    private void pack(long[] tubes) {
        Arrays.fill(key, 0);
        int bit = Integer.SIZE;
        for (long tube : tubes) {
            int height = Tubes.height(tube);
            long bits = tube << HEIGHT_BITS | height;
            int length = HEIGHT_BITS + height * Tubes.PIECE_BITS;
            int shift = bit % Long.SIZE;
            key[bit / Long.SIZE] |= bits << shift;
            if (shift + length > Long.SIZE) {
                key[bit / Long.SIZE + 1] = bits >>> (Long.SIZE - shift);
            }
            bit += length;
        }
    }

    private boolean holdsKey(int position) {
        long[] page = page(position);
        int at = offset(position);
        long difference = (page[at] ^ key[0]) >>> Integer.SIZE;
        for (int i = 1; i < width; i++) {
            difference |= page[at + i] ^ key[i];
        }
        return difference == 0;
    }

    private int hash(long[] words, int at) {
        long hash = (words[at] >>> Integer.SIZE) * 0x9E3779B97F4A7C15L;
        for (int i = 1; i < width; i++) {
            hash = (hash ^ (hash >>> 29) ^ words[at + i]) * 0x9E3779B97F4A7C15L;
        }
        return (int) (((hash ^ (hash >>> 32)) * 0xBF58476D1CE4E5B9L) >>> Integer.SIZE);
    }

    private void grow() {
        slots = new int[slots.length * 2];
        for (int position = 0; position < size; position++) {
            int slot = hash(page(position), offset(position)) & (slots.length - 1);
            while (slots[slot] != 0) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] = position + 1;
        }
    }

    private long[] page(int position) {
        return pages.get(position >>> PAGE_BITS);
    }

    private int offset(int position) {
        return (position & (PAGE - 1)) * width;
    }
}
