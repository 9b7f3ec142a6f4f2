package dev.hakem.games.numbersort.cli;

import dev.hakem.games.numbersort.cli.LevelInspector.Report;
import dev.hakem.games.numbersort.cli.LevelInspector.Solved;
import dev.hakem.games.numbersort.rules.board.Board;
import dev.hakem.games.numbersort.rules.board.Step;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "solve", description = "Prints each level's solution, move by move. Tubes count from 0.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class SolveCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    LevelInspector inspection;

    @Option(
            names = "--level",
            paramLabel = "ID",
            description = "Only the level with this id (or, if it has none, position).")
    @Nullable
    String only;

    @Parameters(paramLabel = "FILE", description = "A level file.")
    Path file;

    @Override
    public Integer call() {
        inspection.validate(spec.commandLine());
        Output output = new Output(spec.commandLine());
        List<Report> reports = inspection.inspect(file, reference -> only == null || only.equals(reference), output);
        if (reports.isEmpty()) {
            output.error(file + " has no level " + only);
            return LevelsCommand.UNUSABLE;
        }
        if (inspection.format == Output.OutputFormat.JSON) {
            output.json("levels", reports);
        } else {
            reports.forEach(report -> print(report, output));
        }
        return inspection.exitCode();
    }

    private static void print(Report report, Output output) {
        Solved solved = report.solved();
        if (solved == null || report.puzzle() == null) {
            LevelInspector.problemLines(report).forEach(output::line);
            return;
        }
        output.line("Level " + report.level() + (report.name() == null ? "" : " (" + report.name() + ")") + ": par "
                + solved.par() + (solved.parIsOptimal() ? ", proved shortest" : ", not proved shortest"));
        Board board = report.puzzle().start();
        List<List<@Nullable Object>> rows = new ArrayList<>();
        rows.add(Output.row("MOVE", "FROM", "TO", "BOARD"));
        rows.add(Output.row(null, null, null, Output.drawn(board)));
        for (Step step : solved.moves()) {
            board = board.move(step.from(), step.to()).board();
            rows.add(Output.row(rows.size() - 1, step.from(), step.to(), Output.drawn(board)));
        }
        output.table(rows);
        output.line("");
    }
}
