package dev.hakem.faults;

import dev.hakem.platform.threads.Threads;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Packaged;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.Response;
import dev.hakem.testing.UnrulyGames;
import dev.hakem.testing.User;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import tools.jackson.databind.JsonNode;

/** Keeps a misbehaving jar and package busy on both nodes of a fault run: calls that hang, and allocations that crash V8. */
final class Troublemaker {
    private final List<User> seats;
    private final Packaged script;
    private final AtomicInteger overruns = new AtomicInteger();

    Troublemaker(List<ClusterNode> nodes) {
        User player = nodes.get(0).guest("Trouble");
        script = new Packaged(nodes.get(0).admin(), "unruly-script").published(Packaged.UNRULY);
        seats = nodes.stream().map(player::on).toList();
        // Before the load, under which a worker may take longer to start than a command waits.
        seats.forEach(each -> each.resign(each.create(script.room(1))));
    }

    /** The moves that were refused for running past the time limit. */
    int overruns() {
        return overruns.get();
    }

    void playUntil(BooleanSupplier enough) {
        for (int round = 0; !enough.getAsBoolean(); round++) {
            User player = seats.get(round % 2);
            try {
                String hangs = List.of("", "timeout", "", "viewState").get(round % 4);
                String id = player.create(UnrulyGames.game("none", hangs, "blocking", 3000));
                Response move = player.move(id, Map.of("by", round % 3 == 0 ? "spinning" : "blocking"));
                if (move.body().contains("hakem.limits.rule-time")) {
                    overruns.incrementAndGet();
                }
                if (round % 3 == 0) {
                    String run = round % 2 == 0 ? "new Array(2e8).fill(0).length" : "(() => { for (;;); })()";
                    player.move(player.create(script.room(1, "turnSeconds", 5)), Map.of("run", run));
                }
                endStalled(player);
            } catch (UncheckedIOException | AssertionError struck) {
                Threads.pause(Duration.ofMillis(200));
            }
        }
    }

    /** Its games must all end by themselves, or stall and be ended. They are then deleted, since the checks of the others can't read them. */
    void awaitEnds(Postgres database) {
        Eventually.within(FaultRun.PATIENCE).ignoreExceptions().until(() -> {
            seats.forEach(Troublemaker::endStalled);
            return database.count("select count(*) from games where game_type like 'unruly%' and status <> 'finished'")
                    == 0;
        });
        database.execute("""
                with gone as (delete from games where game_type like 'unruly%' returning id)
                delete from events where game_id in (select id from gone)""");
    }

    private static void endStalled(User player) {
        for (JsonNode game :
                player.get("/api/games?player=me&status=active&limit=200").at("/items")) {
            if (game.get("stalled").asBoolean()) {
                player.finish(game.get("id").asString(), Map.of("reason", "cancel"));
            }
        }
    }
}
