package dev.hakem.faults;

import dev.hakem.platform.json.Json;
import tools.jackson.databind.JsonNode;

/** What came of one attempt at a command. */
record Attempt(int status, JsonNode body) {
    /** The connection failed first. */
    static final Attempt UNKNOWN = new Attempt(503, Json.object());

    /** A 429 is tried again like a 503: proving a level can take too long on a machine that is this busy. */
    boolean isDefinite() {
        return status < 500 && status != 429;
    }

    boolean isRefusal() {
        return status >= 400 && isDefinite();
    }
}
