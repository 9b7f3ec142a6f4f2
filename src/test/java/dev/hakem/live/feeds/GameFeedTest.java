package dev.hakem.live.feeds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.live.presence.PresenceWriter;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Server;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class GameFeedTest {
    /** It can hold no game again, so each read would rebuild one from the log, and ask for another read. */
    @Test
    void aFeedWhoseLastSubscriberLeftWhileItWasBehindAsksForNoMore() {
        Server server = Server.shared();
        Game game =
                server.bean(GameQueries.class).find(Duel.active(server).id()).orElseThrow();
        GameFeed feed = new GameFeed(game.id(), new AtomicLong(), server.bean(PresenceWriter.class), any -> {});
        Subscription only = feed.add(null, false);
        feed.snapshotFor(only, game, 0);
        feed.hear(game.version() + 1);
        assertThat(feed.isBehind()).isTrue();
        assertThat(feed.readAfter()).isEqualTo(game.version());

        feed.remove(only);

        assertThat(feed.isBehind()).isFalse();
        assertThat(feed.readAfter()).isNull();
    }
}
