package dev.hakem.games.numbersort;

import static java.util.Objects.requireNonNull;

import dev.hakem.games.numbersort.rules.board.Route;
import dev.hakem.games.numbersort.rules.level.Level;
import dev.hakem.games.numbersort.rules.level.LevelDraft;
import dev.hakem.games.numbersort.rules.level.ProvedLevel;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.Words;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import tools.jackson.databind.JsonNode;

/** A row of {@code levels}. */
@Entity
@Table(name = "levels")
class LevelRow {
    @Id
    String id;

    @Column(insertable = false, updatable = false)
    long position;

    @Column(insertable = false, updatable = false)
    int number;

    String difficulty;
    String definition;
    String solution;
    boolean parIsOptimal;

    /** For JPA. */
    protected LevelRow() {}

    LevelRow(String id, ProvedLevel proved) {
        this.id = id;
        difficulty = Words.of(proved.difficulty());
        definition = Json.write(proved.level());
        solution = proved.solution().text();
        parIsOptimal = proved.parIsOptimal();
    }

    CatalogueLevel level() {
        Level level = requireNonNull(
                LevelDraft.read(Json.read(definition, JsonNode.class), 1).level());
        Level titled = level.titled(id, level.name(), level.difficulty());
        return new CatalogueLevel(number, null, true, new ProvedLevel(titled, new Route(solution), parIsOptimal));
    }
}
