package dev.hakem.engine.commands;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.rules.Chance;
import dev.hakem.rules.Moment;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.Ruling;
import dev.hakem.rules.table.TableGame;
import java.util.List;

/** A game type that fails in whichever way its options or a move ask. */
public class FaultyType implements TableGame<FaultyType.Options, FaultyType.State, FaultyType.Move, String> {

    public record Options(String fails, Integer millis) {}

    public record State(int moves) {}

    public record Move(String fails) {}

    @Override
    public String id() {
        return "fragile";
    }

    @Override
    public String name() {
        return "Fragile";
    }

    @Override
    public int rulesVersion() {
        return 2;
    }

    /** Version 1 counted each move twice. */
    @Override
    public TableGame<?, ?, ?, ?> olderRules(int rulesVersion) {
        return new FaultyType() {
            @Override
            public Ruling<State, String> move(Options options, State state, Chair seat, Move move, Moment moment) {
                return new Ruling.Accepted<>(new State(state.moves() + 2), null, null);
            }
        };
    }

    @Override
    public List<Integer> playerCounts() {
        return List.of(2);
    }

    @Override
    public Options options(Options requested, List<Chair> seats) {
        return new Options(requireNonNullElse(requested.fails(), ""), requireNonNullElse(requested.millis(), 600_000));
    }

    @Override
    public State deal(Options options, List<Chair> seats, Chance chance) {
        return new State(0);
    }

    @Override
    public Ruling<State, String> move(Options options, State state, Chair seat, Move move, Moment moment) {
        State next = new State(state.moves() + 1);
        switch (requireNonNullElse(move.fails(), "")) {
            case "throwing" -> throw new IllegalStateException("as asked");
            case "overflowing" -> throw new StackOverflowError();
            case "with an error" -> throw new Error("as asked");

            case "with no state" -> next = null;
            case "in the database" -> {
                return new Ruling.Accepted<>(next, null, Ending.draw("\u0000"));
            }
            default -> {}
        }
        return new Ruling.Accepted<>(next, null, null);
    }

    @Override
    public long deadline(Options options, State state) {
        return options.millis();
    }

    @Override
    public Ruling.Accepted<State, String> timeout(Options options, State state, Moment moment) {
        if (options.fails().equals("to time out")) {
            throw new IllegalStateException("as asked");
        }
        return new Ruling.Accepted<>(
                state, "time is up", options.fails().equals("to end") ? null : Ending.draw("timeout"));
    }

    @Override
    public Object viewState(Options options, State state, Onlooker viewer, long elapsed) {
        if (options.fails().equals("to show")) {
            throw new IllegalStateException("as asked");
        }
        return state;
    }
}
