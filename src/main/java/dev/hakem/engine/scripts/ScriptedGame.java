package dev.hakem.engine.scripts;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.engine.scripts.Script.Shape;
import dev.hakem.engine.scripts.ScriptBoard.Facts;
import dev.hakem.engine.scripts.ScriptBoard.Standing;
import dev.hakem.platform.json.JsonText;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.text.Ids;
import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Moment;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.Ruling;
import dev.hakem.rules.table.TableBot;
import dev.hakem.rules.table.TableGame;
import dev.hakem.rules.table.TurnBasedGame;
import dev.hakem.rules.table.Turns;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One version of a package. Turns, clocks and bots are {@link TurnBasedGame}'s, so both languages have the same. */
public final class ScriptedGame extends TurnBasedGame<ScriptOptions, ScriptBoard, JsonNode> {
    private record Arrival(JsonText board, Facts facts, Map<String, JsonText> moveViews) {}

    private record MoveViews(boolean decided, Map<String, JsonText> byViewer) {}

    private static final Shape<Arrival> ARRIVAL = Shape.of(Arrival.class);
    private static final Shape<Standing> STANDING = Shape.of(Standing.class);
    private static final Shape<ScriptOptions> OPTIONS = Shape.of(ScriptOptions.class);
    private static final Shape<Boolean> YES_OR_NO = Shape.of(Boolean.class);
    private static final Shape<JsonText> TEXT = Shape.of(JsonText.class);
    private static final Shape<JsonNode> MOVE = Shape.of(JsonNode.class);
    private static final Shape<List<JsonNode>> MOVES = Shape.listOf(JsonNode.class);
    private static final Shape<List<Integer>> TEAMS = Shape.listOf(Integer.class);

    /** JavaScript has one kind of number, and some clients write 2 as 2.0. */
    private static final Comparator<JsonNode> BY_VALUE = (one, other) -> one.isNumber() && other.isNumber()
            ? one.decimalValue().compareTo(other.decimalValue())
            : one.equals(other) ? 0 : 1;

    private final Script script;
    private final ScriptOutline outline;
    private final int rulesVersion;
    private final IntFunction<TableGame<?, ?, ?, ?>> versions;
    private final LongSupplier clock;

    /** By the very move that was played, for the frames that follow it at once. */
    private final Cache<JsonNode, MoveViews> moveViews = Caffeine.newBuilder()
            .weakKeys()
            .maximumSize(1000)
            .executor(Runnable::run)
            .build();

    /** {@code clock} gives the time of a deal, which is stored and not replayed. */
    public ScriptedGame(
            Script script,
            ScriptOutline outline,
            int rulesVersion,
            IntFunction<TableGame<?, ?, ?, ?>> versions,
            LongSupplier clock) {
        super(outline.id(), outline.name(), outline.playerCounts().toArray(Integer[]::new));
        this.script = script;
        this.outline = outline;
        this.rulesVersion = rulesVersion;
        this.versions = versions;
        this.clock = clock;
    }

    public ScriptOutline outline() {
        return outline;
    }

    /** The same rules, dealing at a fixed time and logging elsewhere. */
    public ScriptedGame with(Consumer<String> console, long dealtAt) {
        return new ScriptedGame(
                new Script(script.workers(), script.code(), console), outline, rulesVersion, versions, () -> dealtAt);
    }

    @Override
    public int rulesVersion() {
        return rulesVersion;
    }

    /** Any other version, since a rollback or an upgrade may go either way. */
    @Override
    public TableGame<?, ?, ?, ?> olderRules(int version) {
        return versions.apply(version);
    }

    @Override
    public ScriptOptions options(ScriptOptions requested, List<Chair> seats) {
        if (!outline.has("options")) {
            // The deal comes next, and has too little time to wait for a worker to start.
            script.workers().prepare(script.code());
            return requested.withClock(requested);
        }
        try {
            return requireNonNull(about("options", requested, seats)
                            .with("at", clock.getAsLong())
                            .drawing(new Chance(Ids.secret()))
                            .ask(OPTIONS))
                    .withClock(requested);
        } catch (ScriptFailure thrown) {
            throw new InvalidInput("", Text.plain(thrown.what()));
        }
    }

    @Override
    public List<Integer> teams(ScriptOptions options, List<Chair> seats) {
        return outline.has("teams")
                ? requireNonNull(about("teams", options, seats).ask(TEAMS))
                : List.of();
    }

    @Override
    public Ruling<Turns<ScriptBoard>, Turns.Missed<JsonNode>> move(
            ScriptOptions options, Turns<ScriptBoard> state, Chair seat, JsonNode move, Moment moment) {
        List<JsonNode> legal = state.awaited().contains(seat) ? legalMoves(state.board(), seat) : null;
        JsonNode meant = legal == null || legal.contains(move)
                ? move
                : legal.stream()
                        .filter(each -> each.equals(BY_VALUE, move))
                        .findFirst()
                        .orElse(move);
        return super.move(options, at(moment, state), seat, meant, moment);
    }

    @Override
    public Ruling.Accepted<Turns<ScriptBoard>, Turns.Missed<JsonNode>> timeout(
            ScriptOptions options, Turns<ScriptBoard> state, Moment moment) {
        return super.timeout(options, at(moment, state), moment);
    }

    @Override
    public Ruling.Accepted<Turns<ScriptBoard>, Turns.Missed<JsonNode>> dropOut(
            ScriptOptions options, Turns<ScriptBoard> state, Chair seat, Moment moment) {
        return super.dropOut(options, at(moment, state), seat, moment);
    }

    @Override
    public @Nullable Object viewMove(ScriptOptions options, Chair mover, JsonNode move, Onlooker viewer) {
        if (!outline.has("viewMove")) {
            return outline.has("view") ? super.viewMove(options, mover, move, viewer) : move;
        }
        MoveViews known = moveViews.getIfPresent(move);
        JsonText shown = known != null && known.decided == viewer.decided() ? known.byViewer.get(nameOf(viewer)) : null;
        if (shown == null) {
            shown = seenBy("viewMove", viewer)
                    .with("move", move)
                    .with("mover", mover)
                    .ask(TEXT);
        }
        return JsonText.NULL.equals(shown) ? null : shown;
    }

    @Override
    public Optional<TableBot<ScriptOptions, Turns<ScriptBoard>, JsonNode>> bot() {
        return outline.hasBot() ? super.bot() : Optional.empty();
    }

    @Override
    protected ScriptBoard setUp(ScriptOptions options, List<Chair> seats, Chance chance) {
        long now = clock.getAsLong();
        Arrival first = requireNonNull(
                about("setUp", options, seats).with("at", now).drawing(chance).ask(ARRIVAL));
        return new ScriptBoard(first.board, seats.size(), now, now, false, first.facts);
    }

    @Override
    protected ScriptBoard play(ScriptBoard board, Chair seat, JsonNode move, Chance chance) {
        Arrival next = requireNonNull(
                acting("play", board, seat, chance).with("move", move).ask(ARRIVAL));
        if (!next.moveViews.isEmpty()) {
            moveViews.put(move, new MoveViews(next.facts.standing().ending() != null, next.moveViews));
        }
        return following(board, next);
    }

    @Override
    protected ScriptBoard dropOut(ScriptBoard board, Chair seat, Chance chance) {
        return outline.has("dropOut")
                ? following(
                        board,
                        requireNonNull(acting("dropOut", board, seat, chance).ask(ARRIVAL)))
                : board;
    }

    @Override
    protected @Nullable List<JsonNode> legalMoves(ScriptBoard board, Chair seat) {
        if (!outline.has("legalMoves")) {
            return null;
        }
        Facts facts = board.facts();
        List<JsonNode> known = facts == null ? null : facts.moves().get(Words.of(seat));
        return known != null
                ? known
                : script.call("legalMoves").on(board).by(seat).ask(MOVES);
    }

    @Override
    protected @Nullable Ending ending(ScriptBoard board) {
        ScriptBoard.Places places = standing(board).ending();
        return places == null ? null : places.ending();
    }

    @Override
    protected @Nullable List<Chair> toAct(ScriptBoard board, List<Chair> seats) {
        return outline.has("toAct") ? standing(board).toAct() : null;
    }

    @Override
    protected boolean hasFinished(ScriptBoard board, Chair seat) {
        return outline.has("hasFinished") && standing(board).finished().contains(seat);
    }

    @Override
    protected @Nullable JsonNode standIn(ScriptBoard board, Chair seat, List<JsonNode> legalMoves, Chance chance) {
        JsonNode move = outline.has("standIn")
                ? acting("standIn", board, seat, chance)
                        .with("legalMoves", legalMoves)
                        .ask(MOVE)
                : null;
        return move == null || move.isNull() ? null : move;
    }

    @Override
    protected Object view(ScriptBoard board, Onlooker viewer) {
        if (!outline.has("view")) {
            return board.board;
        }
        Facts facts = board.facts();
        JsonText known = facts != null && viewer.decided() == (facts.standing().ending() != null)
                ? facts.views().get(nameOf(viewer))
                : null;
        return known != null
                ? known
                : requireNonNull(seenBy("view", viewer).on(board).ask(TEXT));
    }

    /** A guess has no time, so that when a board was made can't tell two apart. */
    @Override
    protected @Nullable ScriptBoard guess(ScriptBoard board, Chair seat, Chance chance) {
        if (!outline.has("guess")) {
            return outline.has("view") ? null : board;
        }
        JsonText guessed = requireNonNull(acting("guess", board, seat, chance).ask(TEXT));
        return guessed.equals(JsonText.NULL) ? null : new ScriptBoard(guessed, board.players, 0, 0, true, null);
    }

    @Override
    protected JsonNode choose(
            Turns<ScriptBoard> state, Chair seat, List<JsonNode> legalMoves, Bot.Level level, Chance chance) {
        return outline.has("choose")
                ? requireNonNull(acting("choose", state.board(), seat, chance)
                        .with("legalMoves", legalMoves)
                        .with("level", level)
                        .ask(MOVE))
                : super.choose(state.with(state.board().imagine()), seat, legalMoves, level, chance);
    }

    @Override
    protected boolean canChoose(ScriptBoard board, Chair seat) {
        return !outline.has("canChoose")
                || requireNonNull(script.call("canChoose").on(board).by(seat).ask(YES_OR_NO));
    }

    private Standing standing(ScriptBoard board) {
        Facts facts = board.facts();
        return facts != null
                ? facts.standing()
                : requireNonNull(script.call("standing").on(board).ask(STANDING));
    }

    private Script.Call about(String name, ScriptOptions options, List<Chair> seats) {
        return script.call(name).with("players", seats.size()).with("options", options);
    }

    private Script.Call acting(String name, ScriptBoard board, Chair seat, Chance chance) {
        return script.call(name).on(board).with("at", board.now).by(seat).drawing(chance);
    }

    private Script.Call seenBy(String name, Onlooker viewer) {
        return script.call(name).by(viewer.seat()).with("decided", viewer.decided());
    }

    private static ScriptBoard following(ScriptBoard before, Arrival next) {
        return new ScriptBoard(next.board, before.players, before.now, before.now, before.imagined, next.facts);
    }

    private static Turns<ScriptBoard> at(Moment moment, Turns<ScriptBoard> state) {
        return state.with(state.board().judgedAt(moment.at()));
    }

    private static String nameOf(Onlooker viewer) {
        return viewer.seat() == null ? "spectator" : Words.of(viewer.seat());
    }
}
