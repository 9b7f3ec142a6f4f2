package dev.hakem.engine.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.types.StoredEvent;
import dev.hakem.live.relay.RelayNote;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Moves that only add their event, and that are decided before their game is locked. */
class AppendingTest {
    private final Server server = Server.shared();
    private final Postgres database = server.database();

    @Test
    void everyReadHasTheMovesThatThePositionLacks() {
        Duel duel = Duel.active(server);
        for (int move = 1; move <= 20; move++) {
            Response reply = duel.host().move(duel.id(), move % 2 == 1 ? Duel.THERE : Duel.BACK);
            assertThat(duel.game().json()).isEqualTo(reply.expect(200).at("/game"));
            if (move % 7 == 0) {
                server.forget(duel.id());
            }
        }

        assertThat(savedVersion(duel.id())).isEqualTo(16);
        assertThat(duel.host().get("/api/games?player=me").items("/version")).containsExactly("22");
        assertThat(duel.host()
                        .get("/api/games/" + duel.id() + "?version=21")
                        .expect(200)
                        .number("/state/boards/host/moves"))
                .isEqualTo(19);
    }

    @Test
    void aTurnPassesAndAnEarlierDeadlineIsWokenFor() {
        User white = server.guest("Ada");
        User black = server.guest("Ece");
        String id = white.create(Map.of("gameType", "chess", "options", Map.of("hostColor", "white")));
        black.join(id).expect(200);
        String[] moves = {"e2e4", "e7e5", "g1f3", "b8c6", "f1c4", "f8c5", "d2d3", "d7d6"};

        for (int ply = 0; ply < moves.length; ply++) {
            User mover = ply % 2 == 0 ? white : black;
            User next = ply % 2 == 0 ? black : white;
            mover.move(id, Map.of("from", moves[ply].substring(0, 2), "to", moves[ply].substring(2)))
                    .expect(200);
            assertThat(mover.get("/api/games?player=me&myTurn=true").items("/id"))
                    .isEmpty();
            assertThat(next.get("/api/games?player=me&myTurn=true").items("/id"))
                    .containsExactly(id);
            assertThat(database.count("""
                            select count(*) from positions p join latest_positions l using (game_id)
                            where game_id = ? and wake_at <= l.updated_at + (l.due - l.elapsed) * interval '1 millisecond'""", id)).isOne();
        }
    }

    @Test
    void aMoveThatIsLegalOnlyInTheCacheIsRefused() {
        Duel duel = afterTwoMoves();
        asAnotherNodeRepeat(duel, 3, 5);

        duel.host().move(duel.id(), Duel.THERE).expect(422, "illegal_move");
        assertThat(duel.game().number("/version")).isEqualTo(5);
    }

    @Test
    void aMoveThatIsIllegalOnlyInTheCacheIsTaken() {
        Duel duel = afterTwoMoves();
        asAnotherNodeRepeat(duel, 3, 5);

        assertThat(duel.host().move(duel.id(), Duel.BACK).expect(200).number("/game/version"))
                .isEqualTo(6);
    }

    @Test
    void aMoveThatWasHeardOfButNeverStoredLeavesNoGap() {
        Duel duel = afterTwoMoves();
        String guestsMove = database.value(
                "select concat_ws(chr(9), to_millis(now()), 1, move, effect, '') from events where game_id = ? and version = 3",
                duel.id());
        StoredEvent rumour = new RelayNote(duel.id(), 5, false, guestsMove).event();
        server.bean(Referee.class).learn(duel.id(), rumour);

        assertThat(duel.host().move(duel.id(), Duel.THERE).expect(200).number("/game/version"))
                .isEqualTo(5);
    }

    @Test
    void aGameThatAnotherNodeHasFinishedAndPackedTakesNoMove() {
        Duel duel = afterTwoMoves();
        database.execute("""
                with gone as (delete from positions where game_id = ? returning *), packed as (delete from events where game_id = ?)
                update games set status = 'finished', outcome = 'void', reason = 'admin_closed', finished_at = now(),
                    final_version = 5, final_state = state, final_elapsed = 0, final_outage = 0
                from gone where id = game_id""", duel.id(), duel.id());

        duel.host().move(duel.id(), Duel.THERE).expect(409);
        assertThat(database.count("select count(*) from events where game_id = ?", duel.id()))
                .isZero();
        database.execute("delete from games where id = ?", duel.id());
    }

    @Test
    void aGameThatIsClosedWithoutItsRulesKeepsItsLastMoves() {
        Duel duel = afterTwoMoves();
        server.forget(duel.id());
        database.execute("update games set rules_version = rules_version + 100 where id = ?", duel.id());
        server.admin().finish(duel.id(), Map.of("winner", "host")).expect(200);
        Eventually.within(Eventually.PATIENCE)
                .until(() -> database.count("select count(*) from positions where game_id = ?", duel.id()) == 0);
        database.execute("update games set rules_version = rules_version - 100 where id = ?", duel.id());

        assertThat(duel.game().number("/state/boards/host/moves")).isEqualTo(2);
        duel.host().get("/api/games/" + duel.id() + "?version=3").expect(200);
    }

    private Duel afterTwoMoves() {
        Duel duel = Duel.active(server);
        duel.host().move(duel.id(), Duel.THERE).expect(200);
        duel.host().move(duel.id(), Duel.BACK).expect(200);
        assertThat(savedVersion(duel.id())).isEqualTo(2);
        return duel;
    }

    /** Stores an earlier move again, unheard by this node. */
    private void asAnotherNodeRepeat(Duel duel, int version, int as) {
        database.execute("""
                insert into events (game_id, version, at, kind, status, seat, player_id, move, effect, elapsed, due, awaited_at, to_act, moves)
                select e.game_id, ?, l.updated_at, kind, status, seat, player_id, move, effect, l.elapsed, l.due, l.awaited_at, l.to_act, '{3, 0}'
                from events e join latest_positions l using (game_id) where game_id = ? and e.version = ?""", as, duel.id(), version);
    }

    private long savedVersion(String gameId) {
        return database.count("select version from positions where game_id = ?", gameId);
    }
}
