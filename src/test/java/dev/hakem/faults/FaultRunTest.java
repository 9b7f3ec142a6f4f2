package dev.hakem.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** One fault of each kind, unless system properties ask for a longer run. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It needs signals")
class FaultRunTest {
    @Test
    void noPromiseIsBroken() {
        List<String> violations = new FaultRun(
                        Long.getLong("faults.seed", 1),
                        System.getProperty("faults.relay", "postgres"),
                        Integer.getInteger("faults.count", Fault.values().length),
                        Integer.getInteger("faults.moves", 5_000))
                .run(PrimaryAndStandby::new, List.of(Fault.values()), true);

        assertThat(violations.stream().limit(10)).as("the first violations").isEmpty();
    }
}
