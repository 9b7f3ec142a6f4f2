package dev.hakem.players.audit;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A row of {@code audit}. */
@Entity
@Table(name = "audit")
class AuditEntry {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    @Column(insertable = false)
    Instant at = Instant.EPOCH;

    String adminId;
    String action;

    @Nullable
    String target;

    @Nullable
    String note;

    /** For JPA. */
    protected AuditEntry() {}

    AuditEntry(String adminId, String action, @Nullable String target, @Nullable String note) {
        this.adminId = adminId;
        this.action = action;
        this.target = target;
        this.note = note;
    }
}
