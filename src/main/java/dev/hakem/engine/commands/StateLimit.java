package dev.hakem.engine.commands;

import dev.hakem.engine.storage.EncodedChange;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.refusal.Refusal;
import org.jspecify.annotations.Nullable;

/** {@code hakem.limits.state-size}, which also bounds one move and one effect. */
record StateLimit(long bytes) {

    /** Throws a {@link Refused}. A game that was stored over the limit plays on, up to the next multiple of it. */
    void check(EncodedChange change, int stateBytesBefore) {
        int largest = Math.max(change.stateBytes(), Math.max(length(change.move()), length(change.effect())));
        if (largest > bytes * Math.max(1, (stateBytesBefore + bytes - 1) / bytes)) {
            throw new Refused(Refusal.of(
                    413,
                    "too_large",
                    "That would take the game's state to %d bytes, and the limit is %d (hakem.limits.state-size)",
                    "Oyunun durumu %d bayt olurdu; sınır %d (hakem.limits.state-size)",
                    largest,
                    bytes));
        }
    }

    private static int length(@Nullable String json) {
        return json == null ? 0 : json.length();
    }
}
