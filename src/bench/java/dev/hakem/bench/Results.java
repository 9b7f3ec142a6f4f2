package dev.hakem.bench;

import dev.hakem.bench.report.Measurements;
import dev.hakem.bench.scenarios.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** The latest measurements of each scenario, a file each, so that separate sittings merge into one report. */
record Results(Path folder) {
    void keep(Scenario scenario, Measurements measured) throws IOException {
        Files.createDirectories(folder);
        JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValue(file(scenario), measured);
    }

    /** So that an old success can't stand in for a run that failed. */
    void forget(Scenario scenario) throws IOException {
        Files.deleteIfExists(file(scenario));
    }

    List<Measurements> all() {
        return of(List.of(Scenario.values()));
    }

    List<Measurements> of(List<Scenario> scenarios) {
        return scenarios.stream()
                .map(this::file)
                .filter(Files::exists)
                .map(file -> JsonMapper.shared().readValue(file, Measurements.class))
                .toList();
    }

    private Path file(Scenario scenario) {
        return folder.resolve(scenario + ".json");
    }
}
