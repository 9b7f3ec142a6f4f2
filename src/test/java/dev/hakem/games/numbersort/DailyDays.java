package dev.hakem.games.numbersort;

import dev.hakem.games.numbersort.rules.NumberSort;
import dev.hakem.games.numbersort.rules.Options;
import dev.hakem.games.numbersort.rules.Race;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Chair;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Server;
import java.lang.reflect.Field;
import java.time.Instant;
import java.time.InstantSource;
import java.time.OffsetDateTime;
import java.util.Map;
import org.springframework.util.ReflectionUtils;

/** Sets the daily puzzle's time and level. */
public final class DailyDays {
    private DailyDays() {}

    public static void setTime(Server node, String time) {
        Instant instant = OffsetDateTime.parse(time).toInstant();
        Field clock = ReflectionUtils.findField(DailyLevels.class, "clock");
        ReflectionUtils.makeAccessible(clock);
        ReflectionUtils.setField(clock, node.bean(DailyLevels.class), InstantSource.fixed(instant));
    }

    /** {@link Duel#LEVEL}, whose one move is never too quick. */
    public static void makeEasy(Server node, String day) {
        Options options = Json.bind(Json.tree(Map.of("level", Duel.LEVEL)), Options.class);
        Race deal = new NumberSort().deal(options, Chair.first(1), new Chance("any"));
        node.database().execute("insert into daily_levels (day, deal) values (?::date, ?)", day, Json.write(deal));
    }

    public static void closePastDays(Server node) {
        node.bean(DailyLevels.class).closePastDays();
    }
}
