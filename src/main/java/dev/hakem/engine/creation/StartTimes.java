package dev.hakem.engine.creation;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Refuses a start that has passed, which is a slip in a date or a time zone. */
public final class StartTimes {

    /** For a caller's slow clock, or slow connection. */
    private static final Duration GRACE = Duration.ofMinutes(1);

    private StartTimes() {}

    /** Only for a request that is no retry, since a retry gets its first answer however late it comes. */
    public static void checkNotPast(@Nullable Long startsAt) {
        if (startsAt != null && startsAt < System.currentTimeMillis() - GRACE.toMillis()) {
            throw new InvalidInput(
                    "startsAt",
                    new Text(
                            "is over a minute in the past: check its date and time zone",
                            "bir dakikadan fazla geçmişte kalıyor: tarihi ve saat dilimini denetleyin"));
        }
    }
}
