package dev.hakem.features.tournaments;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.creation.GameCreator;
import dev.hakem.engine.creation.GameSetup;
import dev.hakem.engine.types.GameTypes;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Which rules a tournament's games get. One of a package keeps the version that it started with, even if that is withdrawn. */
@Component
record TournamentRules(GameTypes types, GameCreator creator, JdbcClient jdbc) {
    private static final int MOST_VERSIONS_BACK = 20;

    InstalledType of(Tournament tournament) {
        InstalledType today = types.find(tournament.terms().gameType());
        if (today == null) {
            throw Refused.unavailable(
                    new Text("This server lacks the tournament's game type", "Bu sunucuda turnuvanın oyun türü yok"));
        }
        if (types.installed().contains(today.id())) {
            return today;
        }
        int version = jdbc.sql("select rules_version from tournaments where id = ? and rules_version is not null")
                .param(tournament.id())
                .query(Integer.class)
                .optional()
                .orElseGet(() -> jdbc.sql(
                                "update tournaments set rules_version = coalesce(rules_version, ?) where id = ? returning rules_version")
                        .params(newestSuiting(tournament.terms(), today), tournament.id())
                        .query(Integer.class)
                        .single());
        return requireNonNull(types.find(today.id(), version));
    }

    /** A version that came out after the tournament was made may not take its tables or its options. */
    private int newestSuiting(Terms terms, InstalledType today) {
        int newest = today.rulesVersion();
        for (int version = newest; version > Math.max(0, newest - MOST_VERSIONS_BACK); version--) {
            if (suits(terms, requireNonNull(types.find(today.id(), version)))) {
                return version;
            }
        }
        return newest;
    }

    private boolean suits(Terms terms, InstalledType type) {
        try {
            for (int players : terms.tableSizes()) {
                creator.filledOptions(new GameSetup(type, terms.organiser())
                        .players(type.checkCount("tableSize", players), players)
                        .options(Json.read(terms.options(), JsonNode.class)));
            }
            return true;
        } catch (InvalidInput unsuited) {
            return false;
        }
    }
}
