package dev.hakem.platform;

import java.security.SecureRandom;

/** Unguessable, URL-safe strings. */
public final class Ids {
    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    private static final SecureRandom RANDOM = new SecureRandom();

    private Ids() {}

    /** About 83 bits. */
    public static String id() {
        return random(14);
    }

    /** About 190 bits. */
    public static String secret() {
        return random(32);
    }

    /** Whether this could be an id at all. Others are "not found" without a query, which some characters would break. */
    public static boolean plausible(String id) {
        return !id.isEmpty() && id.length() <= 64 && id.chars().allMatch(c -> c > ' ' && c < 127);
    }

    private static String random(int length) {
        StringBuilder text = new StringBuilder(length);
        byte[] bytes = new byte[length + 8];
        while (text.length() < length) {
            RANDOM.nextBytes(bytes);
            for (int i = 0; i < bytes.length && text.length() < length; i++) {
                if ((bytes[i] & 63) < ALPHABET.length()) {
                    text.append(ALPHABET.charAt(bytes[i] & 63));
                }
            }
        }
        return text.toString();
    }
}
