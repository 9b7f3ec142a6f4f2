package dev.hakem.games.numbersort.cli;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.board.Route;
import dev.hakem.games.numbersort.rules.board.Step;
import dev.hakem.games.numbersort.rules.level.Difficulty;
import dev.hakem.games.numbersort.rules.level.Level;
import dev.hakem.games.numbersort.rules.level.LevelDraft;
import dev.hakem.games.numbersort.rules.level.LevelFile;
import dev.hakem.games.numbersort.rules.level.Problem;
import dev.hakem.games.numbersort.rules.level.Traps;
import dev.hakem.games.numbersort.rules.solver.Budget;
import dev.hakem.games.numbersort.rules.solver.SearchResult;
import dev.hakem.games.numbersort.rules.solver.Solver;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.InvalidInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** What {@code check} and {@code solve} share: their options, and reading and solving the levels of a file. */
final class LevelInspector {
    /** Far past any real level file; it keeps a wrong argument from filling the heap. */
    private static final int MAX_BYTES = 32 << 20;

    private static final long HEAP_MIB = Runtime.getRuntime().maxMemory() >> 20;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default) or json.")
    Output.OutputFormat format = Output.OutputFormat.TABLE;

    @Option(
            names = "--budget",
            paramLabel = "STATES",
            description = "The search budget of each level; ${DEFAULT-VALUE} by default.")
    long states = Budget.THOROUGH.states();

    @Option(
            names = "--memory",
            paramLabel = "MIB",
            description = "The memory that a search may hold; ${DEFAULT-VALUE} by default in this heap.")
    int mebibytes = (int) Math.min(Budget.THOROUGH.bytes() >> 20, HEAP_MIB / 2);

    @Option(names = "--any", description = "Stop at the first solution, without proving the shortest.")
    boolean any;

    private int exitCode = LevelsCommand.SOUND;

    /** {@code INVALID} is a level, or a whole file, that is not well-formed. */
    enum Status {
        OK,
        INVALID,
        UNSOLVABLE,
        UNKNOWN
    }

    record Fault(@Nullable String field, String message) {}

    /** One level's result. A broken file has one, with no level. */
    record Report(
            String file,
            @Nullable Object level,
            @Nullable String name,
            Status status,
            @Nullable Solved solved,
            List<Fault> problems,
            @JsonIgnore @Nullable Puzzle puzzle) {}

    record Solved(
            int par,
            boolean parIsOptimal,
            Difficulty difficulty,
            int traps,
            int luck,
            long states,
            long millis,
            List<Step> moves) {}

    /** Reports on the levels of a file whose reference is {@code wanted}. */
    List<Report> inspect(Path file, Predicate<String> wanted, Output output) {
        List<LevelDraft> drafts;
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                return List.of(
                        broken(file, LevelsCommand.FAULTY, "the file is larger than " + (MAX_BYTES >> 20) + " MiB"));
            }
            drafts = LevelFile.drafts(LevelFile.entries(bytes, Json.DEFAULT_DEPTH));
        } catch (InvalidInput e) {
            return List.of(broken(file, LevelsCommand.FAULTY, e.text().english()));
        } catch (IOException e) {
            String why = e instanceof NoSuchFileException
                    ? "there is no such file"
                    : e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
            return List.of(broken(file, LevelsCommand.UNUSABLE, "can't be opened: " + why));
        }
        List<Report> reports = new ArrayList<>();
        for (int i = 0; i < drafts.size(); i++) {
            LevelDraft draft = drafts.get(i);
            if (wanted.test(draft.reference().toString())) {
                String doing =
                        file + ": solving level " + draft.reference() + " (" + (i + 1) + " of " + drafts.size() + ")";
                reports.add(inspect(file, draft, () -> output.progress(doing)));
            }
        }
        return reports;
    }

    int exitCode() {
        return exitCode;
    }

    /** Refuses a budget that no search could keep. */
    void validate(CommandLine command) {
        long most = HEAP_MIB * 3 / 4;
        if (states < 1 || mebibytes < 1) {
            throw new CommandLine.ParameterException(command, "--budget and --memory must be at least 1");
        }
        if (mebibytes > most) {
            throw new CommandLine.ParameterException(
                    command, "--memory can be " + most + " at most in this heap; lower it, or raise java's -Xmx");
        }
    }

    static List<String> problemLines(Report report) {
        String where = report.file() + (report.level() == null ? "" : ": level " + report.level());
        return report.problems().stream()
                .map(fault -> where + (fault.field() == null ? "" : ", " + fault.field()) + ": " + fault.message())
                .toList();
    }

    private Report inspect(Path file, LevelDraft draft, Runnable progress) {
        Level level = draft.level();
        if (level == null) {
            return faulty(file, draft, Status.INVALID, draft.problems());
        }
        progress.run();
        Puzzle puzzle = level.puzzle();
        Budget budget = new Budget(states, (long) mebibytes << 20);
        long began = System.nanoTime();
        SearchResult answer = any ? Solver.any(puzzle, budget) : Solver.shortest(puzzle, budget);
        long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
        Route route = answer.route();
        if (route == null) {
            Status status = answer.finding() == SearchResult.Finding.UNSOLVABLE ? Status.UNSOLVABLE : Status.UNKNOWN;
            return faulty(file, draft, status, List.of(draft.unproved(answer)));
        }
        Solved solved = new Solved(
                route.length(),
                answer.finding() == SearchResult.Finding.SHORTEST,
                Difficulty.ofPar(route.length()),
                Traps.count(puzzle, route),
                Traps.luck(puzzle, route.length()),
                answer.states(),
                millis,
                route.steps());
        return new Report(file.toString(), draft.reference(), level.name(), Status.OK, solved, List.of(), puzzle);
    }

    private Report faulty(Path file, LevelDraft draft, Status status, List<Problem> problems) {
        exitCode = Math.max(exitCode, LevelsCommand.FAULTY);
        List<Fault> faults = problems.stream()
                .map(each -> new Fault(each.field(), each.message().english()))
                .toList();
        String name = draft.level() == null ? null : draft.level().name();
        return new Report(file.toString(), draft.reference(), name, status, null, faults, null);
    }

    private Report broken(Path file, int code, String message) {
        exitCode = Math.max(exitCode, code);
        return new Report(file.toString(), null, null, Status.INVALID, null, List.of(new Fault(null, message)), null);
    }
}
