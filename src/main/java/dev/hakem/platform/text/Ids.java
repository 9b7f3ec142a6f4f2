package dev.hakem.platform.text;

import org.apache.commons.lang3.RandomStringUtils;

/** Unguessable, URL-safe strings. */
public final class Ids {

    private Ids() {}

    /** About 83 bits. */
    public static String id() {
        return RandomStringUtils.secure().nextAlphanumeric(14);
    }

    /** About 190 bits. */
    public static String secret() {
        return RandomStringUtils.secure().nextAlphanumeric(32);
    }

    /** Whether this could be an id at all. Others are "not found" without a query, which some characters would break. */
    public static boolean plausible(String id) {
        boolean fits = !id.isEmpty() && id.length() <= 64;
        for (int i = 0; fits && i < id.length(); i++) {
            fits = id.charAt(i) > ' ' && id.charAt(i) < 127;
        }
        return fits;
    }
}
