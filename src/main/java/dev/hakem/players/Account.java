package dev.hakem.players;

import dev.hakem.platform.Ids;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** A row of {@code players}. */
@Entity
@Table(name = "players")
@DynamicUpdate
class Account {
    @Id
    String id;

    @Nullable
    String name;

    @Nullable
    String nameKey;

    @Enumerated(EnumType.STRING)
    Role role;

    @Nullable
    String passwordHash;

    @Nullable
    String externalId;

    boolean banned;

    /** For JPA. */
    protected Account() {}

    Account(String name, Role role) {
        this.id = Ids.id();
        this.name = name;
        this.role = role;
    }

    void register(String name, String passwordHash) {
        this.name = name;
        this.nameKey = Names.key(name);
        this.passwordHash = passwordHash;
    }

    boolean isAnonymous() {
        return name != null && nameKey == null && externalId == null;
    }

    Player player() {
        return new Player(id, name, role, isAnonymous());
    }
}
