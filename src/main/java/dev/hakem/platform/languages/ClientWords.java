package dev.hakem.platform.languages;

import java.util.Map;

/** A bean that has keys for the client beyond those in its code, such as the names of levels. */
public interface ClientWords {
    /** By key. */
    Map<String, String> turkish();
}
