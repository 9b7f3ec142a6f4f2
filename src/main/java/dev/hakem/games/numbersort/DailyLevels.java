package dev.hakem.games.numbersort;

import dev.hakem.engine.commands.Referee;
import dev.hakem.games.numbersort.rules.Race;
import dev.hakem.games.numbersort.rules.level.Generator;
import dev.hakem.games.numbersort.rules.level.ProvedLevel;
import dev.hakem.games.numbersort.rules.level.Recipe;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.text.Ids;
import dev.hakem.rules.Chance;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** One level a day, from chance that nobody can know before it is stored. */
@Component
class DailyLevels {
    /** From Monday to Sunday. */
    private static final int[] PARS = {6, 8, 9, 10, 12, 13, 15};

    private static final String CLOSE = """
            with over as (
                update daily_levels l set closed = true
                where not closed and day < ? and not exists (select from daily_attempts where day = l.day and status = 'playing')
                returning day)
            update games set veiled = false where id = any(array(select game_id from daily_attempts join over using (day)))""";

    private final JdbcClient jdbc;
    private final InstantSource clock;
    private final ZoneId zone;

    DailyLevels(JdbcClient jdbc, Referee referee, Settings settings) {
        this.jdbc = jdbc;
        clock = referee::now;
        zone = settings.zone();
    }

    static int par(DayOfWeek day) {
        return PARS[day.getValue() - 1];
    }

    LocalDate today() {
        return LocalDate.ofInstant(clock.instant(), zone);
    }

    Instant endOf(LocalDate day) {
        return day.plusDays(1).atStartOfDay(zone).toInstant();
    }

    Duration leftOf(LocalDate day) {
        return Duration.between(clock.instant(), endOf(day));
    }

    /** A game's first state, as JSON. Of two nodes that make one at once, the first to store it is right. */
    String deal(LocalDate day) {
        return stored(day).orElseGet(() -> make(day));
    }

    /** One at a time, so that a crowd at midnight waits for a single search. */
    private synchronized String make(LocalDate day) {
        if (stored(day).isEmpty()) {
            ProvedLevel level = Generator.generate(Recipe.ofPar(par(day.getDayOfWeek())), new Chance(Ids.secret()));
            jdbc.sql("insert into daily_levels (day, deal) values (?, ?) on conflict do nothing")
                    .params(day, Json.write(Race.start(level, 1)))
                    .update();
        }
        return stored(day).orElseThrow();
    }

    private Optional<String> stored(LocalDate day) {
        return jdbc.sql("select deal from daily_levels where day = ?")
                .param(day)
                .query((row, number) -> row.getString(1))
                .optional();
    }

    /** Uncovers a past day's games, once nobody is still playing its level. */
    @Scheduled(initialDelayString = "10s", fixedDelayString = "10s")
    void closePastDays() {
        jdbc.sql(CLOSE).param(today()).update();
    }
}
