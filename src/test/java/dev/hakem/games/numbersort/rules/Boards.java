package dev.hakem.games.numbersort.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.games.numbersort.rules.board.Board;
import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.board.Route;
import dev.hakem.games.numbersort.rules.board.Step;
import dev.hakem.games.numbersort.rules.level.Level;
import dev.hakem.games.numbersort.rules.level.ProvedLevel;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.Ruling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Boards for tests, drawn as text: {@code 4:8,4,2 3:} is a tube of four that holds 8, 4, 2, and an empty one of three. */
public final class Boards {
    public static final Puzzle EXAMPLE = puzzle(2, "4:8,4,2 4:4,2 4:8,2,4 3:2 4:");

    /** Too large to prove a par for in a test. */
    public static final Puzzle LARGE = puzzle(
            5, "6:4,32,2,16,8 6:2,8,4,32,16 6:16,2,32,4,8 6:8,16,2,4,32 6:32,4,16,8,2 6:2,32,8,16,4 6:4,2,16,32 5:");

    /** Solvable, but moving from 2 to 0 leaves it stuck. */
    public static final Puzzle DEAD_END = puzzle(2, "1: 2:4,8 3:4,8");

    private Boards() {}

    /** A null target is the goal of one piece per tube. */
    public static Puzzle puzzle(Integer target, String drawn) {
        List<Integer> capacities = new ArrayList<>();
        List<List<Integer>> tubes = new ArrayList<>();
        for (String tube : drawn.split(" ", -1)) {
            String[] parts = tube.split(":", -1);
            capacities.add(Integer.valueOf(parts[0]));
            tubes.add(
                    parts[1].isEmpty()
                            ? List.of()
                            : Stream.of(parts[1].split(",", -1))
                                    .map(Integer::valueOf)
                                    .toList());
        }
        return new Puzzle(capacities, target, Board.of(tubes));
    }

    /** Boards of mixed capacities, with either goal; many can't be solved. */
    public static Arbitrary<Puzzle> random(int maxTubes, int maxCapacity, int maxPower) {
        return Arbitraries.randomValue(random -> {
            List<Integer> capacities = new ArrayList<>();
            List<List<Integer>> tubes = new ArrayList<>();
            int powers = 1 + random.nextInt(maxPower);
            for (int left = 2 + random.nextInt(maxTubes - 1); left > 0; left--) {
                int capacity = 1 + random.nextInt(maxCapacity);
                int height = Math.max(random.nextInt(capacity + 1), random.nextInt(capacity + 1));
                capacities.add(capacity);
                tubes.add(random.ints(height, 0, powers)
                        .mapToObj(power -> 2 << power)
                        .toList());
            }
            Puzzle onePerTube = new Puzzle(capacities, null, Board.of(tubes));
            int target = Math.max(1, onePerTube.fewestPieces() + random.nextInt(5) / 3);
            return random.nextInt(3) == 0 ? onePerTube : new Puzzle(capacities, target, onePerTube.start());
        });
    }

    /** Plays a route through the game type: every move must stand, and the last one, alone, must win. */
    public static void assertWins(Puzzle puzzle, Route route) {
        NumberSort type = new NumberSort();
        Options options =
                type.options(new Options(null, null, null, null, null, null, null, null, null, null), OfflineRace.SOLO);
        Race race = Race.start(new ProvedLevel(Level.of(puzzle), route, false), 1);
        Ending result = null;
        for (Step step : route.steps()) {
            assertThat(result).isNull();
            Ruling<Race, Effect> verdict = type.move(options, race, Chair.HOST, Move.of(step), OfflineRace.MOMENT);
            assertThat(verdict).isInstanceOf(Ruling.Accepted.class);
            race = ((Ruling.Accepted<Race, Effect>) verdict).state();
            result = ((Ruling.Accepted<Race, Effect>) verdict).ending();
        }
        assertThat(result).isEqualTo(Ending.win(Chair.HOST, "solved"));
    }
}
