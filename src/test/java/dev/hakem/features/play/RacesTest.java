package dev.hakem.features.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.commands.Reply;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Json;
import dev.hakem.players.identity.Actor;
import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

class RacesTest {
    private final Server server = Server.shared();

    @RepeatedTest(3)
    void manyJoinsForOneSeatHaveOneWinner() {
        Duel duel = Duel.waiting(server);
        List<User> players = IntStream.range(0, 20)
                .mapToObj(n -> server.guest("Player " + n))
                .toList();
        List<Response> joins = AtOnce.of(20, n -> players.get(n).join(duel.id()));

        assertThat(joins)
                .filteredOn(join -> join.status() == 200)
                .singleElement()
                .satisfies(won ->
                        assertThat(won.text("/seats")).isEqualTo(duel.game().text("/seats")));
        assertThat(joins)
                .filteredOn(join -> "game_full".equals(join.text("/code")))
                .hasSize(19);
        assertThat(duel.kinds()).containsExactly("created", "started");
    }

    @RepeatedTest(15)
    void aWinningMoveAResignationAndAForceCloseGiveOneResult() {
        Duel duel = Duel.active(server);
        User admin = server.admin();
        List<Response> replies = AtOnce.of(3, n -> switch (n) {
            case 0 -> duel.host().move(duel.id(), Duel.WIN);
            case 1 -> duel.host().resign(duel.id());
            default -> admin.finish(duel.id(), Map.of("winner", "guest"));
        });

        Response game = duel.game();
        String reason = game.text("/result/reason");
        assertThat(duel.kinds())
                .containsExactly(
                        "created",
                        "started",
                        Map.of("solved", "move", "resigned", "resigned", "admin_closed", "closed")
                                .get(reason),
                        "finished");
        assertThat(replies.get(0).status()).isEqualTo(reason.equals("solved") ? 200 : 409);
        assertThat(replies.get(1).expect(200).json()).isEqualTo(game.json());
        assertThat(replies.get(2).expect(200).json()).isEqualTo(game.json());
        assertThat(server.database().count("select count(*) from audit where target = ?", duel.id()))
                .isEqualTo(reason.equals("admin_closed") ? 1 : 0);
    }

    @RepeatedTest(3)
    void oneKeySentManyTimesAtOnceIsAppliedOnce() {
        Duel duel = Duel.active(server);
        List<Response> moves = AtOnce.of(
                20, n -> duel.host().move(duel.id(), Duel.RESTART, "the key").expect(200));
        assertThat(moves.stream().map(move -> move.text("/event")).distinct()).hasSize(1);
        assertThat(moves)
                .filteredOn(move -> move.header("Idempotent-Replayed") == null)
                .hasSize(1);
        assertThat(duel.game().number("/version")).isEqualTo(3);

        List<Response> rooms = AtOnce.of(
                20,
                n -> duel.guest()
                        .post("/api/games", Duel.room(), "Idempotency-Key", "the key")
                        .expect(201));
        assertThat(rooms.stream().map(room -> room.text("/id")).distinct()).hasSize(1);
        assertThat(rooms)
                .filteredOn(room -> room.header("Idempotent-Replayed") == null)
                .hasSize(1);
    }

    @Test
    void simultaneousMovesByBothPlayersAllApply() {
        Duel duel = Duel.active(server);
        List<Integer> versions = AtOnce.of(
                40,
                n -> (n % 2 == 0 ? duel.host() : duel.guest())
                        .move(duel.id(), Duel.RESTART)
                        .expect(200)
                        .number("/event/version"));

        assertThat(versions)
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.rangeClosed(3, 42).boxed().toList());
        assertThat(duel.game().number("/state/boards/host/moves")).isEqualTo(20);
        assertThat(duel.game().number("/state/boards/guest/moves")).isEqualTo(20);
    }

    @Test
    void racingCreationsStopExactlyAtTheLimitOfOpenGames() {
        User host = server.guest("Ada");
        List<Response> rooms = AtOnce.of(30, n -> host.post("/api/games", Map.of("gameType", "score-duel")));
        assertThat(rooms).filteredOn(room -> room.status() == 201).hasSize(20);
        assertThat(rooms)
                .filteredOn(room -> "too_many_games".equals(room.text("/code")))
                .hasSize(10);
        assertThat(host.join(Duel.waiting(server).id())
                        .expect(409, "too_many_games")
                        .text("/error"))
                .contains("hakem.limits.open-games");
    }

    /** Each resignation makes its writer let the next one gather. */
    @Test
    void aMoveNeverOvertakesAnEarlierCommandOfItsGame() {
        Referee referee = server.bean(Referee.class);
        for (Duel duel : AtOnce.of(16, n -> Duel.active(server))) {
            Actor host = new Actor(duel.host().id(), "Ada", false);
            Command move = new Command.Move(host, Json.parse(Json.write(Duel.THERE), 2), null);
            CompletableFuture<Reply> resigned =
                    referee.submit(duel.id(), new Command.Finish(host, Command.Finish.Reason.RESIGN, null, null));
            CompletableFuture<Reply> moved = referee.submit(duel.id(), move);

            assertThat(resigned.join().game().version()).isEqualTo(3);
            assertThatThrownBy(moved::join).hasCauseInstanceOf(Refused.class);
        }
    }

    @Test
    void movesThatGatherAreCommittedTogetherAndALockedGameHoldsUpNoOther() throws SQLException {
        Duel locked = Duel.active(server);
        Referee referee = server.bean(Referee.class);
        Actor host = new Actor(locked.host().id(), "Ada", false);
        List<CompletableFuture<Reply>> replies;
        try (Connection other = server.database().connect();
                Statement statement = other.createStatement()) {
            Duel free = Duel.active(server);
            other.setAutoCommit(false);
            statement.execute("select from positions where game_id = '" + locked.id() + "' for update");
            replies = IntStream.range(0, 10)
                    .mapToObj(n -> referee.submit(
                            locked.id(),
                            new Command.Move(
                                    host, Json.parse(Json.write(n % 2 == 0 ? Duel.THERE : Duel.BACK), 2), null)))
                    .toList();
            free.host().move(free.id(), Duel.THERE).expect(200);
            assertThat(replies).noneMatch(CompletableFuture::isDone);
        }
        assertThat(replies.stream().map(reply -> reply.join().event().version()))
                .containsExactly(3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
        assertThat(server.database()
                        .count(
                                "select count(distinct xmin::text) from events where game_id = ? and kind = 'move'",
                                locked.id()))
                .isEqualTo(1);
    }
}
