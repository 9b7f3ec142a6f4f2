package dev.hakem.features.notices;

import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.types.StoredGame;
import dev.hakem.live.feeds.PlayerFeed;
import dev.hakem.live.frames.Frames;
import dev.hakem.live.relay.Relay;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.platform.threads.Threads;
import dev.hakem.platform.threads.WriteCoalescer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** Sends each new notice to its player's sockets on this node. It goes by the table, so it needs no word from other nodes. */
@Component
class NoticeFeed extends BackgroundJob {
    /** A socket that has left a ping unanswered for this long may be a phone that is asleep. */
    private static final long ASLEEP_MILLIS = 2000;

    record NoticePush(String type, ObjectNode notice) {}

    private final NoticeCursor cursor;
    private final Inboxes inboxes;
    private final PlayerFeed players;
    private final GamePushes gamePushes;
    private final PushQueue pushes;

    /** They outlast a round that fails. */
    private final List<Long> unsent = new ArrayList<>();

    NoticeFeed(
            JdbcClient jdbc,
            Inboxes inboxes,
            PlayerFeed players,
            GamePushes gamePushes,
            PushQueue pushes,
            Referee referee,
            Relay relay) {
        super("notice-feed", Duration.ofMillis(250));
        cursor = new NoticeCursor(jdbc);
        this.inboxes = inboxes;
        this.players = players;
        this.gamePushes = gamePushes;
        this.pushes = pushes;
        referee.onStored(this::stored);
        relay.onHint(hint -> {
            if (hint.newStatus()) {
                nudge();
            }
        });
    }

    private void stored(List<Change> changes) {
        boolean news = false;
        for (Change change : changes) {
            if (change.event().changesStatus()) {
                gamePushes.keep(change);
                news = true;
            }
            news |= GameNotices.givesSlowTurns(change.event(), change.game());
        }
        if (news) {
            nudge();
        }
    }

    @Override
    protected void round() {
        long start = System.nanoTime();
        cursor.next().stream()
                .filter(arrival -> !players.of(arrival.playerId()).isEmpty())
                .forEach(arrival -> unsent.add(arrival.id()));
        if (!unsent.isEmpty()) {
            List<Notice> notices = inboxes.find(unsent);
            pushes.takeBack(notices.stream()
                    .filter(this::reachesSomeoneAwake)
                    .map(Notice::id)
                    .toList());
            Map<String, StoredGame> games = gamePushes.read(notices);
            unsent.clear();
            WriteCoalescer.around(() -> notices.forEach(notice -> {
                byte[] frame = Frames.frame(new NoticePush("notice", notice.view()));
                players.of(notice.playerId()).forEach(socket -> socket.send(frame));
                gamePushes.send(notice, games);
            }));
        }
        Threads.pause(Threads.timeToGather(start));
    }

    private boolean reachesSomeoneAwake(Notice notice) {
        return players.of(notice.playerId()).stream().anyMatch(socket -> socket.silentMillis() < ASLEEP_MILLIS);
    }
}
