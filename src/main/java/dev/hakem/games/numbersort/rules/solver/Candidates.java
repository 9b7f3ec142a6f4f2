package dev.hakem.games.numbersort.rules.solver;

import java.util.Arrays;

/** The moves out of one layer of positions, in buckets by rank. */
final class Candidates {
    private static final long[] NONE = {};

    private long[][] buckets = new long[0][];
    private int[] sizes = new int[0];
    private long bytes;

    void add(int rank, int position, int from, int to) {
        if (rank >= sizes.length) {
            buckets = Arrays.copyOf(buckets, rank + 16);
            Arrays.fill(buckets, sizes.length, buckets.length, NONE);
            sizes = Arrays.copyOf(sizes, buckets.length);
        }
        if (sizes[rank] == buckets[rank].length) {
            int more = 16 + sizes[rank] / 2;
            buckets[rank] = Arrays.copyOf(buckets[rank], sizes[rank] + more);
            bytes += (long) more * Long.BYTES;
        }
        buckets[rank][sizes[rank]++] = (long) position << 8 | from << 4 | to;
    }

    int ranks() {
        return sizes.length;
    }

    int size(int rank) {
        return sizes[rank];
    }

    int position(int rank, int index) {
        return (int) (buckets[rank][index] >>> 8);
    }

    int from(int rank, int index) {
        return (int) buckets[rank][index] >>> 4 & 15;
    }

    int to(int rank, int index) {
        return (int) buckets[rank][index] & 15;
    }

    long bytes() {
        return bytes;
    }
}
