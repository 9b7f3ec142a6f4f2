package dev.hakem.engine.types;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.engine.scripts.Script;
import dev.hakem.engine.scripts.ScriptOutline;
import dev.hakem.engine.scripts.ScriptedGame;
import dev.hakem.engine.workers.Workers;
import dev.hakem.platform.database.Statements;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.refusal.NoAnswer;
import dev.hakem.platform.settings.Settings;
import io.github.bucket4j.Bucket;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/**
 * The published packages. Which version is current is read each time, so a change shows on every node at once. A version
 * itself never changes, and is cached.
 */
@Component
public class PackageTypes implements AutoCloseable {
    public static final String RULES_FILE = "rules.js";

    private static final Logger CONSOLE = LoggerFactory.getLogger("dev.hakem.rules.console");
    private static final int LINES_A_MINUTE = 300;

    private static final String VERSIONS = """
            select game_type, rules_version, f.hash, outline, default_options
            from packages join package_files f using (game_type, rules_version) where path = 'rules.js'""";

    private static final String ONE = VERSIONS + " and game_type = ? and rules_version = ?";

    private record Version(String type, int number) {}

    /** What a type's versions share. */
    private record Shared(PluginRunner runner, Bucket lines) {}

    private final JdbcClient jdbc;
    private final Workers workers;
    private final Duration ruleTime;
    private final Map<String, Shared> shared = new ConcurrentHashMap<>();
    private final Cache<Version, InstalledType> versions =
            Caffeine.newBuilder().maximumSize(2000).build();

    PackageTypes(JdbcClient jdbc, Workers workers, Settings settings) {
        this.jdbc = jdbc;
        this.workers = workers;
        ruleTime = settings.limits().ruleTime();
    }

    /** Null if there is no such version. */
    public @Nullable InstalledType version(String id, int number) {
        InstalledType cached = versions.getIfPresent(new Version(id, number));
        return cached != null
                ? cached
                : jdbc.sql(ONE)
                        .params(id, number)
                        .query((row, n) -> install(row))
                        .optional()
                        .orElse(null);
    }

    /** For a caller that holds a connection, and could wait for ever for a second. */
    @Nullable
    InstalledType version(String id, int number, Connection held) throws SQLException {
        InstalledType cached = versions.getIfPresent(new Version(id, number));
        if (cached != null) {
            return cached;
        }
        List<InstalledType> found = new ArrayList<>();
        Statements.forEach(held, ONE, row -> found.add(install(row)), id, number);
        return found.isEmpty() ? null : found.get(0);
    }

    /** The version that new games use or, if allowed for a withdrawn type, its last. */
    @Nullable
    InstalledType current(String id, boolean orWithdrawn) {
        int number = jdbc.sql("""
                        select coalesce(current_version, (select max(rules_version) from packages p where ? and p.game_type = t.game_type), 0)
                        from package_types t where game_type = ?""")
                .params(orWithdrawn, id)
                .query(Integer.class)
                .optional()
                .orElse(0);
        return number == 0 ? null : version(id, number);
    }

    /** Those on offer, in the order of their ids. */
    List<InstalledType> allCurrent() {
        return jdbc
                .sql(
                        "select game_type, current_version from package_types where current_version is not null order by game_type")
                .query((row, n) -> new Version(row.getString(1), row.getInt(2)))
                .list()
                .stream()
                .map(each -> version(each.type, each.number))
                .filter(Objects::nonNull)
                .toList();
    }

    @Override
    public void close() {
        shared.values().forEach(each -> each.runner.close());
    }

    private InstalledType install(ResultSet row) throws SQLException {
        String id = row.getString("game_type");
        int number = row.getInt("rules_version");
        String hash = row.getString("hash");
        Shared own = shared.computeIfAbsent(id, this::share);
        Script script = new Script(workers, new Workers.Code(hash, () -> stored(() -> content(hash)), false), line -> {
            if (own.lines.tryConsume(1)) {
                CONSOLE.info("{} {}: {}", id, number, Script.oneLine(line));
            }
        });
        ScriptedGame game = new ScriptedGame(
                script,
                Json.read(row.getString("outline"), ScriptOutline.class),
                number,
                other -> Objects.requireNonNull(stored(() -> version(id, other)), "no such version")
                        .rules()
                        .game(),
                System::currentTimeMillis);
        InstalledType type = InstalledType.of(
                GameRules.of(game).runBy(own.runner), Json.read(row.getString("default_options"), JsonNode.class));
        versions.put(new Version(id, number), type);
        return type;
    }

    private Shared share(String id) {
        return new Shared(
                new PluginRunner(id, ruleTime, workers.longestCall()),
                Bucket.builder()
                        .addLimit(limit ->
                                limit.capacity(LINES_A_MINUTE).refillGreedy(LINES_A_MINUTE, Duration.ofMinutes(1)))
                        .build());
    }

    /** A file of any package's. */
    public byte[] content(String hash) {
        return jdbc.sql("select content from package_contents where hash = ?")
                .param(hash)
                .query((row, n) -> row.getBytes(1))
                .single();
    }

    /** The database's trouble must not pass for the rules' own. */
    private static <T extends @Nullable Object> T stored(Supplier<T> read) {
        try {
            return read.get();
        } catch (DataAccessException e) {
            throw new NoAnswer(NoAnswer.Cause.UNAVAILABLE, "the database did not give them");
        }
    }
}
