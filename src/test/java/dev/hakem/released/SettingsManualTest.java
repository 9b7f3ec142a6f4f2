package dev.hakem.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SettingsManualTest {
    @Test
    void everySettingIsInTheManualByItsWholeName() throws IOException {
        String manual = Files.readString(Path.of("docs/operators/configuration.md"));

        assertThat(Names.ofSettings())
                .map(line -> line.replaceAll("=.*", ""))
                .filteredOn(name -> !manual.contains("| `" + name + "`") && !manual.contains(", `" + name + "`"))
                .isEmpty();
    }
}
