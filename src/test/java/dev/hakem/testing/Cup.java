package dev.hakem.testing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** A tournament of new players, on {@link Duel#LEVEL} and with no breaks. The players are in the order of their seeds. */
public record Cup(String id, User organiser, List<User> players) {

    /** More fields of the request are names and values in turn. */
    public static Cup waiting(User organiser, int entrants, Object... fields) {
        Map<String, Object> body = new HashMap<>(
                Map.of("name", "Friday night", "breakSeconds", 0, "options", Map.of("level", Duel.LEVEL)));
        for (int i = 0; i < fields.length; i += 2) {
            body.put((String) fields[i], fields[i + 1]);
        }
        Response made = organiser.post("/api/tournaments", body).expect(201);
        List<User> players = IntStream.rangeClosed(1, entrants)
                .mapToObj(seed -> organiser.node().guest("P" + seed))
                .toList();
        Cup cup = new Cup(made.text("/id"), organiser, players);
        players.forEach(player -> player.post(cup.path("/join"), "{\"invite\": " + made.at("/invite") + "}")
                .expect(200));
        return cup;
    }

    public static Cup active(User organiser, int entrants, Object... fields) {
        Cup cup = waiting(organiser, entrants, fields);
        organiser.post(cup.path("/start")).expect(200);
        return cup;
    }

    public String path(String rest) {
        return "/api/tournaments/" + id + rest;
    }

    public Response read() {
        return organiser.get(path("")).expect(200);
    }

    /** Counted from 1. */
    public User seed(int number) {
        return players.get(number - 1);
    }

    /** Waits for the game with this number, from 1, of a seed's match in a round. */
    public String game(int round, int seed, int number) {
        return Eventually.within(Eventually.PATIENCE)
                .until(
                        () -> read().at("/matches")
                                .valueStream()
                                .filter(match -> match.get("round").intValue() == round
                                        && match.get("players")
                                                .toString()
                                                .contains(seed(seed).id()))
                                .map(match ->
                                        match.at("/gameIds/" + (number - 1)).asString(""))
                                .findFirst()
                                .orElse(""),
                        found -> !found.isEmpty());
    }

    public void win(int round, int seed) {
        seed(seed).move(game(round, seed, 1), Duel.WIN).expect(200);
    }

    /** Waits until a field, given as a JSON pointer, has this text. */
    public Response await(String pointer, String text) {
        return Eventually.within(Eventually.PATIENCE).until(this::read, now -> text.equals(now.text(pointer)));
    }

    /** Waits for the game that a seed is playing, or is about to. */
    public String openGame(int seed) {
        return Eventually.within(Eventually.PATIENCE)
                .until(
                        () -> read().at("/matches")
                                .valueStream()
                                .filter(match -> !match.get("done").asBoolean()
                                        && match.get("players")
                                                .toString()
                                                .contains(seed(seed).id()))
                                .flatMap(match -> match.get("gameIds").valueStream())
                                .map(JsonNode::asString)
                                .filter(game -> organiser.game(game).text("/result") == null)
                                .findFirst()
                                .orElse(""),
                        found -> !found.isEmpty());
    }

    /** Each entrant's value of a field, the best first. */
    public List<String> column(String pointer) {
        return read().at("/entrants")
                .valueStream()
                .map(each -> each.at(pointer).asString(""))
                .toList();
    }

    /** Once it is finished, such as {@code 1 P2 2 0, 2 P1 1 0}: each rank, name, points and tiebreak. */
    public String standings() {
        return Eventually.within(Eventually.PATIENCE)
                .until(this::read, now -> now.text("/status").equals("finished"))
                .at("/entrants")
                .valueStream()
                .map(each -> each.get("rank") + " " + each.at("/player/name").asString("erased") + " "
                        + each.get("points") + " " + each.get("tiebreak"))
                .collect(Collectors.joining(", "));
    }
}
