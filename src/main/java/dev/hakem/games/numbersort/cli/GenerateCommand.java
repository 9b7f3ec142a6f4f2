package dev.hakem.games.numbersort.cli;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hakem.games.numbersort.rules.board.Goal;
import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.level.Difficulty;
import dev.hakem.games.numbersort.rules.level.Generator;
import dev.hakem.games.numbersort.rules.level.Level;
import dev.hakem.games.numbersort.rules.level.ProvedLevel;
import dev.hakem.games.numbersort.rules.level.Recipe;
import dev.hakem.games.numbersort.rules.level.Traps;
import dev.hakem.platform.json.Words;
import dev.hakem.rules.Chance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(name = "generate", description = "Makes new levels, each with a proved par, as a file ready to import.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class GenerateCommand implements Callable<Integer> {
    private static final int MAX_COUNT = 1_000;
    private static final int MAX_REPEATS = 200;

    @Spec
    CommandSpec spec;

    @Option(
            names = "--difficulty",
            paramLabel = "WORD",
            description = "easy (the default), medium or hard, as games are dealt.")
    @Nullable
    Difficulty difficulty;

    @Option(
            names = "--par",
            split = ",",
            paramLabel = "N",
            description = "Instead, exact pars, from 1 to " + Recipe.MAX_PAR + ". Above 18 a level can take minutes.")
    List<Integer> pars = new ArrayList<>();

    @Option(names = "--goal", paramLabel = "GOAL", description = "piece_count (the default) or one_per_tube.")
    Goal goal = Goal.PIECE_COUNT;

    @Option(
            names = "--count",
            paramLabel = "N",
            description = "How many levels, of each par if there are several; 1 by default.")
    int count = 1;

    @Option(
            names = "--seed",
            paramLabel = "TEXT",
            description = "The same seed gives the same levels; random by default.")
    String seed = UUID.randomUUID().toString();

    @Option(names = "--format", paramLabel = "FORMAT", description = "json (the default) or table.")
    Output.OutputFormat format = Output.OutputFormat.JSON;

    /** A level in the file format, and two fields that an import passes over. */
    record GeneratedLevel(@JsonUnwrapped Level level, int par, String solution) {}

    @Override
    public Integer call() {
        Output output = new Output(spec.commandLine());
        List<Recipe> recipes = recipes();
        Chance chance = new Chance(seed);
        Map<Puzzle, ProvedLevel> made = new LinkedHashMap<>();
        for (int repeats = 0; made.size() < recipes.size(); ) {
            String doing = "generating level " + (made.size() + 1) + " of " + recipes.size();
            ProvedLevel proved = Generator.generate(recipes.get(made.size()), chance, () -> output.progress(doing));
            repeats = made.putIfAbsent(proved.level().puzzle(), proved) == null ? 0 : repeats + 1;
            if (repeats > MAX_REPEATS) {
                output.error("Only " + made.size() + " different levels of this kind were found; lower --count");
                return LevelsCommand.FAULTY;
            }
        }
        print(List.copyOf(made.values()), output);
        return LevelsCommand.SOUND;
    }

    private List<Recipe> recipes() {
        if (count < 1 || count > MAX_COUNT) {
            throw new ParameterException(spec.commandLine(), "--count must be from 1 to " + MAX_COUNT);
        }
        if (difficulty != null && !pars.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "Give --difficulty or --par, not both");
        }
        if (pars.stream().anyMatch(par -> par < 1 || par > Recipe.MAX_PAR)) {
            throw new ParameterException(spec.commandLine(), "--par must be from 1 to " + Recipe.MAX_PAR);
        }
        Stream<Recipe> kinds = pars.isEmpty()
                ? Stream.of(Recipe.of(requireNonNullElse(difficulty, Difficulty.EASY)))
                : pars.stream().map(Recipe::ofPar);
        return kinds.flatMap(kind -> Collections.nCopies(count, kind.with(goal)).stream())
                .toList();
    }

    private void print(List<ProvedLevel> levels, Output output) {
        if (format == Output.OutputFormat.JSON) {
            List<GeneratedLevel> entries = new ArrayList<>();
            for (ProvedLevel proved : levels) {
                Level titled = proved.level().titled(entries.size() + 1, null, Words.of(proved.difficulty()));
                entries.add(new GeneratedLevel(
                        titled, proved.par(), proved.solution().text()));
            }
            output.json("levels", entries);
            return;
        }
        List<List<@Nullable Object>> rows = new ArrayList<>();
        rows.add(Output.row("LEVEL", "PAR", "TRAPS", "LUCK", "TARGET", "CAPACITIES", "BOARD"));
        for (ProvedLevel proved : levels) {
            Puzzle puzzle = proved.level().puzzle();
            rows.add(Output.row(
                    rows.size(),
                    proved.par(),
                    Traps.count(puzzle, proved.solution()),
                    Traps.luck(puzzle, proved.par()) + "%",
                    puzzle.target(),
                    puzzle.capacities().toString().replace(" ", ""),
                    Output.drawn(puzzle.start())));
        }
        output.table(rows);
    }
}
