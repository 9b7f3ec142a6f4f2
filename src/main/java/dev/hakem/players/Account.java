package dev.hakem.players;

import dev.hakem.platform.Ids;
import jakarta.persistence.Convert;
import jakarta.persistence.Entity;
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

    @Nullable
    String sharedKey;

    @Convert(converter = Role.Column.class)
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
        this.sharedKey = Names.key(name);
        this.role = role;
    }

    void register(String name, String passwordHash) {
        this.name = name;
        this.nameKey = Names.key(name);
        this.sharedKey = null;
        this.passwordHash = passwordHash;
    }

    /** Leaves nothing that says who this was. */
    void erase() {
        name = null;
        nameKey = null;
        sharedKey = null;
        passwordHash = null;
        externalId = null;
        role = Role.PLAYER;
    }

    boolean isErased() {
        return name == null;
    }

    boolean isAnonymous() {
        return name != null && nameKey == null && externalId == null;
    }

    Player player() {
        return new Player(id, name, role, isAnonymous());
    }
}
