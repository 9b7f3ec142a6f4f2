package dev.hakem.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What was released by name is still there, and still means the same to a compiler or an operator. */
class NamesTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aPluginStillLinks(int release) throws IOException {
        List<String> released = released(release, "interface.txt");

        assertThat(Names.ofInterface()).containsAll(released);
        assertThat(Names.ofInterface())
                .as("a method with no default breaks every plugin that lacks it")
                .filteredOn(line -> line.startsWith("public abstract") && line.contains("("))
                .filteredOn(line -> released.stream().anyMatch(old -> old.contains(" " + owner(line) + ".")))
                .isSubsetOf(released);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void everySettingKeepsItsNameAndDefault(int release) throws IOException {
        assertThat(Names.ofSettings()).containsAll(released(release, "settings.txt"));
    }

    @Test
    void everySettingIsInTheManual() throws IOException {
        String manual = Files.readString(Path.of("docs/configuration.md"));

        assertThat(Names.ofSettings())
                .allSatisfy(line -> assertThat(manual)
                        .containsPattern(line.replaceAll("=.*", "").replaceAll(".*\\.", "") + "[`=]"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void theLibraryKeepsItsNames(int release) throws IOException {
        assertThat(Names.ofLibrary()).containsAll(released(release, "library.txt"));
    }

    @Test
    void aBoardIsStillGivenAllThatItWas() throws IOException {
        assertThat(Names.ofBoard()).containsAll(released(2, "board.txt"));
    }

    private static String owner(String method) {
        return method.replaceFirst(".* ([\\w$]+)\\.\\w+\\(.*", "$1");
    }

    private static List<String> released(int release, String file) throws IOException {
        List<String> lines = Files.readAllLines(Recorder.folder(release).resolve(file));
        assertThat(lines).isNotEmpty();
        return lines;
    }
}
