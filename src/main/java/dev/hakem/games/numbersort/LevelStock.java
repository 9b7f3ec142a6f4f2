package dev.hakem.games.numbersort;

import static java.util.Objects.requireNonNull;

import dev.hakem.games.numbersort.rules.level.Difficulty;
import dev.hakem.games.numbersort.rules.level.Generator;
import dev.hakem.games.numbersort.rules.level.ProvedLevel;
import dev.hakem.games.numbersort.rules.level.Recipe;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.text.Ids;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.rules.Chance;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import org.springframework.stereotype.Component;

/** Fresh levels made ahead of time, so that a burst of new games waits for no search. Each is dealt once. */
@Component
class LevelStock extends BackgroundJob {
    /** With nobody taking, it works for a shift and rests for two, and leaves the cores to the games. */
    private static final Duration SHIFT = Duration.ofMillis(100);

    private final Map<Difficulty, Queue<ProvedLevel>> shelves = new EnumMap<>(Difficulty.class);
    private final int size;

    LevelStock(Settings settings) {
        super("level-stock", SHIFT.multipliedBy(2));
        size = settings.levelStock();
        for (Difficulty difficulty : Difficulty.values()) {
            shelves.put(difficulty, new LinkedBlockingQueue<>());
        }
    }

    Optional<ProvedLevel> take(Difficulty difficulty) {
        ProvedLevel level = shelf(difficulty).poll();
        nudge();
        return Optional.ofNullable(level);
    }

    int count(Difficulty difficulty) {
        return shelf(difficulty).size();
    }

    @Override
    protected void round() {
        long start = System.nanoTime();
        while (size > 0 && isRunning() && System.nanoTime() - start < SHIFT.toNanos()) {
            Difficulty emptiest = Collections.min(shelves.keySet(), Comparator.comparingDouble(this::fullness));
            if (fullness(emptiest) >= 1) {
                return;
            }
            shelf(emptiest).add(Generator.generate(Recipe.of(emptiest), new Chance(Ids.secret())));
        }
    }

    /** The easier levels are cheaper to make and more often asked for, so their shelves are longer. */
    private double fullness(Difficulty difficulty) {
        double length = switch (difficulty) {
            case EASY -> 8;
            case MEDIUM -> 2;
            case HARD -> 1;
        };
        return count(difficulty) / (length * size);
    }

    private Queue<ProvedLevel> shelf(Difficulty difficulty) {
        return requireNonNull(shelves.get(difficulty));
    }
}
