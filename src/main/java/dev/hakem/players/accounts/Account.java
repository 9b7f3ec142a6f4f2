package dev.hakem.players.accounts;

import dev.hakem.platform.text.Ids;
import dev.hakem.players.names.Names;
import dev.hakem.players.names.Skeletons;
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
public class Account {
    /** The name of the built-in admin. */
    public static final String ADMIN = "admin";

    @Id
    private String id;

    private @Nullable String name;

    private @Nullable String nameKey;

    @SuppressWarnings("UnusedVariable") // only SQL reads it
    private @Nullable String sharedKey;

    @SuppressWarnings("UnusedVariable") // only SQL reads it
    private String @Nullable [] nameSkeletons;

    @Convert(converter = Role.Column.class)
    private Role role;

    private @Nullable String passwordHash;

    private @Nullable String externalId;

    private @Nullable Boolean externalAnonymous;
    private boolean banned;

    /** For JPA. */
    protected Account() {}

    public Account(String name, Role role) {
        this.id = Ids.id();
        this.name = name;
        this.sharedKey = Names.key(name);
        this.role = role;
    }

    public void register(String name, String passwordHash) {
        this.name = name;
        this.nameKey = Names.key(name);
        this.nameSkeletons = Skeletons.of(name);
        this.sharedKey = null;
        this.passwordHash = passwordHash;
    }

    public void rename(String newName) {
        if (passwordHash == null) {
            name = newName;
            sharedKey = Names.key(newName);
        } else {
            register(newName, passwordHash);
        }
    }

    /** Leaves nothing that says who this was. */
    public void erase() {
        name = null;
        nameKey = null;
        nameSkeletons = null;
        sharedKey = null;
        passwordHash = null;
        externalId = null;
        externalAnonymous = null;
        role = Role.PLAYER;
    }

    public boolean isErased() {
        return name == null;
    }

    public boolean isAnonymous() {
        return name != null && nameKey == null && (externalId == null || Boolean.TRUE.equals(externalAnonymous));
    }

    /** Whether it is news that an outside account's token is, or is not, an anonymous user's. */
    public boolean learnsFrom(boolean anonymousToken) {
        return externalAnonymous == null || (externalAnonymous && !anonymousToken);
    }

    public void setExternalAnonymous(boolean anonymous, @Nullable String newName) {
        externalAnonymous = anonymous;
        if (newName != null) {
            rename(newName);
        }
    }

    public Player player() {
        return new Player(id, name, role, isAnonymous());
    }

    /** The account {@code admin} and the bots. */
    public boolean isBuiltIn() {
        return role == Role.BOT || ADMIN.equals(nameKey);
    }

    public String id() {
        return id;
    }

    public @Nullable String name() {
        return name;
    }

    public Role role() {
        return role;
    }

    public void setRole(Role role) {
        this.role = role;
    }

    public @Nullable String passwordHash() {
        return passwordHash;
    }

    public void setPasswordHash(String passwordHash) {
        this.passwordHash = passwordHash;
    }

    public @Nullable String externalId() {
        return externalId;
    }

    public boolean isBanned() {
        return banned;
    }

    public void setBanned(boolean banned) {
        this.banned = banned;
    }
}
