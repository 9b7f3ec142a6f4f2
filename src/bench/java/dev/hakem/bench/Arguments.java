package dev.hakem.bench;

import dev.hakem.bench.scenarios.Scenario;
import dev.hakem.bench.servers.Options;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The command line. */
@Command(
        name = "src/bench/run",
        sortOptions = false,
        showDefaultValues = true,
        usageHelpWidth = 110,
        description = "Races Hakem against its peers. See docs/benchmark.md.")
final class Arguments {
    @Parameters(paramLabel = "SCENARIO", description = "Any of ${COMPLETION-CANDIDATES}. All, if none is named.")
    List<Scenario> scenarios = new ArrayList<>();

    @Mixin
    Options options = new Options();
}
