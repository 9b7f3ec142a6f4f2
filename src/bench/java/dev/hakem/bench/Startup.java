package dev.hakem.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.springframework.util.FileSystemUtils;

/** From launch to ready on an existing embedded database, and what the server holds when it is then left alone. */
final class Startup {
    private static final Path FOLDER = Lab.HOME.resolve("embedded");
    private static final Duration IDLE = Duration.ofSeconds(3);

    private Startup() {}

    static Sheet run(Lab lab) throws IOException {
        // No other server may take CPU from a start.
        lab.stopAllServers();
        if (lab.races(Lab.HAKEM)) {
            FileSystemUtils.deleteRecursively(FOLDER);
            launch(lab).stop();
        }
        return new Heat(lab)
                .enter("Hakem", Lab.HAKEM, () -> measure(lab))
                .run("Start to ready, and idle memory", Metric.READY);
    }

    private static Map<Metric, Double> measure(Lab lab) throws IOException {
        long start = System.nanoTime();
        Program server = launch(lab);
        Map<Metric, Double> figures = new EnumMap<>(Metric.class);
        figures.put(Metric.READY, (System.nanoTime() - start) / 1e9);
        Program.pause(IDLE);
        figures.put(Metric.RESIDENT, Usage.residentMib(server.pid()));
        figures.put(
                Metric.DATABASE_MEMORY,
                Usage.postgresProcesses(FOLDER).stream()
                        .mapToDouble(Usage::proportionalMib)
                        .sum());
        figures.put(Metric.LIVE_HEAP, Usage.liveHeapMib(server.pid()));
        server.stop();
        return figures;
    }

    private static Program launch(Lab lab) throws IOException {
        Http http = new Http(Program.freePort());
        List<String> command = HakemServer.command(lab, http.port(), List.of(), List.of("hakem.data-dir=" + FOLDER));
        Program server = lab.start("startup", command, Map.of());
        HakemServer.awaitReady(server, http);
        return server;
    }
}
