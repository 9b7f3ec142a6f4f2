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
    private static final Path UNPACKED = Lab.HOME.resolve("unpacked");
    private static final Duration IDLE = Duration.ofSeconds(3);

    private Startup() {}

    static Sheet run(Lab lab) throws IOException {
        // No other server may take CPU from a start.
        lab.stopAllServers();
        Path jar = UNPACKED.resolve(Lab.JAR.getFileName());
        Path archive = UNPACKED.resolve("classes.jsa");
        if (lab.races(Lab.HAKEM)) {
            FileSystemUtils.deleteRecursively(FOLDER);
            FileSystemUtils.deleteRecursively(UNPACKED);
            lab.start(
                            "unpack",
                            lab.java(
                                    "-Djarmode=tools",
                                    "-jar",
                                    Lab.JAR.toString(),
                                    "extract",
                                    "--destination",
                                    UNPACKED.toString()),
                            Map.of())
                    .output();
            launch(lab, lab.java("-XX:ArchiveClassesAtExit=" + archive), jar).stop();
        }
        return new Heat(lab)
                .enter("The jar", Lab.HAKEM, () -> measure(lab, lab.java(), Lab.JAR))
                .enter(
                        "Unpacked, with a class archive",
                        Lab.HAKEM,
                        () -> measure(lab, lab.java("-XX:SharedArchiveFile=" + archive), jar))
                .run("Start to ready, and idle memory", Metric.READY);
    }

    private static Map<Metric, Double> measure(Lab lab, List<String> java, Path jar) throws IOException {
        long start = System.nanoTime();
        Program server = launch(lab, java, jar);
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

    private static Program launch(Lab lab, List<String> java, Path jar) throws IOException {
        Http http = new Http(Program.freePort());
        List<String> command = HakemServer.command(lab, java, jar, http.port(), List.of("hakem.data-dir=" + FOLDER));
        Program server = lab.start("startup", command, Map.of());
        HakemServer.awaitReady(server, http);
        return server;
    }
}
