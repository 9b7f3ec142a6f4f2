package dev.hakem.features.webhooks;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.queries.Replays;
import dev.hakem.engine.views.GameView;
import dev.hakem.engine.views.Views;
import dev.hakem.features.tournaments.TournamentReads;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.settings.WebhookKind;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What is posted. It is written for each attempt, so that the outbox keeps no name of an erased player. */
@Component
record WebhookBodies(GameQueries games, Replays replays, TournamentReads tournaments, JdbcClient jdbc) {
    private record WebhookBody(String type, Instant timestamp, ObjectNode data) {}

    /** Empty only if another node has delivered it meanwhile, and what it tells of has been deleted. */
    Optional<String> of(Outbox.Attempt attempt) {
        if (attempt.kind() == WebhookKind.TOURNAMENT_FINISHED) {
            return tournaments.view(attempt.subjectId()).map(view -> {
                ObjectNode data = ((ObjectNode) Json.tree(view)).putNull("invite");
                addExternalIds(data.path("entrants").findValues("player"));
                return Json.write(new WebhookBody(attempt.kind().word(), requireNonNull(view.finishedAt()), data));
            });
        }
        return games.find(attempt.subjectId()).map(now -> {
            Integer version = attempt.version();
            Game then = version == null || version == now.version()
                    ? now
                    : replays.rebuild(now.id(), version).join();
            GameView view = Views.asOf(then, then, null);
            ObjectNode data = (ObjectNode) Json.tree(view);
            addExternalIds(data.path("seats").values());
            return Json.write(new WebhookBody(attempt.kind().word(), view.updatedAt(), data));
        });
    }

    private void addExternalIds(Collection<JsonNode> players) {
        Map<String, String> externalIds = new HashMap<>();
        jdbc.sql("select id, external_id from players where id = any(?)")
                .param(players.stream()
                        .map(player -> player.path("id").asString(""))
                        .toArray(String[]::new))
                .query(row -> {
                    externalIds.put(row.getString(1), row.getString(2));
                });
        for (JsonNode player : players) {
            if (player instanceof ObjectNode named) {
                named.put("externalId", externalIds.get(named.path("id").asString()));
            }
        }
    }
}
