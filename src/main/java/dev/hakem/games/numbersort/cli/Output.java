package dev.hakem.games.numbersort.cli;

import dev.hakem.games.numbersort.rules.board.Board;
import dev.hakem.platform.json.Json;
import java.io.PrintWriter;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** What the commands print: results on standard output, and progress on standard error once the work is slow. */
final class Output {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final PrintWriter out;
    private final PrintWriter err;
    private long lastReport = System.nanoTime();

    enum OutputFormat {
        TABLE,
        JSON
    }

    Output(CommandLine command) {
        out = command.getOut();
        err = command.getErr();
    }

    /** At most a line a second. */
    void progress(String doing) {
        if (System.nanoTime() - lastReport >= QUIET_NANOS) {
            lastReport = System.nanoTime();
            error(doing);
        }
    }

    void error(String text) {
        err.println(printable(text));
    }

    void line(String text) {
        out.println(printable(text));
    }

    /** {@code {"name": [...]}} with an item to a line, which suits people, diff and parsers alike. */
    void json(String name, List<?> items) {
        out.println(
                items.stream().map(Json::write).collect(Collectors.joining(",\n", "{\"" + name + "\": [\n", "\n]}")));
    }

    /** The first row is the heading. A null cell shows as a dash. */
    void table(List<List<@Nullable Object>> rows) {
        List<List<String>> cells = rows.stream()
                .map(row -> row.stream().map(Output::cell).toList())
                .toList();
        int[] widths = new int[cells.get(0).size()];
        for (List<String> row : cells) {
            Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length()));
        }
        for (List<String> row : cells) {
            line(IntStream.range(0, widths.length)
                    .mapToObj(
                            i -> row.get(i) + " ".repeat(widths[i] - row.get(i).length()))
                    .collect(Collectors.joining("  "))
                    .stripTrailing());
        }
    }

    static List<@Nullable Object> row(@Nullable Object... cells) {
        return Arrays.asList(cells);
    }

    /** A board as the docs draw it: {@code [8,4,2] [2] []}. */
    static String drawn(Board board) {
        return board.tubes().stream()
                .map(tube -> tube.toString().replace(" ", ""))
                .collect(Collectors.joining(" "));
    }

    /** Composed, so that an accent takes no column of its own. */
    private static String cell(@Nullable Object value) {
        return Normalizer.normalize(Objects.toString(value, "-"), Normalizer.Form.NFC);
    }

    /** A name in somebody's file must not steer the terminal. */
    private static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }
}
