package dev.hakem.engine.types;

import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.engine.lifecycle.play.RuleRunner;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.settings.Settings;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.TableGame;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The game types that this server can referee. */
@Component
public class GameTypes implements AutoCloseable {
    private final Map<String, InstalledType> byId = new LinkedHashMap<>();
    private final List<PluginRunner> runners = new ArrayList<>();

    GameTypes(Settings settings, MeterRegistry meters) {
        for (GameRules<?, ?, ?, ?> rules : PluginLoader.declaredIn(GameTypes.class.getClassLoader())) {
            byId.put(rules.game().id(), InstalledType.of(rules, RuleRunner.INLINE));
        }
        for (GameRules<?, ?, ?, ?> rules : PluginLoader.load(settings.pluginsDir(), byId.keySet())) {
            TableGame<?, ?, ?, ?> type = rules.game();
            PluginRunner runner = new PluginRunner(type.id(), settings.limits().ruleTime());
            runners.add(runner);
            byId.put(type.id(), InstalledType.of(rules, runner));
            Gauge.builder("hakem.stuck.calls", runner::lostThreads)
                    .description("Calls into a plugin that ran out of time and have not returned")
                    .tag("type", type.id())
                    .register(meters);
        }
    }

    public Collection<InstalledType> all() {
        return Collections.unmodifiableCollection(byId.values());
    }

    public @Nullable InstalledType find(String id) {
        return byId.get(id);
    }

    /** The type of a stored game; null if it is missing, or older here than the game. */
    public @Nullable InstalledType of(Room room) {
        InstalledType type = byId.get(room.gameType());
        return type == null || type.rulesVersion() < room.rulesVersion() ? null : type;
    }

    /** The type that a request's {@code gameType} names, or an {@link InvalidInput} that lists the choices. */
    public InstalledType named(String word) {
        InstalledType type = byId.get(Words.fold(word));
        if (type == null) {
            throw Words.noneOf("gameType", byId.keySet());
        }
        return type;
    }

    public static Refused busy(String type) {
        return Refused.unavailable(Text.of(
                "The rules of %s are too slow for all that is asked of them: try again",
                "%s kuralları isteklere yetişemiyor: yeniden deneyin", type));
    }

    @Override
    public void close() {
        runners.forEach(PluginRunner::close);
    }
}
