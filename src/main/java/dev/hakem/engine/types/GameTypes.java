package dev.hakem.engine.types;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.errors.StartupFailure;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.settings.Settings;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.TableGame;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** The game types that this server can referee: those built in, those in jars, and packages. */
@Component
public class GameTypes implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(GameTypes.class);
    private static final String USUAL = "number-sort";

    private final Map<String, InstalledType> byId = new LinkedHashMap<>();
    private final PackageTypes packages;

    /** Empty for all. */
    private final List<String> offered;

    private final List<PluginRunner> runners = new ArrayList<>();

    GameTypes(Settings settings, PackageTypes packages, MeterRegistry meters) {
        this.packages = packages;
        offered = settings.games();
        Duration ruleTime = settings.limits().ruleTime();
        for (GameRules<?, ?, ?, ?> rules : PluginLoader.declaredIn(GameTypes.class.getClassLoader())) {
            byId.put(rules.game().id(), InstalledType.of(rules));
        }
        for (GameRules<?, ?, ?, ?> rules : PluginLoader.load(settings.pluginsDir(), byId.keySet())) {
            TableGame<?, ?, ?, ?> type = rules.game();
            if (packages.current(type.id(), true) != null) {
                throw new StartupFailure(
                        "A jar in hakem.plugins-dir has the game type id \"" + type.id()
                                + "\", which a published package has already.",
                        "Give the jar's type another id, or take the jar out: the package's games can't be played by it.");
            }
            PluginRunner runner = new PluginRunner(type.id(), ruleTime, ruleTime);
            runners.add(runner);
            byId.put(type.id(), InstalledType.of(rules.runBy(runner)));
            Gauge.builder("hakem.stuck.calls", runner::lostThreads)
                    .description("Calls into a plugin that ran out of time and have not returned")
                    .tag("type", type.id())
                    .register(meters);
        }
        for (String id : offered) {
            if (find(id) == null) {
                // No failure, since a package is published to a server that runs.
                LOG.warn("hakem.games names {}, which is not on offer until a package of that id is published", id);
            }
        }
    }

    /** Those that new games can be of. */
    public List<InstalledType> all() {
        if (!offered.isEmpty()) {
            return offered.stream().map(this::onOffer).filter(Objects::nonNull).toList();
        }
        return Stream.concat(
                        byId.values().stream(),
                        packages.allCurrent().stream().filter(type -> !byId.containsKey(type.id())))
                .toList();
    }

    public List<InstalledType> inJars() {
        return byId.values().stream().filter(type -> !type.runner().isDirect()).toList();
    }

    /** The ids of the built-in types and the jars'. */
    public Set<String> installed() {
        return Collections.unmodifiableSet(byId.keySet());
    }

    /** A type that has games, even if it has been withdrawn. */
    public @Nullable InstalledType find(String id) {
        return mayBePackage(id) ? packages.current(id, true) : byId.get(id);
    }

    /** A package at that version. Any other type has only today's, and hands older games to its {@code olderRules}. */
    public @Nullable InstalledType find(String id, int rulesVersion) {
        return mayBePackage(id) ? packages.version(id, rulesVersion) : byId.get(id);
    }

    /** The type of a stored game; null if it is missing, or older here than the game. */
    public @Nullable InstalledType of(Room room, Connection held) throws SQLException {
        InstalledType type = byId.get(room.gameType());
        if (type == null) {
            return packages.version(room.gameType(), room.rulesVersion(), held);
        }
        return type.rulesVersion() < room.rulesVersion() ? null : type;
    }

    /** The type of a new game that a request's {@code gameType} names, or an {@link InvalidInput} that lists the choices. */
    public InstalledType named(String word) {
        return orChoices(onOffer(Words.fold(word)));
    }

    /** As {@link #named}, where a request may leave the type out. */
    public InstalledType namedOrUsual(@Nullable String word) {
        return named(requireNonNullElse(word, offered.isEmpty() || offered.contains(USUAL) ? USUAL : offered.get(0)));
    }

    /** What a new game of this type is played by. */
    public @Nullable InstalledType onOffer(String id) {
        if (!offered.isEmpty() && !offered.contains(id)) {
            return null;
        }
        return mayBePackage(id) ? packages.current(id, false) : byId.get(id);
    }

    /** As {@link #named}, for a request about games that exist. */
    public String idOf(String word) {
        return orChoices(find(Words.fold(word))).id();
    }

    private boolean mayBePackage(String id) {
        return !byId.containsKey(id) && InstalledType.ID.matcher(id).matches();
    }

    private InstalledType orChoices(@Nullable InstalledType type) {
        if (type == null) {
            throw Words.noneOf("gameType", all().stream().map(InstalledType::id).toList());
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
