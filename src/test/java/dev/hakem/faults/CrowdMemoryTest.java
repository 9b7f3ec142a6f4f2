package dev.hakem.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.ServerProcess;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** After a crash, every client returns at once to a node with a small heap. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class CrowdMemoryTest {
    @AutoClose
    private static ServerProcess node;

    @BeforeAll
    static void start() {
        node = ServerProcess.start(Postgres.newDatabase());
    }

    /** It needs a node that has done nothing yet. */
    @Test
    @Order(1)
    void aCrowdOfFirstTokensTakesLittleMemory() {
        assertThat(AtOnce.of(
                        200,
                        n -> node.nobody()
                                .get("/api/me", "Authorization", "Bearer unknown" + n)
                                .status()))
                .containsOnly(401);

        double promoted = Probes.metric(node.admin(), "jvm_gc_memory_promoted_bytes_total");
        assertThat(promoted).isLessThan(90 << 20);
    }

    /** Each crowd needs more buffers than Tomcat pools, and stays connected, as clients that retry do. */
    @Test
    void crowdsThatHaveBeenAnsweredKeepNoBuffers() throws IOException {
        long heap = Probes.liveHeap(node.pid());
        List<Socket> idle = new ArrayList<>();
        try {
            for (int crowd = 0; crowd < 4; crowd++) {
                int first = idle.size();
                for (int i = 0; i < 600; i++) {
                    Socket client = new Socket(InetAddress.getLoopbackAddress(), node.port());
                    idle.add(client);
                    client.setSoTimeout((int) Eventually.PATIENCE.toMillis());
                    client.getOutputStream().write("GET /api/server HTTP/1.1\r\n".getBytes(UTF_8));
                }
                for (Socket client : idle.subList(first, idle.size())) {
                    client.getOutputStream().write("Host: localhost\r\n\r\n".getBytes(UTF_8));
                    assertThat(Probes.statusOf(client)).isEqualTo("HTTP/1.1 200");
                }
            }
            assertThat(Probes.liveHeap(node.pid())).isLessThan(heap + (48 << 20));
        } finally {
            for (Socket client : idle) {
                client.close();
            }
        }
    }
}
