package dev.hakem.players.accounts;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.platform.database.Database;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.players.identity.Occupant;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Learns of changes to players from the database itself, so that a revocation holds with the relay down too. */
@Component
public class PlayerChangePoller extends BackgroundJob {

    private final JdbcClient jdbc;
    private final ApplicationEventPublisher events;
    private @Nullable Long lookedAt;

    PlayerChangePoller(JdbcClient jdbc, ApplicationEventPublisher events) {
        super("player-changes", Duration.ofSeconds(1));
        this.jdbc = jdbc;
        this.events = events;
    }

    @Override
    protected void round() {
        long now = jdbc.sql("select to_millis(now())").query(Long.class).single();
        Map<String, Occupant> changed = new HashMap<>();
        jdbc.sql("select id, name from players where changed_at > from_millis(?)")
                .param(requireNonNullElse(lookedAt, now) - Database.OVERLAP_MILLIS)
                .query(Occupant.class)
                .list()
                .forEach(player -> changed.put(player.id(), player));
        if (!changed.isEmpty()) {
            events.publishEvent(new PlayersChanged(changed));
        }
        lookedAt = now;
    }

    /** Call once a change has committed, so that it holds on this node before the reply. */
    public void changedHere(Player player) {
        events.publishEvent(new PlayersChanged(Map.of(player.id(), new Occupant(player.id(), player.name()))));
    }
}
