package dev.hakem.features.moderation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.text.Ids;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Blocked words, in what is no player's name. */
class BlockedTextTest {
    private static final String WORDS = "/api/admin/blocked-words";
    private static final String RUDE = "Big Zn0rk night";

    private final Server server = Server.shared();
    private final User admin = server.admin();
    private final User ada = server.register(Ids.id(), "a long password");
    private final List<String> blocked = new ArrayList<>();

    @BeforeEach
    void blockOneWord() {
        block("znork");
    }

    @AfterEach
    void unblock() {
        blocked.forEach(id -> admin.delete(WORDS + "/" + id).expect(204));
    }

    @Test
    void aQuickMatchHasNone() {
        ada.post("/api/matchmaking", Map.of("gameType", "chess", "lobby", RUDE)).expectInvalid("lobby");
        ada.post("/api/matchmaking", Map.of("gameType", "score-duel", "options", Map.of("title", RUDE)))
                .expectInvalid("options.title");
        ada.post("/api/matchmaking", Map.of("gameType", "score-duel", "options", Map.of("title", "a".repeat(2001))))
                .expectInvalid("options");
    }

    @Test
    void theCatalogueHasNone() {
        admin.send("PATCH", "/api/admin/levels/1", Map.of("name", RUDE)).expectInvalid("name");
        assertThat(admin.post("/api/admin/levels", level("name"))
                        .expect(422, "invalid_level")
                        .text("/problems/0/field"))
                .isEqualTo("name");
    }

    @Test
    void aGameHasNone() {
        ada.post("/api/games", Map.of("lobby", RUDE)).expectInvalid("lobby");
        ada.post("/api/games", Map.of("metadata", Map.of("rooms", List.of(Map.of("roomName", RUDE)))))
                .expectInvalid("metadata.rooms.0.roomName");
        for (String key : List.of("name", "NA_ME", "id", "difficulty")) {
            ada.post("/api/games", Duel.room("level", level(key))).expectInvalid("options.level." + key);
        }
        admin.post(
                        "/api/admin/games",
                        Map.of("lobby", RUDE, "players", List.of(Map.of("id", ada.id()), Map.of("id", "bot-easy"))))
                .expectInvalid("lobby");
    }

    @Test
    void aTournamentHasNone() {
        ada.post("/api/tournaments", Map.of("name", RUDE)).expectInvalid("name");
        ada.post("/api/tournaments", Map.of("name", "Cup", "lobby", RUDE)).expectInvalid("lobby");
        ada.post("/api/tournaments", Map.of("name", "Cup", "options", Map.of("level", level("name"))))
                .expectInvalid("options.level.name");
    }

    @Test
    void whatNobodyTypedIsLeftAlone() {
        Stream.of("main", "easy", "88").forEach(this::block);

        ada.create(
                Map.of("lobby", "main", "options", Map.of("difficulty", "easy"), "metadata", Map.of("id", "x-znork")));
        ada.create(Map.of("gameType", "chess", "options", Map.of("fen", "4k3/8/8/8/8/8/8/R3K3 w - -")));
    }

    private void block(String word) {
        blocked.add(admin.post(WORDS, Map.of("word", word)).expect(201).text("/id"));
    }

    private static Map<String, Object> level(String rudeKey) {
        Map<String, Object> level = new HashMap<>(Duel.LEVEL);
        // No other test imports this one.
        level.put(
                "tubes",
                List.of(
                        Map.of("capacity", 11, "initialPieces", List.of(2, 4096)),
                        Map.of("capacity", 7, "initialPieces", List.of(4096))));
        level.put(rudeKey, RUDE);
        return level;
    }
}
