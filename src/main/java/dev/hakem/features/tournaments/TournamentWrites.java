package dev.hakem.features.tournaments;

import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.features.tournaments.formats.Arena;
import dev.hakem.features.tournaments.formats.Match;
import dev.hakem.features.tournaments.formats.Outcome;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.Words;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Changes tournaments. Unless it says otherwise, each method needs the tournament's lock. */
@Component
record TournamentWrites(JdbcClient jdbc, ApplicationEventPublisher events) {
    /** One that nobody starts is cancelled after this. */
    static final Duration LONGEST_WAIT = Duration.ofDays(30);

    /** The tournament that a creation key stands for, and the hash of the request that made it. */
    record EarlierCreation(String id, @Nullable Long requestHash) {}

    /** Under its organiser's lock. */
    void create(String id, Terms terms, @Nullable Integer rounds, @Nullable Receipt receipt) {
        jdbc.sql("""
                insert into tournaments (id, name, game_type, options, shown_options, lobby, invite, format, rounds, best_of, max_entrants,
                  break_seconds, rated, organiser_id, official, deals, creation_key, request_hash,
                  late_join, table_sizes, duration_seconds, starts_at, wake_at)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, from_millis(?), now())""")
                .params(Arrays.<@Nullable Object>asList(
                        id,
                        terms.name(),
                        terms.gameType(),
                        terms.options(),
                        terms.shownOptions(),
                        terms.lobby(),
                        terms.invite(),
                        Words.of(terms.format()),
                        rounds,
                        terms.bestOf(),
                        terms.maxEntrants(),
                        terms.breakSeconds(),
                        terms.rated(),
                        terms.organiser().id(),
                        terms.official(),
                        Words.of(terms.deals()),
                        receipt == null ? null : receipt.key(),
                        receipt == null ? null : receipt.requestHash(),
                        terms.lateJoin(),
                        terms.tableSizes().stream().mapToInt(Integer::intValue).toArray(),
                        terms.durationSeconds(),
                        terms.startsAt()))
                .update();
    }

    Optional<EarlierCreation> createdWith(String creationKey) {
        return jdbc.sql("select id, request_hash from tournaments where creation_key = ?")
                .param(creationKey)
                .query(EarlierCreation.class)
                .optional();
    }

    int unfinishedOf(String organiserId) {
        return jdbc.sql("select count(*) from tournaments where organiser_id = ? and finished_at is null")
                .param(organiserId)
                .query(Integer.class)
                .single();
    }

    /** A latecomer is seeded last, and one who comes back keeps their seed. */
    void enter(String id, String playerId) {
        jdbc.sql("""
                insert into entrants (tournament_id, player_id, seed)
                values (:id, :player, (select max(seed) + 1 from entrants where tournament_id = :id))
                on conflict (tournament_id, player_id) do update set gone = null""").params(Map.of("id", id, "player", playerId)).update();
    }

    /** Whoever is removed is disqualified, even if they had left. */
    void takeOut(String id, String playerId, TournamentState.Gone why) {
        jdbc.sql(
                        "update entrants set gone = coalesce(gone, ?), disqualified = disqualified or ? where tournament_id = ? and player_id = ?")
                .params(Words.of(why), why == TournamentState.Gone.REMOVED, id, playerId)
                .update();
    }

    /** Whoever leaves or is banned before the start is forgotten, and may come back. After it, a ban that is lifted brings nobody back. */
    void noteDepartures(String id) {
        jdbc.sql("""
                update entrants e set gone = coalesce(gone, 'left'), disqualified = p.banned from players p
                where tournament_id = ? and p.id = e.player_id and not disqualified
                  and (p.banned or (p.name is null and gone is null))""").param(id).update();
        jdbc.sql("delete from entrants where tournament_id = ? and seed is null and gone = 'left'")
                .param(id)
                .update();
    }

    /** Seeds the entrants by rating, and then by their order of joining. */
    void start(Tournament tournament, @Nullable Integer rounds) {
        noteDepartures(tournament.id());
        jdbc.sql("""
                update entrants e set seed = seeded.seed from (
                  select e.player_id, row_number() over (order by coalesce(r.rating, 1500) desc, e.seq) as seed
                  from entrants e left join records r on r.player_id = e.player_id and r.game_type = :type
                  where tournament_id = :id and gone is null) seeded
                where e.tournament_id = :id and e.player_id = seeded.player_id""")
                .param("id", tournament.id())
                .param("type", tournament.terms().gameType())
                .update();
        jdbc.sql("""
                update tournaments set status = 'active', rounds = ?,
                  ends_at = date_trunc('milliseconds', now()) + duration_seconds * interval '1 second' where id = ?""").param(rounds).param(tournament.id()).update();
    }

    void pause(String id, boolean paused) {
        jdbc.sql("update tournaments set paused = ? where id = ?")
                .params(paused, id)
                .update();
    }

    /** {@code early} is null for one that has run its course. */
    void finish(String id, Tournament.@Nullable EndReason early) {
        end(id, Tournament.Stage.FINISHED, null, early == null ? null : Words.of(early));
        events.publishEvent(new TournamentFinished(id));
    }

    void cancel(String id, Tournament.CancelReason why) {
        end(id, Tournament.Stage.CANCELLED, Words.of(why), null);
    }

    private void end(String id, Tournament.Stage stage, @Nullable String cancelReason, @Nullable String endReason) {
        jdbc.sql("""
                update tournaments set status = ?, cancel_reason = ?, end_reason = ?, paused = false, deal = null,
                  finished_at = date_trunc('milliseconds', now()) where id = ?""")
                .param(Words.of(stage))
                .param(cancelReason)
                .param(endReason)
                .param(id)
                .update();
    }

    /** Adds matches of one round, or stores their outcomes. */
    void store(String id, List<Match> matches) {
        if (matches.isEmpty()) {
            return;
        }
        int round = matches.get(0).round();
        jdbc.sql("""
                insert into matches (tournament_id, round, board, players, outcome)
                select ?, ?, board, string_to_array(players, ' '), outcome
                from unnest(?::int[], ?::text[], ?::text[]) given (board, players, outcome)
                on conflict (tournament_id, round, board) do update set outcome = excluded.outcome""")
                .params(
                        id,
                        round,
                        matches.stream().mapToInt(Match::board).toArray(),
                        matches.stream()
                                .map(match -> String.join(" ", match.players()))
                                .toArray(String[]::new),
                        matches.stream()
                                .map(match -> match.outcome() == null ? null : Json.write(match.outcome()))
                                .toArray(String[]::new))
                .update();
        jdbc.sql("update tournaments set round = :round where id = :id and round < :round")
                .params(Map.of("id", id, "round", round))
                .update();
    }

    /** The table is then no longer the one that became final. */
    void correct(String id, Match match, String note) {
        jdbc.sql("update matches set outcome = ?, note = ? where tournament_id = ? and round = ? and board = ?")
                .params(Json.write(match.outcome()), note, id, match.round(), match.board())
                .update();
        jdbc.sql(
                        "update entrants set final_rank = null, final_tiebreak = null where tournament_id = ? and final_rank is not null")
                .param(id)
                .update();
    }

    /** Drops a match none of whose games has started. */
    void unpair(String id, int round, int board) {
        jdbc.sql("update match_games set number = null where tournament_id = ? and round = ? and board = ?")
                .params(id, round, board)
                .update();
        jdbc.sql("delete from matches where tournament_id = ? and round = ? and board = ?")
                .params(id, round, board)
                .update();
    }

    /** They are all of one round, and start together. */
    void plan(String id, List<TournamentState.MatchGame> games) {
        if (!games.isEmpty()) {
            jdbc.sql("""
                    insert into match_games (tournament_id, round, starts_at, game_id, board, number, seats)
                    select ?, ?, from_millis(?), game_id, board, number, string_to_array(seats, ' ')
                    from unnest(?::text[], ?::int[], ?::int[], ?::text[]) given (game_id, board, number, seats)""")
                    .params(
                            id,
                            games.get(0).round(),
                            games.get(0).startsAt(),
                            games.stream().map(TournamentState.MatchGame::id).toArray(String[]::new),
                            games.stream()
                                    .mapToInt(TournamentState.MatchGame::board)
                                    .toArray(),
                            games.stream()
                                    .mapToInt(TournamentState.MatchGame::number)
                                    .toArray(),
                            games.stream()
                                    .map(game -> String.join(" ", game.seats()))
                                    .toArray(String[]::new))
                    .update();
        }
    }

    /** Takes back those of the games that have yet to start, and says whether there were any. */
    boolean recall(List<String> gameIds) {
        return !gameIds.isEmpty()
                && jdbc.sql("""
                update match_games set number = null
                where game_id = any(?) and outcome is null and starts_at > clock_timestamp()
                  and not exists (select from games where id = game_id and started_at is not null)""").param(gameIds.toArray(String[]::new)).update() > 0;
    }

    /** By player. */
    void tally(String id, Map<String, Arena.Tally> tallies) {
        if (!tallies.isEmpty()) {
            jdbc.sql("""
                    update entrants set tally = given.tally from unnest(?::text[], ?::text[]) given (player, tally)
                    where tournament_id = ? and player_id = given.player""")
                    .params(
                            tallies.keySet().toArray(String[]::new),
                            tallies.values().stream().map(Json::write).toArray(String[]::new),
                            id)
                    .update();
        }
    }

    /** It needs no lock. */
    void putOut(String gameId, String playerId) {
        jdbc.sql("update match_games set put_out = put_out || ?::text where game_id = ?")
                .params(playerId, gameId)
                .update();
    }

    /** Call it before the results are read, so that a later one wakes the tournament again. */
    void markCounted(String id) {
        jdbc.sql(
                        "update match_games set counted = true where tournament_id = ? and not counted and outcome is not null")
                .param(id)
                .update();
    }

    /** Lets the finished games of each deal that nobody plays any more show all. */
    void unveil(String id) {
        jdbc.sql("""
                update games set veiled = false where veiled and id = any(array(
                  select game_id from match_games where tournament_id = :id and round not in (
                    select round from match_games where tournament_id = :id and number = 1 and outcome is null)))""").param("id", id).update();
    }

    /** Tells every node of a change, and says when a director is next needed; null for not until a result. It needs no lock. */
    void changed(String id, @Nullable Long wakeAt) {
        jdbc.sql("update tournaments set version = version + 1, wake_at = from_millis(?) where id = ?")
                .param(wakeAt)
                .param(id)
                .update();
    }

    /** The round's deal, which is the first that any node offers. It needs no lock. */
    Optional<String> deal(String id, int round, Supplier<String> offer) {
        Supplier<Optional<String>> stored =
                () -> jdbc.sql("select deal from tournaments where id = ? and deal_round = ? and deal is not null")
                        .params(id, round)
                        .query(String.class)
                        .optional();
        return stored.get().or(() -> {
            jdbc.sql(
                            "update tournaments set deal = ?, deal_round = ? where id = ? and deal_round < ? and status = 'active'")
                    .params(offer.get(), round, id, round)
                    .update();
            return stored.get();
        });
    }

    /** For a game that can't be opened. It needs no lock. */
    void giveUp(String gameId) {
        jdbc.sql(
                        "update match_games set outcome = ? where game_id = ? and outcome is null and not exists (select from games where id = game_id)")
                .params(Json.write(Outcome.VOID), gameId)
                .update();
    }
}
