package dev.hakem.players.auth;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A row of {@code tokens}. */
@Entity
@Table(name = "tokens")
class Token {
    @Id
    String hash;

    String playerId;
    Instant expiresAt;

    @Nullable
    String issuedBy;

    /** For JPA. */
    protected Token() {}

    Token(String hash, String playerId, Instant expiresAt, @Nullable String issuedBy) {
        this.hash = hash;
        this.playerId = playerId;
        this.expiresAt = expiresAt;
        this.issuedBy = issuedBy;
    }
}
