package dev.hakem.bench.scenarios;

import dev.hakem.bench.report.Measurements;
import dev.hakem.bench.report.Metric;
import dev.hakem.bench.servers.HakemServer;
import dev.hakem.bench.servers.Http;
import dev.hakem.bench.servers.ProcessUsage;
import dev.hakem.bench.servers.Processes;
import dev.hakem.bench.servers.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.springframework.util.FileSystemUtils;

/** From launch to ready on an existing embedded database, and what the server holds when it is then left alone. */
final class Startup {

    private static final Path UNPACKED = Processes.HOME.resolve("unpacked");
    private static final Duration IDLE = Duration.ofSeconds(3);

    private Startup() {}

    static Measurements run(Processes processes) throws IOException {
        // No other server may take CPU from a start.
        processes.stopAllServers();
        AlternatingRuns turns = new AlternatingRuns(processes);
        if (processes.races(Processes.HAKEM)) {
            turns.enter(
                    Scenario.HAKEM,
                    Processes.HAKEM,
                    afterFirstStart(processes, processes.java(), processes.java(), Processes.JAR, "embedded"));
        }
        if (processes.races(Processes.UNPACKED)) {
            turns.enter("Unpacked, with a class archive", Processes.UNPACKED, unpacked(processes));
        }
        return turns.run("Start to ready, and idle memory", Metric.READY);
    }

    private static AlternatingRuns.Run unpacked(Processes processes) throws IOException {
        FileSystemUtils.deleteRecursively(UNPACKED);
        List<String> unpack = processes.java(
                "-Djarmode=tools", "-jar", Processes.JAR.toString(), "extract", "--destination", UNPACKED.toString());
        processes.start("unpack", unpack, Map.of()).output();
        Path archive = UNPACKED.resolve("classes.jsa");
        return afterFirstStart(
                processes,
                processes.java("-XX:ArchiveClassesAtExit=" + archive),
                processes.java("-XX:SharedArchiveFile=" + archive),
                UNPACKED.resolve(Processes.JAR.getFileName()),
                "embedded-unpacked");
    }

    /** Makes a new data folder by one start that isn't measured. */
    private static AlternatingRuns.Run afterFirstStart(
            Processes processes, List<String> firstJava, List<String> java, Path jar, String name) throws IOException {
        Path folder = Processes.HOME.resolve(name);
        FileSystemUtils.deleteRecursively(folder);
        launch(processes, firstJava, jar, folder).stop();
        return () -> measure(processes, java, jar, folder);
    }

    private static Map<Metric, Double> measure(Processes processes, List<String> java, Path jar, Path folder)
            throws IOException {
        long start = System.nanoTime();
        Program server = launch(processes, java, jar, folder);
        Map<Metric, Double> figures = new EnumMap<>(Metric.class);
        figures.put(Metric.READY, (System.nanoTime() - start) / 1e9);
        Program.pause(IDLE);
        figures.put(Metric.RESIDENT, ProcessUsage.residentMib(server.pid()));
        figures.put(
                Metric.DATABASE_MEMORY,
                ProcessUsage.postgresProcesses(folder).stream()
                        .mapToDouble(ProcessUsage::proportionalMib)
                        .sum());
        figures.put(Metric.LIVE_HEAP, ProcessUsage.liveHeapMib(server.pid()));
        server.stop();
        return figures;
    }

    private static Program launch(Processes processes, List<String> java, Path jar, Path folder) throws IOException {
        Http http = new Http(Program.freePort());
        List<String> command =
                HakemServer.command(processes, java, jar, http.port(), List.of("hakem.data-dir=" + folder));
        Program server = processes.start("startup", command, Map.of());
        HakemServer.awaitReady(server, http);
        return server;
    }
}
