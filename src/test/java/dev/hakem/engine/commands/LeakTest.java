package dev.hakem.engine.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import io.micrometer.core.instrument.MeterRegistry;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;

/** Games that are created, watched and finished leave nothing behind. {@code -Dleak.games=50000} is the full run. */
class LeakTest {
    private static final int GAMES = Integer.getInteger("leak.games", 400);
    private static final int TABLES = 10;

    /** Whatever is kept for a game is one of these, or hangs from one. */
    private static final Pattern PER_GAME =
            Pattern.compile("(?m)^ *\\d+: +(\\d+) +\\d+ +dev\\.hakem\\.(lifecycle|live|referee)\\.");

    /** Announced statuses are remembered for 20 s, and a tenth of a kilobyte each. */
    private static final Pattern REMEMBERED = Pattern.compile("(?m)^.*LobbyFeed\\$Told.*$");

    /** For the tokens of the players, and for the tests' own clients.  */
    private static final long HEAP_SLACK = 1 << 20;

    private final Server server = Server.shared();

    @Test
    void heapThreadsAndSubscriptionsReturnToWhereTheyBegan() throws JMException {
        play(400);
        Usage before = usage();
        play(GAMES);
        Eventually.within(Duration.ofSeconds(90))
                .pollInterval(Duration.ofSeconds(1))
                .untilAsserted(() -> {
                    Usage after = usage();
                    assertThat(after.subscriptions()).isLessThanOrEqualTo(before.subscriptions());
                    assertThat(after.sockets()).isLessThanOrEqualTo(before.sockets());
                    assertThat(after.threads()).isLessThanOrEqualTo(before.threads() + TABLES);
                    assertThat(after.objects()).as("objects of games").isLessThan(before.objects() + GAMES / 10);
                    assertThat(after.heap()).isLessThan(before.heap() + HEAP_SLACK);
                });
        System.out.printf("Before %d games: %s%nAfter them: %s%n", GAMES, before, usage());
    }

    private record Usage(long objects, long heap, int threads, double subscriptions, double sockets) {}

    private Usage usage() throws JMException {
        // It collects the garbage first.
        String histogram = (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {null},
                        new String[] {String[].class.getName()});
        Matcher total = Pattern.compile("Total +\\d+ +(\\d+)").matcher(histogram);
        assertThat(total.find()).isTrue();
        MeterRegistry meters = server.bean(MeterRegistry.class);
        return new Usage(
                PER_GAME.matcher(REMEMBERED.matcher(histogram).replaceAll(""))
                        .results()
                        .mapToLong(row -> Long.parseLong(row.group(1)))
                        .sum(),
                Long.parseLong(total.group(1)),
                ManagementFactory.getThreadMXBean().getThreadCount(),
                meters.get("hakem.subscriptions").gauge().value(),
                meters.get("hakem.sockets").gauge().value());
    }

    /** Spectators come for twenty games each, and never unsubscribe. */
    private void play(int games) {
        AtOnce.of(TABLES, table -> {
            User host = server.guest("Ada");
            User guest = server.guest("Ece");
            for (int round = 0; round < games / TABLES / 20; round++) {
                try (Socket spectator = host.socket()) {
                    for (int n = 0; n < 20; n++) {
                        String id = host.create(Duel.room());
                        spectator.subscribe(id);
                        guest.join(id).expect(200);
                        guest.move(id, Duel.WIN, "key").expect(200);
                        spectator.await(
                                frame -> frame.at("/event/kind").asString("").equals("finished")
                                        && frame.at("/game/id").asString().equals(id));
                    }
                }
            }
            return table;
        });
    }
}
