package dev.hakem.games.numbersort;

import dev.hakem.games.numbersort.rules.level.Level;
import dev.hakem.games.numbersort.rules.level.ProvedLevel;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** A row of {@code level_edits}. */
@Entity
@Table(name = "level_edits")
class LevelEdit {
    @Id
    String id;

    @Nullable
    String name;

    boolean listed;

    /** For JPA. */
    protected LevelEdit() {}

    LevelEdit(String id, @Nullable String name, boolean listed) {
        this.id = id;
        this.name = name;
        this.listed = listed;
    }

    /** A new name stands in both languages. */
    CatalogueLevel applyTo(CatalogueLevel original) {
        ProvedLevel proved = original.proved();
        if (name == null) {
            return new CatalogueLevel(original.number(), original.turkishName(), listed, proved);
        }
        Level named = proved.level().titled(id, name, proved.level().difficulty());
        return new CatalogueLevel(
                original.number(), null, listed, new ProvedLevel(named, proved.solution(), proved.parIsOptimal()));
    }
}
