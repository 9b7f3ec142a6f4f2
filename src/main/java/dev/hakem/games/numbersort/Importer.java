package dev.hakem.games.numbersort;

import static java.util.Objects.requireNonNull;

import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.level.Level;
import dev.hakem.games.numbersort.rules.level.LevelDraft;
import dev.hakem.games.numbersort.rules.level.Problem;
import dev.hakem.games.numbersort.rules.level.ProvedLevel;
import dev.hakem.games.numbersort.rules.level.Prover;
import dev.hakem.games.numbersort.rules.solver.Budget;
import dev.hakem.games.numbersort.rules.solver.SearchResult;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.threads.Threads;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.names.BlockedWords;
import dev.hakem.players.names.WordList;
import dev.hakem.rules.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Proves and stores a file's levels, all or nothing. It has a thread of its own, so a long file delays no hint. */
@Component
class Importer implements AutoCloseable {
    /** Some twenty seconds of one core. */
    private static final long STATES_PER_FILE = 60_000_000;

    private static final int WAITING_FILES = 4;
    private static final Budget PER_LEVEL = new Budget(
            Budget.THOROUGH.states(),
            Math.min(Budget.THOROUGH.bytes(), Runtime.getRuntime().maxMemory() / 3));

    /**
     * @param items the catalogue's level for each of the file's, in order
     * @param added the ids of those that the catalogue lacked
     */
    record Imported(List<LevelView> items, List<String> added) {}

    private final ThreadPoolExecutor pool = Threads.pool("level-import", 1, WAITING_FILES);
    private final Catalogue catalogue;
    private final BlockedWords blocked;

    Importer(Catalogue catalogue, BlockedWords blocked) {
        this.blocked = blocked;
        this.catalogue = catalogue;
    }

    /** A level is unlisted if {@code listed} is false, or its own entry says so. */
    Imported importAll(List<LevelDraft> drafts, boolean listed, Caller admin) {
        try {
            return pool.submit(() -> proveAndStore(drafts, listed, admin)).get();
        } catch (RejectedExecutionException full) {
            throw Refused.rateLimited(
                    Text.of(
                            "Too many imports at once: one runs and %d may wait",
                            "Aynı anda çok fazla içe aktarma var: biri çalışır, %d tanesi bekleyebilir", WAITING_FILES),
                    5);
        } catch (ExecutionException e) {
            throw Refused.from(e);
        } catch (CancellationException e) {
            throw stopping();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw stopping();
        }
    }

    @Override
    public void close() {
        pool.shutdownNow().forEach(waiting -> ((Future<?>) waiting).cancel(false));
    }

    private Imported proveAndStore(List<LevelDraft> drafts, boolean listed, Caller admin) {
        List<Level> levels =
                drafts.stream().map(LevelDraft::level).filter(Objects::nonNull).toList();
        List<Puzzle> puzzles = levels.stream().map(Level::puzzle).toList();
        Set<Puzzle> known = catalogue.holding(puzzles).keySet();
        Map<Puzzle, Level> fresh = new LinkedHashMap<>();
        levels.forEach(level -> fresh.putIfAbsent(level.puzzle(), level));
        fresh.keySet().removeAll(known);

        Prover prover = new Prover(fresh.keySet(), PER_LEVEL, STATES_PER_FILE);
        prover.findSolutions();
        List<Problem> problems = problems(drafts, fresh.keySet(), prover);
        if (problems.isEmpty()) {
            prover.provePars();
        }
        if (Thread.currentThread().isInterrupted()) {
            throw stopping();
        }
        if (!problems.isEmpty()) {
            throw Problem.refusal("", problems);
        }

        Set<Puzzle> unlisted = drafts.stream()
                .filter(draft -> !listed || !draft.listed())
                .map(draft -> requireNonNull(draft.level()).puzzle())
                .collect(Collectors.toSet());
        List<String> added = catalogue.add(
                fresh.values().stream()
                        .map(level -> ProvedLevel.of(level, prover.answer(level.puzzle())))
                        .toList(),
                unlisted,
                admin);
        Map<Puzzle, CatalogueLevel> stored = catalogue.holding(puzzles);
        return new Imported(
                puzzles.stream()
                        .map(puzzle -> LevelView.of(requireNonNull(stored.get(puzzle))))
                        .toList(),
                added);
    }

    private List<Problem> problems(List<LevelDraft> drafts, Set<Puzzle> searched, Prover prover) {
        WordList words = blocked.current();
        List<Problem> problems = new ArrayList<>();
        for (LevelDraft draft : drafts) {
            problems.addAll(draft.problems());
            if (draft.level() != null && searched.contains(draft.level().puzzle())) {
                BiConsumer<String, @Nullable String> check = (field, text) -> {
                    if (text != null && words.isIn(text)) {
                        problems.add(new Problem(draft.reference(), field, WordList.NOT_ALLOWED));
                    }
                };
                check.accept("name", draft.level().name());
                check.accept("difficulty", draft.level().difficulty());
                SearchResult answer = prover.answer(draft.level().puzzle());
                if (answer.route() == null) {
                    problems.add(draft.unproved(answer));
                }
            }
        }
        return problems;
    }

    private static Refused stopping() {
        return Refused.unavailable(new Text(
                "The server is stopping; import the file again", "Sunucu kapanıyor; dosyayı yeniden içe aktarın"));
    }
}
