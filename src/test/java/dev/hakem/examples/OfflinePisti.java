package dev.hakem.examples;

import dev.hakem.platform.json.Json;
import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.Moment;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.Ruling;
import dev.hakem.rules.table.TableGame;
import dev.hakem.rules.table.TurnClock;
import dev.hakem.rules.table.Turns;
import dev.hakem.testing.Examples;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A game of Pişti with no server. Its classes are in the plugin's jar alone, so it is driven by JSON. Cards are written as
 * {@code Ac}, {@code 7h}, {@code Td} and {@code Js}.
 */
final class OfflinePisti {

    private static final String RANKS = "A23456789TJQK";
    private static final Map<Character, String> SUITS =
            Map.of('c', "clubs", 'd', "diamonds", 'h', "hearts", 's', "spades");
    private static final TurnClock.Only OPTIONS = new TurnClock.Only(30);

    static final TableGame<TurnClock.Only, Turns<Object>, Object, Object> RULES = load();

    Turns<Object> state;
    Ending ending;
    private final Chance chance;

    OfflinePisti(int players, long seed) {
        chance = new Chance("pisti " + seed);
        state = RULES.deal(OPTIONS, Chair.first(players), chance);
    }

    /** The host is to play. The host's side took the first pile, which had nothing of worth in it. */
    static OfflinePisti of(String pile, String... hands) {
        OfflinePisti game = new OfflinePisti(hands.length, 0);
        game.change(table -> {
            table.set(
                    "hands", Json.tree(Stream.of(hands).map(OfflinePisti::cards).toList()));
            table.set("stock", Json.tree(List.of()));
            table.set("pile", Json.tree(Map.of("faceDown", 0, "cards", cards(pile))));
            table.set("faceDown", Json.tree(cards("3s 4s 5s")));
            table.put("firstTaker", "host").put("lastTaker", "host");
        });
        return game;
    }

    static List<JsonNode> cards(String written) {
        return Stream.of(written.split(" ", -1))
                .filter(card -> !card.isEmpty())
                .map(card -> (JsonNode) Json.object()
                        .put("rank", RANKS.indexOf(card.charAt(0)) + 1)
                        .put("suit", SUITS.get(card.charAt(1))))
                .toList();
    }

    static Object move(JsonNode card) {
        return Json.bind(card, classOf("Card"));
    }

    JsonNode table() {
        return Json.tree(state.board());
    }

    void change(Consumer<ObjectNode> change) {
        ObjectNode table = (ObjectNode) table();
        change.accept(table);
        state = new Turns<>(
                Json.bind(table, classOf("Table")), state.players(), state.turn(), state.began(), state.out());
    }

    JsonNode view(Chair seat) {
        return Json.tree(RULES.viewState(OPTIONS, state, new Onlooker(seat, ending != null), 0))
                .get("board");
    }

    int points(int side) {
        return view(null).at("/scores/" + side + "/points").intValue();
    }

    Ruling<Turns<Object>, Object> attempt(Chair seat, JsonNode card) {
        return RULES.move(OPTIONS, state, seat, move(card), new Moment(0, chance));
    }

    /** Each card by whoever's turn it is. */
    OfflinePisti play(String cards) {
        cards(cards).forEach(this::play);
        return this;
    }

    void play(JsonNode card) {
        accept((Ruling.Accepted<Turns<Object>, Object>) attempt(state.turn(), card));
    }

    /** Returns the effect. */
    JsonNode timeOut() {
        var ruling = RULES.timeout(OPTIONS, state, new Moment(RULES.deadline(OPTIONS, state), chance));
        accept(ruling);
        return Json.tree(ruling.effect());
    }

    JsonNode botsCard(Bot.Level level, long seed) {
        return Json.tree(
                RULES.bot().orElseThrow().choose(OPTIONS, state, state.turn(), level, new Chance("bot " + seed)));
    }

    private void accept(Ruling.Accepted<Turns<Object>, Object> ruling) {
        state = ruling.state();
        ending = ruling.ending();
    }

    private static Class<?> classOf(String name) {
        try {
            return RULES.getClass().getClassLoader().loadClass("example.pisti." + name);
        } catch (ClassNotFoundException e) {
            throw new LinkageError(name, e);
        }
    }

    @SuppressWarnings("unchecked")
    private static TableGame<TurnClock.Only, Turns<Object>, Object, Object> load() {
        try {
            URL jar = Examples.plugins().resolve("pisti.jar").toUri().toURL();
            return (TableGame<TurnClock.Only, Turns<Object>, Object, Object>)
                    new URLClassLoader(new URL[] {jar}, TableGame.class.getClassLoader())
                            .loadClass("example.pisti.Pisti")
                            .getConstructor()
                            .newInstance();
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
