package dev.hakem.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The failover recipe of docs/operators/database.md, under the fault run's load and checks. It takes minutes, so it runs only by name. */
class PatroniRun {
    @Test
    void noMoveIsLostAndTheTimeIsCredited() {
        int failovers = Integer.getInteger("faults.count", 4);
        FaultRun run = new FaultRun(
                Long.getLong("faults.seed", 1), "postgres", failovers, Integer.getInteger("faults.moves", 10_000));

        assertThat(run.run(Patroni::new, List.of(Fault.STANDBY_PROMOTED), false))
                .isEmpty();

        // Clients retry at their own pace, so play resumes a little after the outage has ended.
        long stoodStill =
                run.standstillMillis().stream().mapToLong(millis -> millis).sum();
        assertThat(run.creditedMillis())
                .isPositive()
                .isGreaterThan(stoodStill - 3000L * run.standstillMillis().size());
    }
}
