package dev.hakem.released;

import dev.hakem.platform.json.Json;
import dev.hakem.testing.User;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** What a release answered at each address, and a token that it gave. The file has the token, then a line for each address. */
record Replies(String token, Map<String, JsonNode> byPath) {
    static Replies ask(String token, User reader, List<String> paths) {
        Map<String, JsonNode> byPath = new LinkedHashMap<>();
        paths.forEach(path -> byPath.put(path, reader.get(path).expect(200).json()));
        return new Replies(token, byPath);
    }

    /** A game as it stands and its events, by addresses that still give them once it has gone on. */
    static List<String> pathsOf(User reader, String gameId) {
        String game = "/api/games/" + gameId;
        return List.of(game + "?version=" + reader.game(gameId).number("/version"), game + "/events");
    }

    static Replies read(Path file) throws IOException {
        List<JsonNode> lines = Files.readAllLines(file).stream()
                .map(line -> Json.read(line, JsonNode.class))
                .toList();
        Map<String, JsonNode> byPath = new LinkedHashMap<>();
        lines.stream().skip(1).forEach(line -> byPath.put(line.get(0).asString(), line.get(1)));
        return new Replies(lines.get(0).asString(), byPath);
    }

    void write(Path file) throws IOException {
        List<String> lines = new ArrayList<>(List.of(Json.write(token)));
        byPath.forEach((path, reply) -> lines.add(Json.write(List.of(path, reply))));
        Files.write(file, lines);
    }
}
