package dev.hakem.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.live.relay.Channel;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Socket;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class NodesOnRedisTest extends SeveralNodes {
    private Redis redis;

    @BeforeAll
    void startNodes() {
        redis = Redis.start();
        start(redis);
    }

    @AfterAll
    void stopRedis() {
        if (redis != null) {
            redis.close();
        }
    }

    @Test
    void aNodeHearsOnlyOfMovesInTheGamesThatItWatches() {
        Duel watched = Duel.active(near);
        Duel ignored = Duel.active(near);
        awaitRelay();
        String channel = near.bean(Channel.class).name() + ":game:" + watched.id();
        Queue<String> heard = new ConcurrentLinkedQueue<>();
        far.relay.tap(heard::add);
        try (Socket watcher = far.nobody().socket()) {
            watcher.subscribe(watched.id());
            Eventually.holds(() -> assertThat(redis.channels()).contains(channel));

            // The second comes in a later message than any hint of the ignored move would.
            ignored.host().move(ignored.id(), Duel.THERE).expect(200);
            for (Object move : List.of(Duel.THERE, Duel.BACK)) {
                int version =
                        watched.host().move(watched.id(), move).expect(200).number("/event/version");
                Eventually.holds(() -> assertThat(String.join("", heard)).contains(watched.id() + ":" + version));
            }

            assertThat(String.join("", heard)).doesNotContain(ignored.id());
        }
        Eventually.holds(() -> assertThat(redis.channels()).doesNotContain(channel));
    }
}
