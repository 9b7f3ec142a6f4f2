package dev.hakem.testing;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.Export;
import dev.hakem.rules.Hint;
import dev.hakem.rules.Moment;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.Ruling;
import dev.hakem.rules.table.TableBot;
import dev.hakem.rules.table.TableGame;
import dev.hakem.rules.table.TableTranscript;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * A plugin that misbehaves as its options and moves ask. It uses nothing but the interface and the JDK, so that a jar of
 * its classes is a real plugin to a {@link ServerProcess}.
 */
public class Unruly implements TableGame<Unruly.Options, Unruly.State, Unruly.Move, String> {
    private static final AtomicInteger SLOW_MOVES = new AtomicInteger();
    private static final AtomicLong SPINS = new AtomicLong();
    private static final List<Object> HOARD = new ArrayList<>();

    /** {@code in} is the call that misbehaves, and {@code by} is how. */
    public record Options(String in, String by, Integer millis) {
        public Options {
            in = requireNonNullElse(in, "");
            by = requireNonNullElse(by, "");
            millis = requireNonNullElse(millis, 600_000);
        }
    }

    public record State(int moves, String ballast) {}

    public record Move(String by, Integer grow) {}

    /** The last two count for the whole process. */
    public record View(int moves, int slowMoves, long spins) {}

    /** The same rules, on threads of their own. */
    public static class Twin extends Unruly {
        @Override
        public String id() {
            return "unruly-twin";
        }
    }

    /** A new version of the twin, whose author forgot {@link #olderRules}. */
    public static class RevisedTwin extends Twin {
        @Override
        public int rulesVersion() {
            return 2;
        }
    }

    @Override
    public String id() {
        return "unruly";
    }

    @Override
    public String name() {
        return "Unruly";
    }

    @Override
    public List<Integer> playerCounts() {
        return List.of(1, 2);
    }

    @Override
    public Options options(Options requested, List<Chair> seats) {
        misbehave(requested, "options");
        return requested;
    }

    @Override
    public State deal(Options options, List<Chair> seats, Chance chance) {
        misbehave(options, "deal");
        return new State(0, "");
    }

    @Override
    public Ruling<State, String> move(Options options, State state, Chair seat, Move move, Moment moment) {
        misbehave(requireNonNullElse(move.by(), ""));
        String ballast = state.ballast() + ".".repeat(requireNonNullElse(move.grow(), 0));
        return new Ruling.Accepted<>(new State(state.moves() + 1, ballast), null, null);
    }

    @Override
    public long deadline(Options options, State state) {
        misbehave(options, "deadline");
        return options.millis();
    }

    @Override
    public Ruling.Accepted<State, String> timeout(Options options, State state, Moment moment) {
        misbehave(options, "timeout");
        return new Ruling.Accepted<>(state, null, Ending.draw("timeout"));
    }

    @Override
    public Object viewOptions(Options options, Onlooker viewer) {
        misbehave(options, "viewOptions");
        return options;
    }

    @Override
    public Object viewState(Options options, State state, Onlooker viewer, long elapsed) {
        misbehave(options, "viewState");
        return new View(state.moves(), SLOW_MOVES.get(), SPINS.get());
    }

    @Override
    public Options rematch(Options options, State last, Chair hostWas) {
        misbehave(options, "rematch");
        return options;
    }

    @Override
    public Optional<Hint<Move>> hint(Options options, State state, Chair seat) {
        misbehave(options, "hint");
        return Optional.empty();
    }

    /** The total growth, read from the last move to the first. */
    @Override
    public Optional<Export> export(Options options, TableTranscript<State, Move, String> transcript, Onlooker viewer) {
        misbehave(options, "export");
        long grown = 0;
        for (int i = transcript.played().size() - 1; i >= 0; i--) {
            grown += requireNonNullElse(transcript.played().get(i).move().grow(), 0);
        }
        return Optional.of(new Export("text/plain", "txt", transcript.played().size() + " moves grew " + grown));
    }

    /** It makes the first move, and no other. */
    @Override
    public Optional<TableBot<Options, State, Move>> bot() {
        return Optional.of(new TableBot<>() {
            @Override
            public OptionalLong pause(Options options, State state, Chair seat, Bot.Level level, Chance chance) {
                return state.moves() == 0 ? OptionalLong.of(0) : OptionalLong.empty();
            }

            @Override
            public Move choose(Options options, State state, Chair seat, Bot.Level level, Chance chance) {
                misbehave(options, "choose");
                return new Move(null, null);
            }
        });
    }

    private static void misbehave(Options options, String call) {
        if (options.in().equals(call)) {
            misbehave(options.by());
        }
    }

    private static void misbehave(String how) {
        switch (how) {
            case "blocking" -> new Semaphore(0).acquireUninterruptibly();
            case "spinning" -> spin();
            case "throwing" -> throw new IllegalStateException("as asked");
            case "dawdling" -> {
                SLOW_MOVES.incrementAndGet();
                LockSupport.parkNanos(10_000_000);
            }
            case "pondering" -> LockSupport.parkNanos(300_000_000);
            case "hoarding" -> hoard();
            case "overreaching" -> new Thread(() -> HOARD.add(new long[1 << 28])).start();
            default -> {}
        }
    }

    /** It ignores interrupts, and catches whatever is thrown to stop it. */
    private static void spin() {
        while (SPINS.get() >= 0) {
            try {
                while (SPINS.incrementAndGet() > 0) {
                    Thread.onSpinWait();
                }
            } catch (Throwable stop) {
                SPINS.incrementAndGet();
            }
        }
    }

    /** Fills the heap to the last byte, and keeps it full. */
    private static void hoard() {
        Thread hoarder = new Thread(() -> {
            Object[] last = new Object[1];
            HOARD.add(last);
            for (int size = 1 << 20; SPINS.get() >= 0; size = Math.max(1, size / 4)) {
                try {
                    while (SPINS.get() >= 0) {
                        last[0] = new Object[size];
                        last = (Object[]) last[0];
                    }
                } catch (OutOfMemoryError full) {
                    SPINS.incrementAndGet();
                }
            }
        });
        hoarder.setDaemon(true);
        hoarder.start();
    }
}
