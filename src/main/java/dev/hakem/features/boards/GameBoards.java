package dev.hakem.features.boards;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.engine.types.GameTypes;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.engine.types.PackageTypes;
import dev.hakem.platform.limits.Heap;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds a type's board. Each version of a package has its own, in the folder {@code TYPE@VERSION}. */
@Component
public class GameBoards {
    private static final Pattern VERSIONED = Pattern.compile("(.+)@([1-9]\\d{0,8})");

    private final GameTypes types;
    private final PackageTypes packages;
    private final BoardJars jars;
    private final JdbcClient jdbc;

    private final Cache<String, PluginBoard> listings = Caffeine.newBuilder()
            .maximumWeight(20_000)
            .weigher((String folder, PluginBoard board) -> 100 + board.files().size())
            .build();

    /** So that a room of phones shares one copy. */
    private final Cache<String, byte[]> contents = Caffeine.newBuilder()
            .maximumWeight(Heap.QUEUE)
            .weigher((String hash, byte[] content) -> 200 + content.length)
            .build();

    GameBoards(GameTypes types, PackageTypes packages, BoardJars jars, JdbcClient jdbc) {
        this.types = types;
        this.packages = packages;
        this.jars = jars;
        this.jdbc = jdbc;
    }

    public PluginBoard of(InstalledType type) {
        return types.installed().contains(type.id())
                ? jars.of(type.id())
                : listings.get(type.id() + "@" + type.rulesVersion(), folder -> read(type, folder));
    }

    /** A package's bare id is the folder of its current version. */
    @Nullable
    PluginBoard inFolder(String folder) {
        Matcher versioned = VERSIONED.matcher(folder);
        InstalledType type = versioned.matches()
                ? types.find(versioned.group(1), Integer.parseInt(versioned.group(2)))
                : types.find(folder);
        return type == null ? null : of(type);
    }

    /** The rules are not served, since they may hold what a game hides, such as a quiz's answers. */
    private PluginBoard read(InstalledType type, String folder) {
        Map<String, PluginBoard.File> files = new HashMap<>();
        jdbc.sql("select path, hash from package_files where game_type = ? and rules_version = ? and path <> ?")
                .params(type.id(), type.rulesVersion(), PackageTypes.RULES_FILE)
                .query(row -> {
                    String hash = row.getString(2);
                    files.put(
                            row.getString(1), new PluginBoard.File(hash, () -> contents.get(hash, packages::content)));
                });
        return PluginBoard.of(type, folder, files);
    }
}
