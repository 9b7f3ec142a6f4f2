package dev.hakem.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.ServerProcess;
import org.junit.jupiter.api.Test;

/** After a crash, every client returns at once to a node that has done nothing yet. */
class ColdNodeTest {
    @Test
    void aCrowdOfFirstTokensTakesLittleMemory() {
        try (ServerProcess node = ServerProcess.start(Postgres.newDatabase())) {
            assertThat(AtOnce.of(
                            200,
                            n -> node.nobody()
                                    .get("/api/me", "Authorization", "Bearer unknown" + n)
                                    .status()))
                    .containsOnly(401);

            double promoted = Probes.metric(node.admin(), "jvm_gc_memory_promoted_bytes_total");
            assertThat(promoted).isLessThan(90 << 20);
        }
    }
}
