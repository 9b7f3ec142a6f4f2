package dev.hakem.faults;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;

/** What one player has heard at one table. A snapshot brings the backlog, and each later message must come once and in order. */
final class HeardChat {
    private final Set<String> lines = ConcurrentHashMap.newKeySet();
    private final History history;
    private final String gameId;
    private long last;

    HeardChat(History history, String gameId) {
        this.history = history;
        this.gameId = gameId;
    }

    static String line(JsonNode message) {
        return message.get("id") + " " + message.get("text").asString();
    }

    synchronized void backlog(JsonNode messages) {
        last = 0;
        messages.forEach(this::pushed);
    }

    synchronized void pushed(JsonNode message) {
        long id = message.get("id").longValue();
        if (id <= last) {
            history.violation(gameId, "chat message " + id + " came after " + last);
        }
        last = id;
        lines.add(line(message));
    }

    boolean isWhole() {
        return lines.containsAll(history.of(gameId).said);
    }
}
