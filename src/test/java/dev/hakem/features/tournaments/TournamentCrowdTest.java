package dev.hakem.features.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Cup;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.ServerProcess;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A full hall, on a node with a small heap. */
class TournamentCrowdTest {

    private static final int ENTRANTS = 512;

    @Test
    void everyEntrantJoinsSubscribesAndReadsAtOnceAndABystanderPlaysOn() {
        try (ServerProcess node = ServerProcess.start(Postgres.newDatabase())) {
            Cup cup = Cup.waiting(node.admin(), 0, "format", "swiss", "maxEntrants", ENTRANTS, "breakSeconds", 600);
            List<User> hall = IntStream.range(0, ENTRANTS)
                    .parallel()
                    .mapToObj(number -> node.guest("Entrant " + number))
                    .toList();
            List<Socket> phones = hall.stream().map(User::socket).toList();
            Duel bystanders = Duel.active(node);
            try {
                allAreAnswered(
                        "early subscriptions",
                        bystanders,
                        n -> subscribe(phones.get(n), cup, n % 16 == 0 ? "whole" : "mine"));
                allAreAnswered(
                        "joins",
                        bystanders,
                        n -> hall.get(n).post(cup.path("/join")).status());
                cup.organiser().post(cup.path("/start")).expect(200);
                allAreAnswered(
                        "reads", bystanders, n -> hall.get(n).get(cup.path("")).status());
                allAreAnswered("subscriptions", bystanders, n -> subscribe(phones.get(n), cup, "mine"));

                phones.forEach(phone -> phone.await(
                        frame -> frame.at("/tournament/matches/0/gameIds/0").isString()));
                Eventually.holds(
                        () -> assertThat(cup.read().number("/entrantCount")).isEqualTo(ENTRANTS));
            } finally {
                phones.forEach(Socket::close);
            }
        }
    }

    private static int subscribe(Socket phone, Cup cup, String view) {
        return phone.ask(Map.of("type", "subscribe_tournament", "tournamentId", cup.id(), "view", view))
                .path("httpStatus")
                .asInt(200);
    }

    private static void allAreAnswered(String what, Duel bystanders, IntFunction<Integer> entrant) {
        User other = bystanders.host();
        List<Integer> statuses = AtOnce.of(ENTRANTS + 3, n -> switch (n - ENTRANTS) {
            case 0 -> other.move(bystanders.id(), Duel.RESTART).status();
            case 1 -> other.get("/actuator/health/liveness").status();
            case 2 -> other.get("/actuator/health/readiness").status();
            default -> entrant.apply(n);
        });
        assertThat(statuses.stream().collect(Collectors.groupingBy(status -> status, Collectors.counting())))
                .as(what)
                .containsOnlyKeys(200);
    }
}
