package dev.hakem.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.lifecycle.decisions.Decision;
import dev.hakem.engine.lifecycle.decisions.Lifecycle;
import dev.hakem.engine.lifecycle.decisions.Now;
import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.games.numbersort.rules.Options;
import dev.hakem.games.numbersort.rules.level.LevelDraft;
import dev.hakem.games.numbersort.rules.level.LevelFile;
import dev.hakem.games.numbersort.rules.level.Problem;
import dev.hakem.games.tripdraft.rules.TripCheck;
import dev.hakem.games.tripdraft.rules.TripPlan;
import dev.hakem.live.socket.SocketMessages;
import dev.hakem.platform.http.ErrorReplies;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.languages.Language;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.players.identity.Actor;
import dev.hakem.rules.Chance;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.TableGame;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Feeds bytes to the parsers, and on through the rules. A refusal is the only failure allowed, since any other would
 * be a 500. {@code src/test/fuzz/run} points Jazzer at these, and {@link FoundInputsTest} replays what it has found.
 */
public final class Targets {
    static final Map<String, Consumer<byte[]>> ALL = Map.of(
            "request", Targets::request,
            "socket", bytes -> SocketMessages.answer(new String(bytes, UTF_8)),
            "level", Targets::levelFile,
            "fen", Targets::fen);

    private static final Map<String, GameRules<?, ?, ?, ?>> TYPES = new HashMap<>();
    private static final Lifecycle LIFECYCLE = new Lifecycle(Duration.ofMinutes(1), 100);
    private static final Now NOW = new Now(0, 0, 0);
    private static final List<Actor> PLAYERS =
            List.of(new Actor("host", "Ada", false), new Actor("guest", "Ece", false));

    static {
        for (TableGame<?, ?, ?, ?> type : ServiceLoader.load(TableGame.class)) {
            TYPES.put(type.id(), GameRules.of(type));
        }
    }

    private Targets() {}

    /** Jazzer's way in. */
    public static void fuzzerTestOneInput(byte[] input) {
        feed(System.getProperty("fuzz.target"), input);
    }

    static void feed(String target, byte[] input) {
        try {
            ALL.get(target).accept(input);
        } catch (InvalidInput refused) {
            Json.write(ErrorReplies.body(Refusal.of(refused), Language.ENGLISH));
        }
    }

    /** A body of {@code /api/trips}, or a game's type and options with the moves that its players then send. */
    private static void request(byte[] bytes) {
        ObjectNode body = Json.parse(bytes, Json.DEFAULT_DEPTH);
        Receipt.of("key", "route", body);
        Json.tree(body);
        GameRules<?, ?, ?, ?> type = TYPES.get(body.path("gameType").toString().replace("\"", ""));
        if (type != null && body.path("options").isObject()) {
            play(
                    type,
                    body.get("options"),
                    game -> body.path("moves")
                            .valueStream()
                            .filter(JsonNode::isObject)
                            .toList());
        } else if (body.path("days").isArray()) {
            Json.tree(Json.bind(body, TripCheck.class).judge());
        } else {
            Json.tree(Json.bind(body, TripPlan.class).best());
        }
    }

    private static void levelFile(byte[] bytes) {
        for (LevelDraft draft : LevelFile.drafts(LevelFile.entries(bytes, Json.DEFAULT_DEPTH))) {
            if (draft.level() == null) {
                Json.write(ErrorReplies.body(Refusal.of(Problem.refusal("", draft.problems())), Language.ENGLISH));
            } else {
                assertThat(LevelDraft.read(Json.tree(draft.level()), 1).level().puzzle())
                        .isEqualTo(draft.level().puzzle());
            }
        }
    }

    /** A position that is accepted must be one that can be played from. */
    private static void fen(byte[] bytes) {
        play(
                TYPES.get("chess"),
                Json.object().put("fen", new String(bytes, UTF_8)),
                game -> Json.tree(game.playable().state())
                        .get("legalMoves")
                        .valueStream()
                        .map(JsonNode::asString)
                        .<JsonNode>map(uci -> Json.object()
                                .put("from", uci.substring(0, 2))
                                .put("to", uci.substring(2, 4))
                                .put("promotion", uci.length() > 4 ? "q" : null))
                        .toList());
    }

    private static void play(GameRules<?, ?, ?, ?> type, JsonNode requested, Function<Game, List<JsonNode>> moves) {
        Object options = type.checkOptions(requested, 2);
        Room room = new Room("id", type.game().id(), 1, "seed", "main", null, false, null, null, List.of(), 2, 2, null);
        Play<?, ?, ?, ?> dealt = deal(type, options);
        Game game = LIFECYCLE
                .create(
                        new Command.Create(
                                room,
                                List.of(
                                        PLAYERS.get(0).occupant(),
                                        PLAYERS.get(1).occupant()),
                                dealt,
                                null),
                        NOW)
                .get(1)
                .game();
        for (JsonNode move : moves.apply(game)) {
            for (Actor player : PLAYERS) {
                Decision decision = LIFECYCLE.decide(game, new Command.Move(player, move, null), NOW);
                if (decision instanceof Change change) {
                    game = change.game();
                    Json.read(Json.writeTerse(change.event().move()), type.move());
                    break;
                }
                Json.write(ErrorReplies.body(((Decision.Denied) decision).refusal(), Language.ENGLISH));
            }
        }
        Play<?, ?, ?, ?> stored =
                type.read(Json.write(options), Json.write(game.playable().state()));
        Json.write(stored.viewState(new Onlooker(null, false), 0));
    }

    /** Generating a level reads nothing of the request, and would take all the time. */
    private static Play<?, ?, ?, ?> deal(GameRules<?, ?, ?, ?> type, Object options) {
        if (options instanceof Options sort && sort.difficulty() != null) {
            throw Options.unknownLevel();
        }
        return type.deal(options, 2, new Chance("deal"));
    }
}
