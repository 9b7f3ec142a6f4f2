package dev.hakem.bench.load;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Searches in received bytes, without making strings of them. */
final class Bytes {
    private Bytes() {}

    static byte[] of(String text) {
        return text.getBytes(US_ASCII);
    }

    static String text(byte[] bytes, int from, int to) {
        return new String(bytes, from, to - from, UTF_8);
    }

    static boolean startsWith(byte[] bytes, int from, int to, byte[] prefix) {
        return to - from >= prefix.length && Arrays.equals(bytes, from, from + prefix.length, prefix, 0, prefix.length);
    }

    /** The position just past the first match, or -1. */
    static int after(byte[] bytes, int from, int to, byte[] wanted) {
        for (int at = from; at <= to - wanted.length; at++) {
            if (bytes[at] == wanted[0] && startsWith(bytes, at, to, wanted)) {
                return at + wanted.length;
            }
        }
        return -1;
    }

    /** The digits at this position, which something else must follow. */
    static int number(byte[] bytes, int from, int radix) {
        int value = 0;
        for (int at = from; Character.digit(bytes[at], radix) >= 0; at++) {
            value = value * radix + Character.digit(bytes[at], radix);
        }
        return value;
    }

    static int bigEndian(byte[] bytes, int from, int length) {
        int value = 0;
        for (int at = from; at < from + length; at++) {
            value = value << 8 | (bytes[at] & 0xff);
        }
        return value;
    }
}
