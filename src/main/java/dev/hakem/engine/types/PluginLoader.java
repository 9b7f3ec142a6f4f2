package dev.hakem.engine.types;

import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.platform.errors.StartupFailure;
import dev.hakem.rules.table.TableGame;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Loads the game types in the jars of {@code hakem.plugins-dir}. Any fault stops start-up, naming the jar. */
final class PluginLoader {
    private static final Logger LOG = LoggerFactory.getLogger(PluginLoader.class);
    private static final String ADVICE =
            "Mend the jar, or take it out of hakem.plugins-dir. See docs/authors/game-types.md.";

    private PluginLoader() {}

    /** The types of every jar, in the order of the jars' names. None has the id of another, or of a built-in type. */
    static List<GameRules<?, ?, ?, ?>> load(@Nullable String folder, Set<String> builtInIds) {
        Map<String, String> owners = new HashMap<>();
        builtInIds.forEach(id -> owners.put(id, "a built-in game type"));
        List<GameRules<?, ?, ?, ?>> types = new ArrayList<>();
        for (Path jar : jarsIn(folder)) {
            for (GameRules<?, ?, ?, ?> type : typesIn(jar)) {
                String owner = owners.putIfAbsent(type.game().id(), "the plugin " + jar);
                if (owner != null) {
                    throw new StartupFailure(
                            "The plugin " + jar + " has the game type id \""
                                    + type.game().id() + "\", which " + owner + " has already.",
                            ADVICE);
                }
                LOG.info("Loaded the game type {} from {}", type.game().id(), jar);
                types.add(type);
            }
        }
        return types;
    }

    /** The types that a class loader or its parents declare. */
    static List<GameRules<?, ?, ?, ?>> declaredIn(ClassLoader loader) {
        List<GameRules<?, ?, ?, ?>> types = new ArrayList<>();
        for (TableGame<?, ?, ?, ?> game : ServiceLoader.load(TableGame.class, loader)) {
            types.add(GameRules.of(checkLinked(game)));
        }
        return types;
    }

    private static <T> T checkLinked(T type) {
        for (Method method : type.getClass().getMethods()) {
            Validate.isTrue(
                    !Modifier.isAbstract(method.getModifiers()),
                    "%s lacks %s(), so it was built for another version of Hakem",
                    type.getClass().getName(),
                    method.getName());
        }
        return type;
    }

    private static List<Path> jarsIn(@Nullable String folder) {
        try {
            return PluginFolder.jars(folder);
        } catch (IOException | InvalidPathException e) {
            throw new StartupFailure(
                    "hakem.plugins-dir is " + folder + ", which is not a folder that can be read.",
                    "Create the folder, or leave hakem.plugins-dir unset.",
                    e);
        }
    }

    private static List<GameRules<?, ?, ?, ?>> typesIn(Path jar) {
        List<GameRules<?, ?, ?, ?>> types = new ArrayList<>();
        try {
            // A class loader would pass over a damaged jar in silence.
            new JarFile(jar.toFile()).close();
            // It stays open while the server runs.
            ClassLoader loader = new PluginClassLoader(PluginFolder.privateCopy(jar));
            for (GameRules<?, ?, ?, ?> type : declaredIn(loader)) {
                if (type.game().getClass().getClassLoader() == loader) {
                    // So that one plugin can't break the list of types later.
                    InstalledType.checked(type, type.game().getClass().getName());
                    types.add(type);
                }
            }
        } catch (IOException | RuntimeException | ServiceConfigurationError | LinkageError e) {
            throw new StartupFailure("The plugin " + jar + " can't be loaded: " + causes(e), ADVICE, e);
        }
        if (types.isEmpty()) {
            throw new StartupFailure(
                    "The plugin " + jar + " declares no game type in META-INF/services/" + TableGame.class.getName()
                            + ". One that was written for an earlier release may need porting: see CHANGELOG.md.",
                    ADVICE);
        }
        return types;
    }

    private static String causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(4)
                .map(each -> each instanceof IllegalArgumentException ? each.getMessage() : each.toString())
                .collect(Collectors.joining(": "));
    }
}
