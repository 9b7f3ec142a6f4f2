package dev.hakem.bench.scenarios;

import dev.hakem.bench.load.Script;
import dev.hakem.bench.report.Measurements;
import dev.hakem.bench.report.Metric;
import dev.hakem.bench.servers.BoardgameIoServer;
import dev.hakem.bench.servers.HakemServer;
import dev.hakem.bench.servers.Processes;
import dev.hakem.bench.servers.Workload;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Games whose rules run in a worker. */
final class Packages {

    private static final String IN_MEMORY = "boardgame.io in memory";
    private static final String ON_POSTGRES = "boardgame.io on PostgreSQL";

    private Packages() {}

    static Measurements example(Processes processes, Workload games) throws IOException {
        if (processes.races(Processes.HAKEM)) {
            HakemServer hakem = processes.sharedHakem();
            try (FileSystem zip = FileSystems.newFileSystem(Path.of("target/packages/fish-market.zip"))) {
                hakem.http().post("/api/admin/game-types", hakem.admin(), Files.readString(zip.getPath("rules.js")));
            }
        }
        return new AlternatingRuns(processes)
                .enter(Scenario.HAKEM, Processes.HAKEM, games.playing(List.of(Script.fishMarket())))
                .run(Scenario.timed(processes, "Fish Market for four, as a package"), Metric.RATE);
    }

    /** One game, on Hakem and on boardgame.io's own server. */
    static Measurements boardgameIo(Processes processes, Workload games) throws IOException {
        if (processes.races(Processes.HAKEM)) {
            BoardgameIoServer.publishTo(processes.sharedHakem());
        }
        Workload work = games.playing(List.of(Script.tricks()));
        return new AlternatingRuns(processes)
                .enter(Scenario.HAKEM, Processes.HAKEM, work)
                .enter(IN_MEMORY, Processes.BOARDGAME_IO, work)
                .enter(ON_POSTGRES, Processes.BOARDGAME_IO_POSTGRES, work)
                .compare(Metric.RATE, Scenario.HAKEM, IN_MEMORY)
                .compare(Metric.RATE, Scenario.HAKEM, ON_POSTGRES)
                .compare(Metric.BYTES, Scenario.HAKEM, IN_MEMORY)
                .run(Scenario.timed(processes, "A boardgame.io card game for four"), Metric.RATE);
    }
}
