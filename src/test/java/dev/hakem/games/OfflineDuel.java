package dev.hakem.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Moment;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.Ruling;
import dev.hakem.rules.table.TableGame;
import dev.hakem.rules.table.TableTranscript;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** One duel played straight on a type's rules, with no server. JSON here may use ' for ". */
public final class OfflineDuel<O, S, M, E> {
    private final TableGame<O, S, M, E> type;
    private final List<TableTranscript.Played<M, E>> played = new ArrayList<>();
    private final S first;
    public final O options;
    public S state;
    public E effect;
    public Ending result;
    public long elapsed;

    public OfflineDuel(TableGame<O, S, M, E> type, String options, String seed) {
        this.type = type;
        this.options = GameRules.of(type).checkOptions(tree(options), 2);
        first = type.deal(this.options, Chair.first(2), new Chance(seed));
        state = first;
    }

    public static <T> T bind(String json, Class<T> shape) {
        return Json.bind(tree(json), shape);
    }

    public static JsonNode tree(String json) {
        return Json.parse(json.replace('\'', '"'), Json.DEFAULT_DEPTH);
    }

    /** The field that some input is refused for. */
    public static String faultyField(Runnable input) {
        try {
            input.run();
        } catch (InvalidInput e) {
            return e.field();
        }
        throw new AssertionError("The input was accepted");
    }

    @SuppressWarnings("unchecked")
    public String send(Chair seat, String json) {
        return play(seat, (M) Json.bind(tree(json), GameRules.of(type).move()));
    }

    /** Returns "ok", or the reason for the refusal. */
    public String play(Chair seat, M move) {
        Ruling<S, E> verdict = type.move(options, state, seat, move, moment());
        if (verdict instanceof Ruling.Accepted<S, E> accepted) {
            take(accepted);
            played.add(new TableTranscript.Played<>(seat, move, effect, elapsed));
            return "ok";
        }
        return verdict instanceof Ruling.Illegal<S, E> illegal ? illegal.reason() : "not_your_turn";
    }

    public void playBot(Chair seat, Bot.Level level, Chance chance) {
        assertThat(play(seat, type.bot().orElseThrow().choose(options, state, seat, level, chance)))
                .isEqualTo("ok");
    }

    public long deadline() {
        return type.deadline(options, state);
    }

    public void runOutOfTime() {
        elapsed = deadline();
        take(type.timeout(options, state, moment()));
    }

    /** What a spectator gets. */
    public JsonNode view() {
        Object view = type.viewState(options, state, new Onlooker(null, result != null), elapsed);
        return Json.parse(Json.write(view), Json.DEFAULT_DEPTH);
    }

    public String export(Map<Chair, String> names) {
        var transcript =
                new TableTranscript<>("g1", names, Instant.parse("2027-01-05T23:30:00Z"), first, played, state, result);
        return type.export(options, transcript, new Onlooker(null, result != null))
                .orElseThrow()
                .text();
    }

    private Moment moment() {
        return new Moment(elapsed, new Chance("move " + played.size()));
    }

    private void take(Ruling.Accepted<S, E> accepted) {
        state = accepted.state();
        effect = accepted.effect();
        result = accepted.ending();
    }
}
