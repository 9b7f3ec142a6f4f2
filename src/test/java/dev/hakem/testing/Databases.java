package dev.hakem.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.backup.BackupCommand;
import dev.hakem.platform.database.Database;
import dev.hakem.platform.database.Migrations;
import dev.hakem.platform.settings.Settings;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.StandardEnvironment;

/** A server's first steps with an outside database, without the seconds that the rest of it takes to start. */
public final class Databases {
    private Databases() {}

    /** Settings are written {@code name=value}. */
    public static Database open(List<String> settings, String... more) {
        Map<String, Object> byName = new HashMap<>();
        Stream.concat(settings.stream(), Stream.of(more))
                .map(setting -> setting.split("=", 2))
                .forEach(parts -> byName.put(parts[0], parts[1]));
        StandardEnvironment environment = new StandardEnvironment();
        environment.getPropertySources().addFirst(new MapPropertySource("test", byName));
        return new Database(environment, Binder.get(environment).bindOrCreate("hakem", Settings.class));
    }

    public static void migrate(List<String> settings, String... more) {
        FluentConfiguration flyway = Flyway.configure();
        open(settings, more).customize(flyway);
        Migrations.migrate(flyway.load());
    }

    /** The command {@code backup} or {@code restore}, which must succeed. */
    public static void run(String command, Path file, List<String> settings, String... more) {
        Stream<String> flags = Stream.concat(settings.stream(), Stream.of(more)).map(setting -> "--" + setting);
        assertThat(BackupCommand.run(Stream.concat(Stream.of(command, file.toString()), flags)
                        .toArray(String[]::new)))
                .as(command)
                .isZero();
    }
}
