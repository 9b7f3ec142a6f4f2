package dev.hakem.players.audit;

import dev.hakem.platform.http.Page;
import dev.hakem.players.accounts.Role;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.identity.Occupant;
import jakarta.persistence.EntityManager;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What admins have done. The referee adds force-closes and arranged games itself, in the transaction that stores them. */
@Component
public class AuditLog {
    /** One admin action, as clients see it. */
    public record Action(
            String id,
            Instant at,
            Occupant admin,
            boolean byKey,
            String action,
            @Nullable String target,
            @Nullable String note) {}

    private final EntityManager entities;

    AuditLog(EntityManager entities) {
        this.entities = entities;
    }

    /** Call it within the transaction that makes the change, so that neither is stored without the other. */
    public void record(Caller admin, String action, @Nullable String target, @Nullable String note) {
        entities.persist(new AuditEntry(admin.id(), action, target, note));
    }

    /** Newest first. */
    public Page<Action> list(Page.Request request) {
        List<Action> actions = entities.createQuery("""
                        select str(e.id), e.at, new dev.hakem.players.identity.Occupant(a.id, a.name), a.role = :key, e.action, e.target, e.note
                        from AuditEntry e join Account a on a.id = e.adminId where e.id < :before order by e.id desc""", Action.class)
                .setParameter("key", Role.KEY)
                .setParameter("before", request.cursorOr(Long.MAX_VALUE))
                .setMaxResults(request.fetch())
                .getResultList();
        return request.page(actions, action -> Long.valueOf(action.id()));
    }
}
