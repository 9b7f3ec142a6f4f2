package dev.hakem.games.numbersort.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hakem.games.numbersort.rules.board.Goal;
import dev.hakem.games.numbersort.rules.level.Difficulty;
import dev.hakem.platform.json.Words;
import dev.hakem.rules.InvalidInput;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** {@code java -jar hakem.jar levels ...}, which needs no database and no server. */
@Command(
        name = "levels",
        description = "Checks, solves and generates Number Sort levels.",
        subcommands = {CheckCommand.class, SolveCommand.class, GenerateCommand.class},
        scope = ScopeType.INHERIT,
        exitCodeListHeading = "Exit codes:%n",
        exitCodeList = {
            "0:every level is sound",
            "1:a file is broken, or a level is faulty, unsolvable or not proved",
            "2:the command is wrong, or a file can't be opened"
        })
public final class LevelsCommand {
    static final int SOUND = 0;
    static final int FAULTY = 1;
    static final int UNUSABLE = 2;

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private LevelsCommand() {}

    /** Takes the arguments after {@code levels}, and returns the exit code. */
    public static int run(String... args) {
        return run(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), args);
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        int code = new CommandLine(new LevelsCommand())
                .setExpandAtFiles(false)
                .registerConverter(Difficulty.class, word(Difficulty.class))
                .registerConverter(Goal.class, word(Goal.class))
                .registerConverter(Output.OutputFormat.class, word(Output.OutputFormat.class))
                .setOut(out)
                .setErr(err)
                .execute(args);
        out.flush();
        err.flush();
        return code;
    }

    private static <T> CommandLine.ITypeConverter<T> word(Class<T> type) {
        return word -> {
            try {
                return Words.parse("", word, type);
            } catch (InvalidInput e) {
                throw new CommandLine.TypeConversionException(e.text().english());
            }
        };
    }
}
