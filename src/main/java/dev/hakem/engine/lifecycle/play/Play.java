package dev.hakem.engine.lifecycle.play;

import static java.util.Objects.requireNonNull;

import dev.hakem.platform.json.Json;
import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.Export;
import dev.hakem.rules.Hint;
import dev.hakem.rules.Moment;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.Ruling;
import dev.hakem.rules.table.TableGame;
import dev.hakem.rules.table.TableTranscript;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A game type with one game's options and state. It lets the rest of the server forget their classes. */
@SuppressWarnings("unchecked")
public record Play<O, S, M, E>(GameRules<O, S, M, E> rules, O options, S state) {

    /** No deadline is further off than this, so that sums of times can't overflow. */
    private static final long HORIZON = Duration.ofDays(36_500).toMillis();

    public TableGame<O, S, M, E> type() {
        return rules.game();
    }

    public Play<O, S, M, E> withState(Object other) {
        return new Play<>(rules, options, (S) requireNonNull(other));
    }

    /** The same options and state, as another version of the type reads them. */
    public Play<?, ?, ?, ?> under(int rulesVersion) {
        return rules.older(rulesVersion).read(Json.write(options), Json.write(state));
    }

    public S redeal(int players, Chance chance) {
        return type().redeal(options, state, Chair.first(players), chance);
    }

    public List<Integer> teams(int players) {
        List<Integer> teams = List.copyOf(type().teams(options, Chair.first(players)));
        if (!teams.isEmpty() && (teams.size() != players || teams.stream().anyMatch(team -> team < 1))) {
            throw new IllegalStateException(
                    "teams() must give each of " + players + " seats a number from 1, not " + teams);
        }
        return teams;
    }

    public Ruling<S, E> judge(Chair seat, Object move, Moment moment) {
        return type().move(options, state, seat, (M) move, moment);
    }

    public Ruling.Accepted<S, E> timeout(Moment moment) {
        return type().timeout(options, state, moment);
    }

    public Ruling.Accepted<S, E> dropOut(Chair seat, Moment moment) {
        return type().dropOut(options, state, seat, moment);
    }

    public boolean hasFinished(Chair seat) {
        return type().hasFinished(options, state, seat);
    }

    public @Nullable List<Chair> toAct() {
        return type().toAct(options, state);
    }

    public long deadline() {
        return withinHorizon(type().deadline(options, state));
    }

    public @Nullable Long botPause(Chair seat, Bot.Level level, Chance chance) {
        OptionalLong pause = type().bot().orElseThrow().pause(options, state, seat, level, chance);
        return pause.isPresent() ? withinHorizon(pause.getAsLong()) : null;
    }

    public Object botMove(Chair seat, Bot.Level level, Chance chance) {
        return type().bot().orElseThrow().choose(options, state, seat, level, chance);
    }

    public Optional<Hint<M>> hint(Chair seat) {
        return type().hint(options, state, seat);
    }

    public Object rematch(Chair hostWas) {
        return type().rematch(options, state, hostWas);
    }

    /** The transcript holds the type's own states, moves and effects. */
    public Optional<Export> export(TableTranscript<?, ?, ?> transcript, Onlooker viewer) {
        return type().export(options, (TableTranscript<S, M, E>) transcript, viewer);
    }

    public Object viewOptions(Onlooker viewer) {
        return type().viewOptions(options, viewer);
    }

    public Object viewState(Onlooker viewer, long elapsed) {
        return type().viewState(options, state, viewer, elapsed);
    }

    public @Nullable Object viewMove(Chair mover, Object move, Onlooker viewer) {
        return type().viewMove(options, mover, (M) move, viewer);
    }

    public @Nullable Object viewEffect(@Nullable Chair mover, Object effect, Onlooker viewer) {
        return type().viewEffect(options, mover, (E) effect, viewer);
    }

    private static long withinHorizon(long millis) {
        return Math.max(0, Math.min(millis, HORIZON));
    }
}
