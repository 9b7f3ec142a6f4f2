package dev.hakem.features.ratings;

import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.types.GameTypes;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.text.UserText;
import dev.hakem.players.accounts.Accounts;
import dev.hakem.players.accounts.Player;
import dev.hakem.players.accounts.Role;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.time.LocalDate;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Profiles, leaderboards, and what games did to ratings. */
@RestController
record RatingRoutes(
        JdbcClient jdbc,
        Accounts accounts,
        GameTypes types,
        Leaderboard leaderboard,
        PeriodLeaderboard periods,
        Settings settings,
        Referee referee,
        RatingHistory history,
        GameQueries games) {
    record Profile(String id, @Nullable String name, Role role, boolean anonymous, Map<String, PlayerRecord> records) {}

    @GetMapping("/api/players/{id}")
    @OpenToKeys
    Profile profile(@PathVariable String id) {
        Player player = accounts.find(id).orElseThrow(Accounts::noSuchPlayer);
        Map<String, PlayerRecord> records = new TreeMap<>();
        jdbc.sql("select *, is_rated(rating, deviation) as rated from records where player_id = ?")
                .param(id)
                .query(row -> {
                    records.put(row.getString("game_type"), PlayerRecord.of(row));
                });
        return new Profile(player.id(), player.name(), player.role(), player.anonymous(), records);
    }

    @GetMapping("/api/leaderboards/{gameType}")
    @OpenToKeys
    Page<Leaderboard.Ranked> leaderboard(
            @PathVariable String gameType,
            @RequestParam @Nullable String period,
            @RequestParam @Nullable String on,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        String type = Words.fold(gameType);
        if (types.find(type) == null) {
            throw Refused.notFound("There is no such game type", "Böyle bir oyun türü yok");
        }
        if (period == null && on != null) {
            throw new InvalidInput("on", new Text("needs a period", "period ile birlikte kullanılır"));
        }
        return period == null
                ? leaderboard.page(type, limit, cursor)
                : periods.page(
                        type,
                        Words.parse("period", period, PeriodLeaderboard.Period.class),
                        on == null ? LocalDate.ofInstant(referee.now(), settings.zone()) : UserText.date("on", on),
                        limit,
                        cursor);
    }

    @GetMapping("/api/players/{id}/ratings")
    @OpenToKeys
    Page<RatingHistory.RatedGame> ofPlayer(
            @Nullable Caller caller,
            @PathVariable String id,
            @RequestParam @Nullable String gameType,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        Player player = accounts.find(id).orElseThrow(Accounts::noSuchPlayer);
        // A record outlives its plugin, so the type needn't be installed.
        String type = gameType == null ? null : Words.fold(UserText.line("gameType", gameType, 64));
        return history.ofPlayer(player.id(), type, caller, Page.Request.of(limit, cursor));
    }

    @GetMapping("/api/games/{id}/ratings")
    @OpenToKeys
    RatingHistory.OfGame ofGame(
            @Nullable Caller caller, @PathVariable String id, @RequestParam @Nullable String invite) {
        return history.ofGame(
                games.visibleRow(id, Caller.actorOf(caller), invite).game().id());
    }
}
