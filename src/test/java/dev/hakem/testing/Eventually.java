package dev.hakem.testing;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.awaitility.core.ThrowingRunnable;

/** Waits for conditions. The limit is generous, since only a failing test ever reaches it. */
public final class Eventually {
    public static final Duration PATIENCE = Duration.ofSeconds(30);

    private Eventually() {}

    public static void holds(ThrowingRunnable assertion) {
        within(PATIENCE).untilAsserted(assertion);
    }

    public static ConditionFactory within(Duration limit) {
        return Awaitility.await()
                .dontCatchUncaughtExceptions()
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(25))
                .atMost(limit);
    }
}
