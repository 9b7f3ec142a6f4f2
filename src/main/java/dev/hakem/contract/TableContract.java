package dev.hakem.contract;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.TableGame;
import dev.hakem.rules.table.TurnBasedGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a game type at random through the server's state machine, and checks what the server relies on: that it is
 * deterministic, survives being stored, and can be rebuilt from its events. Rooms of every size that it takes start full or
 * early, and seats drop out. A {@link TurnBasedGame} is also searched for leaks of what it hides. The same call always plays the same games.
 */
public final class TableContract<O, S, M, E> {

    /** Proposes moves, which need not be legal, for any seat at any time. */
    public interface Moves<O, S, M> {
        /** Null when this seat has nothing to try. */
        @Nullable
        M propose(O options, S state, Chair seat, Chance chance);
    }

    /** How much was played, and the reasons that the games ended with. */
    public record Summary(int moves, int refusals, int timeouts, Set<String> endings) {}

    private final GameRules<O, S, M, E> rules;
    private final List<String> options;
    private final @Nullable Moves<O, S, M> moves;

    private TableContract(GameRules<O, S, M, E> rules, List<String> options, @Nullable Moves<O, S, M> moves) {
        this.rules = rules;
        this.options = options;
        this.moves = moves;
    }

    /** With the default options, and moves from the type's own bot. */
    public static <O, S, M, E> TableContract<O, S, M, E> of(TableGame<O, S, M, E> type) {
        return new TableContract<>(GameRules.of(type), List.of("{}"), null);
    }

    /** The options to play with, each as a creator's JSON. Games take them in turn. */
    public TableContract<O, S, M, E> options(String... json) {
        if (json.length == 0) {
            throw new IllegalArgumentException("Give at least one set of options");
        }
        return new TableContract<>(rules, List.of(json), moves);
    }

    public TableContract<O, S, M, E> moves(Moves<O, S, M> proposer) {
        return new TableContract<>(rules, options, proposer);
    }

    /** Plays so many games. An {@link AssertionError} names the game, the version and the broken promise. */
    public Summary verify(int games) {
        TableGame<O, S, M, E> type = rules.game();
        if (moves == null && type.bot().isEmpty()) {
            throw new IllegalArgumentException(type.id() + " has no bot, so it needs moves(...)");
        }
        checkOlderRules();
        List<Event> events = new ArrayList<>();
        Set<String> endings = new TreeSet<>();
        LeakCheck<?, ?, ?> leaks = type instanceof TurnBasedGame<?, ?, ?> turns ? new LeakCheck<>(turns, true) : null;
        int refusals = 0;
        for (int number = 1; number <= games; number++) {
            Playout<O, S, M, E> playout = new Playout<>(rules, moves, number);
            try {
                playout.play(options.get((number - 1) % options.size()), any -> true);
                if (leaks != null) {
                    leaks.check(playout.changes(), number);
                }
            } catch (RuntimeException e) {
                throw new AssertionError(playout.place() + ": " + e, e);
            }
            playout.changes().forEach(change -> {
                events.add(change.event());
                Optional.ofNullable(change.game().result()).ifPresent(result -> endings.add(result.reason()));
            });
            refusals += playout.refusals();
        }
        int played = count(events, Event.Kind.MOVE);
        if (played == 0) {
            throw new AssertionError(type.id() + ": no move was accepted, so nothing was tested");
        }
        return new Summary(played, refusals, count(events, Event.Kind.TIMEOUT), endings);
    }

    /** A type whose old games really do play by its new rules says so by overriding the method. */
    private void checkOlderRules() {
        TableGame<O, S, M, E> type = rules.game();
        boolean inherited = Stream.of(rules.game().getClass().getMethods())
                .anyMatch(method ->
                        method.getName().equals("olderRules") && method.getDeclaringClass() == TableGame.class);
        if (type.rulesVersion() > 1 && inherited) {
            throw new AssertionError(type.id() + ": rulesVersion is " + type.rulesVersion()
                    + ", but olderRules is not overridden, so stored games would switch to the new rules");
        }
    }

    private static int count(List<Event> events, Event.Kind kind) {
        return (int) events.stream().filter(event -> event.kind() == kind).count();
    }
}
