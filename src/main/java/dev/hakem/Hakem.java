package dev.hakem;

import dev.hakem.games.numbersort.cli.LevelsCommand;
import dev.hakem.platform.backup.BackupCommand;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.threads.Liveness;
import java.util.Arrays;
import java.util.Locale;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.scheduling.annotation.EnableScheduling;

/** The server. */
@SpringBootApplication(proxyBeanMethods = false)
@EnableConfigurationProperties(Settings.class)
@EnableScheduling
public class Hakem {
    public static void main(String[] args) {
        // A Persian or an Arabic machine would format numbers in its own digits, in SQL too.
        Locale.setDefault(Locale.Category.FORMAT, Locale.ROOT);
        if (args.length > 0 && args[0].equals("levels")) {
            System.exit(LevelsCommand.run(Arrays.copyOfRange(args, 1, args.length)));
        }
        if (BackupCommand.isNamedIn(args)) {
            System.exit(BackupCommand.run(args));
        }
        Liveness.exitWhenBroken();
        SpringApplication.run(Hakem.class, args);
        // Starting leaves a heap many times what an idle server needs, and only a full collection gives it back.
        System.gc();
    }
}
