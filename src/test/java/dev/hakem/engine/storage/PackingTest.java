package dev.hakem.engine.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.engine.queries.EventLog;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PackingTest {
    private final Server server = Server.shared();
    private final Postgres database = server.database();
    private final Random random = new Random(1);

    @Test
    void everyReadAndRetryGivesTheSameBeforeDuringAndAfter() {
        Duel duel = chess();
        play(duel, 3);
        duel.guest()
                .post("/api/games/" + duel.id() + "/draw", Map.of("action", "offer"), "Idempotency-Key", "d")
                .expect(200);
        String uci = duel.game().text("/state/legalMoves/0");
        Object move = Map.of("from", uci.substring(0, 2), "to", uci.substring(2, 4));
        duel.guest().move(duel.id(), move, "k").expect(200);
        end(duel);
        List<Object> before = reads(duel, move);

        // The database gives up after the rows have been deleted.
        database.execute(
                "alter table packed_logs add constraint broken check (game_id <> '" + duel.id() + "') not valid");
        assertThatThrownBy(() -> server.pack(List.of(duel.id()))).hasMessageContaining("broken");
        database.execute("alter table packed_logs drop constraint broken");
        assertThat(reads(duel, move)).isEqualTo(before);

        Runnable pack = () -> server.pack(List.of(duel.id()));
        CompletableFuture<Void> twoNodes = CompletableFuture.allOf(
                CompletableFuture.runAsync(pack, job -> new Thread(job).start()),
                CompletableFuture.runAsync(pack, job -> new Thread(job).start()));
        do {
            assertThat(reads(duel, move)).isEqualTo(before);
        } while (!twoNodes.isDone());
        twoNodes.join();

        assertThat(isPacked(duel)).isTrue();
        assertThat(reads(duel, move)).isEqualTo(before);
        duel.guest().delete("/api/me").expect(204);
        assertThat(duel.host().events(duel.id()).body()).contains("Ada").doesNotContain("Ece");
    }

    @Test
    void theJobPacksAGameThatEndedAWhileAgoAndPassesOverTheOversized() {
        Duel wide = Duel.finished(server);
        Duel lengthy = Duel.finished(server);
        Duel active = Duel.active(server);
        Duel due = Duel.finished(server);
        Duel fresh = Duel.finished(server);
        database.execute("update events set effect = repeat(' ', 600000) || effect where game_id = ?", wide.id());
        database.execute("""
                with more as (insert into events (game_id, version, at, kind, status)
                    select ?, n, now(), 'finished', 'finished' from generate_series(5, 5001) n)
                update games set final_version = 5001 where id = ?""", lengthy.id(), lengthy.id());
        database.execute("update games set status_at = now() + interval '1 hour' where id = ?", fresh.id());
        database.execute("""
                with aged as (
                    update games set status_at = now() - interval '21 seconds' - (id <> ?)::int * interval '1 second'
                    where id in (?, ?, ?, ?))
                update packing_ranges set after_at = least(after_at, now() - interval '23 seconds') where name = 'recent'""", due.id(), wide.id(), lengthy.id(), active.id(), due.id());

        server.bean(PackingJob.class).nudge();

        Eventually.holds(() -> assertThat(isPacked(due)).isTrue());
        assertThat(Stream.of(wide, lengthy, active, fresh)).noneMatch(this::isPacked);
        assertThat(wide.kinds()).isEqualTo(due.kinds());
        database.execute("update games set status_at = now() where id = ?", fresh.id());
        database.execute("update games set final_version = 4 where id = ?", lengthy.id());
        database.execute("delete from events where game_id = ? and version > 4", lengthy.id());
    }

    @Test
    void sixtyMovesTakeAtMostFiftyBytesAnEvent() {
        Duel chess = chess();
        play(chess, 60);
        assertThat(bytesAnEvent(chess)).isLessThanOrEqualTo(50);

        List<Object> tubes = IntStream.range(0, 9)
                .<Object>mapToObj(i ->
                        Map.of("capacity", 4, "initialPieces", i < 5 ? List.of(1 << Math.max(1, i)) : List.of()))
                .toList();
        Duel race = Duel.active(server, "level", Map.of("targetPieceCount", 4, "tubes", tubes));
        for (User player : List.of(race.host(), race.guest())) {
            // The first five of these have a piece, and each move is to an empty one.
            List<Integer> order = new ArrayList<>(IntStream.range(0, 9).boxed().toList());
            for (int i = 0; i < 30; i++) {
                int from = random.nextInt(5);
                int to = random.nextInt(5, 9);
                player.move(race.id(), Map.of("from", order.get(from), "to", order.get(to)), key())
                        .expect(200);
                Collections.swap(order, from, to);
            }
        }
        assertThat(bytesAnEvent(race)).isLessThanOrEqualTo(50);
    }

    private double bytesAnEvent(Duel duel) {
        end(duel);
        server.pack(List.of(duel.id()));

        // A table of its own, since the shared one has other games.
        database.execute("create table sized (like packed_logs including all)");
        database.execute("""
                insert into sized select left(md5(n::text), 14), events, players, log
                from packed_logs, generate_series(1, 2000) n where game_id = ?""", duel.id());
        double bytes = Double.parseDouble(
                database.value("select pg_total_relation_size('sized') / sum(events)::float from sized"));
        database.execute("drop table sized");

        return bytes;
    }

    private List<Object> reads(Duel duel, Object keyedMove) {
        String id = duel.id();
        List<Object> seen = new ArrayList<>();
        Stream.of("/events", "/events?after=2&limit=3", "/events?after=99", "?version=1", "?version=4", "/export")
                .forEach(path -> seen.add(
                        duel.host().get("/api/games/" + id + path).expect(200).body()));
        Response retry = duel.guest().move(id, keyedMove, "k").expect(200);
        seen.add(retry.body() + retry.header("Idempotent-Replayed"));
        seen.add(duel.guest()
                .post("/api/games/" + id + "/draw", Map.of("action", "offer"), "Idempotency-Key", "d")
                .expect(200)
                .body());
        seen.add(duel.guest().move(id, Map.of("from", "a1", "to", "a2"), "k").body());
        seen.add(duel.host().move(id, keyedMove, "k").expect(409).body());
        Stream.of(2, 100).forEach(each -> seen.add(server.bean(EventLog.class).after(Map.of(id, 3), each)));
        return seen;
    }

    private Duel chess() {
        User host = server.guest("Ada");
        Duel duel = new Duel(
                host.create(Map.of("gameType", "chess", "options", Map.of("hostColor", "white"))),
                host,
                server.guest("Ece"));
        duel.guest().join(duel.id()).expect(200);
        return duel;
    }

    /** As the library makes them. */
    private String key() {
        return random.ints(4).mapToObj(n -> Integer.toUnsignedString(n, 36)).collect(Collectors.joining("-"));
    }

    /** Random legal moves. */
    private void play(Duel duel, int moves) {
        JsonNode game = duel.game().json();
        for (int i = 0; i < moves; i++) {
            JsonNode legal = game.at("/state/legalMoves");
            String uci = legal.get(random.nextInt(legal.size())).asString();
            Map<String, String> move = new HashMap<>(Map.of("from", uci.substring(0, 2), "to", uci.substring(2, 4)));
            if (uci.length() > 4) {
                move.put("promotion", uci.substring(4));
            }

            game = (i % 2 == 0 ? duel.host() : duel.guest())
                    .move(duel.id(), move, key())
                    .expect(200)
                    .at("/game");
        }
    }

    private static void end(Duel duel) {
        duel.host().resign(duel.id()).expect(200);
        duel.host().awaitFinished(duel.id());
    }

    private boolean isPacked(Duel duel) {
        long packed = database.count("""
                select count(*) from packed_logs l
                where game_id = ? and not exists (select from events where game_id = l.game_id)""", duel.id());
        return packed == 1;
    }
}
