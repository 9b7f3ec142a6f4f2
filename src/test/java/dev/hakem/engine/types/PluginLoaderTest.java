package dev.hakem.engine.types;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.platform.errors.StartupFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PluginLoaderTest {
    @TempDir
    Path work;

    @Test
    void loadsJarsAndIgnoresOtherFiles() throws IOException {
        plugin("cards.JAR", PluginJars.source("HighCard"));
        Files.writeString(work.resolve("plugins/README.txt"), "notes");
        assertThat(load()).singleElement().matches(type -> type.game().id().equals("high-card"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            return "high-card";  | return "chess";                         | "chess", which a built-in game type has
            return "high-card";  | return "High Card";                     | lower-case letters
            return "High Card";  | return null;                            | has no name
            List.of(2);          | List.of(17);                            | playerCounts from 1 to 16
            rank <= 10;          | rank <= 10 / DECK.size();               | ArithmeticException
            2, 600, 30);         | 2, 600, InvalidInput.required("a", 30 > 0 ? null : 1)); | a default for every option
            """)
    void aFaultyTypeIsNamed(String sound, String faulty, String complaint) throws IOException {
        plugin("cards.jar", PluginJars.source("HighCard").replace(sound, faulty));
        assertRefused("cards.jar", complaint);
    }

    @Test
    void twoPluginsWithOneIdAreBothNamed() throws IOException {
        Files.copy(plugin("old.jar", PluginJars.source("HighCard")), work.resolve("plugins/new.jar"));
        assertRefused("old.jar", "new.jar", "high-card");
    }

    @ParameterizedTest
    @CsvSource({
        "META-INF/services/dev.hakem.rules.table.TableGame, declares no game type",
        "example/HighCard.class, example.HighCard not found",
        "example/HighCard$Move.class, HighCard$Move"
    })
    void aMissingPartIsNamed(String part, String complaint) throws IOException {
        Path classes = PluginJars.compileGame(work, PluginJars.source("HighCard"));
        Files.delete(classes.resolve(part));
        PluginJars.pack(classes, work.resolve("plugins/cards.jar"));
        assertRefused("cards.jar", complaint);
    }

    @Test
    void aTypeBuiltForAnotherInterfaceIsNamed() throws IOException {
        Path older = PluginJars.compile(
                work, "TableGame", "package dev.hakem.rules.table; public interface TableGame {}", "");
        String source = "package example; public class HighCard implements dev.hakem.rules.table.TableGame {}";
        Path classes = PluginJars.declared(PluginJars.compile(work, "HighCard", source, older.toString()));
        PluginJars.pack(classes, work.resolve("plugins/cards.jar"));
        assertRefused("cards.jar", "another version");
    }

    @Test
    void aDamagedJarIsNamed() throws IOException {
        Files.writeString(Files.createDirectories(work.resolve("plugins")).resolve("cut.jar"), "PK");
        assertRefused("cut.jar", "ZipException");
    }

    @Test
    void aMissingFolderIsNamed() {
        assertRefused("hakem.plugins-dir", work.toString());
    }

    private Path plugin(String name, String source) throws IOException {
        return PluginJars.pack(
                PluginJars.compileGame(work, source), work.resolve("plugins").resolve(name));
    }

    private List<GameRules<?, ?, ?, ?>> load() {
        return PluginLoader.load(work.resolve("plugins").toString(), Set.of("chess"));
    }

    private void assertRefused(String... words) {
        assertThatThrownBy(this::load).isInstanceOf(StartupFailure.class).hasMessageContainingAll(words);
    }
}
