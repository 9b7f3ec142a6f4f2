package dev.hakem.games.numbersort.cli;

import dev.hakem.games.numbersort.cli.LevelInspector.Report;
import dev.hakem.games.numbersort.cli.LevelInspector.Solved;
import dev.hakem.platform.json.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Proves each level solvable, and gives its par, traps and luck.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class CheckCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    LevelInspector inspection;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Level files.")
    List<Path> files;

    @Override
    public Integer call() {
        inspection.validate(spec.commandLine());
        Output output = new Output(spec.commandLine());
        Map<Path, List<Report>> reports = new LinkedHashMap<>();
        files.forEach(file -> reports.put(file, inspection.inspect(file, reference -> true, output)));
        if (inspection.format == Output.OutputFormat.JSON) {
            output.json(
                    "levels", reports.values().stream().flatMap(List::stream).toList());
        } else {
            reports.forEach((file, ofFile) -> print(file, ofFile, output));
        }
        return inspection.exitCode();
    }

    private static void print(Path file, List<Report> reports, Output output) {
        boolean readable = reports.get(0).level() != null;
        if (readable) {
            List<List<@Nullable Object>> rows = new ArrayList<>();
            rows.add(Output.row("LEVEL", "NAME", "STATUS", "PAR", "SHORTEST", "DIFFICULTY", "TRAPS", "LUCK"));
            reports.forEach(report -> rows.add(row(report)));
            output.table(rows);
        }
        reports.forEach(report -> LevelInspector.problemLines(report).forEach(output::line));
        if (readable) {
            long sound =
                    reports.stream().filter(report -> report.solved() != null).count();
            output.line(file + ": " + sound + " of " + reports.size() + " levels are sound");
        }
    }

    private static List<@Nullable Object> row(Report report) {
        Solved solved = report.solved();
        String status = Words.of(report.status());
        if (solved == null) {
            return Output.row(report.level(), report.name(), status, null, null, null, null, null);
        }
        return Output.row(
                report.level(),
                report.name(),
                status,
                solved.par(),
                solved.parIsOptimal() ? "proved" : "not proved",
                Words.of(solved.difficulty()),
                solved.traps(),
                solved.luck() + "%");
    }
}
