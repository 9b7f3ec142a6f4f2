package dev.hakem.games.numbersort;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hakem.engine.creation.GameCreator;
import dev.hakem.engine.creation.GameSetup;
import dev.hakem.engine.lifecycle.Arrangement;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.types.GameTypes;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.engine.views.GameView;
import dev.hakem.engine.views.Views;
import dev.hakem.games.numbersort.rules.NumberSort;
import dev.hakem.games.numbersort.rules.Options;
import dev.hakem.games.numbersort.rules.level.Difficulty;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.text.UserText;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The daily puzzle. */
@RestController
record DailyRoutes(
        DailyLevels levels,
        DailyTable table,
        GameTypes types,
        GameCreator creator,
        GameQueries games,
        RateLimits rates) {
    /** Whoever begins just before midnight still has this long. */
    private static final long LEAST_SECONDS = 3_600;

    record DayView(
            String date,
            int par,
            Instant endsAt,
            int streak,
            @Nullable String gameId,
            DailyTable.@Nullable Own attempt,
            DailyTable.@Nullable Best best,
            @JsonUnwrapped Page<DailyTable.Row> table) {}

    @PostMapping("/api/daily")
    GameView attempt(Caller caller) {
        InstalledType type = offered();
        rates.command(caller.id());
        LocalDate day = levels.today();
        DailyTable.Own begun = table.attempt(caller.id(), day);
        if (begun != null) {
            return Views.game(games.visible(begun.gameId(), caller.actor()), caller.actor());
        }
        long seconds = Math.max(LEAST_SECONDS, levels.leftOf(day).toSeconds());
        Difficulty difficulty = Difficulty.ofPar(DailyLevels.par(day.getDayOfWeek()));
        GameSetup setup = new GameSetup(type, caller.actor().occupant())
                .options(Options.ofDay(day.toString(), difficulty, (int) seconds))
                .room(GameSetup.MAIN_LOBBY, true, null)
                .dealt(levels.deal(day))
                .arranged(new Arrangement(null, null, null, null, false, true), List.of())
                .mayDealUnlisted(true)
                .once(new Receipt("daily " + day + " " + caller.id(), 0));
        return Views.game(creator.open(setup).game(), caller.actor());
    }

    @GetMapping("/api/daily")
    @OpenToKeys
    DayView day(
            @Nullable Caller caller,
            @RequestParam @Nullable String on,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        LocalDate today = levels.today();
        LocalDate day = on == null ? today : UserText.date("on", on);
        if (day.isAfter(today)) {
            throw Refused.notFound("That day has not come yet", "O gün henüz gelmedi");
        }
        DailyTable.Own own = caller == null ? null : table.attempt(caller.id(), day);
        return new DayView(
                day.toString(),
                DailyLevels.par(day.getDayOfWeek()),
                levels.endOf(day),
                caller == null ? 0 : table.streak(caller.id(), today),
                own == null ? null : own.gameId(),
                own,
                table.best(day),
                table.page(day, limit, cursor));
    }

    private InstalledType offered() {
        InstalledType type = types.onOffer(NumberSort.ID);
        if (type == null) {
            throw Refused.notFound("This server doesn't offer Number Sort", "Bu sunucu Sayı Dizmece sunmuyor");
        }
        return type;
    }
}
