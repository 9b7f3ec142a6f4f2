package dev.hakem.platform.languages;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.platform.errors.StartupFailure;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageFilesTest {
    private static final Set<String> KEYS = Set.of("Resign", "{n} {n|one:move|moves}", "{nth}{nth|one:st|th}");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            de.json     ; {"Resign": "Aufgeben",}                          ; line 1
            de.json     ; ["Resign"]                                       ; must be an object
            de.json     ; {"Resign": "a", "Resign": "b"}                   ; Resign
            de.json     ; {"resign": "Aufgeben"}                           ; `"resign" is not a key; the nearest is "Resign"`
            de.json     ; {"Resign": 1}                                    ; "Resign" must be a string
            de.json     ; {"Resign": null}                                 ; "Resign" must be a string
            de.json     ; {"Resign": " "}                                  ; "Resign" must be a string
            de.json     ; {"Resign": "{name} gibt auf"}                    ; "Resign" has the unknown hole {name}
            de.json     ; {"{n} {n|one:move|moves}": "{n Züge"}            ; moves}" has a brace
            de.json     ; {"{n} {n|one:move|moves}": "{n|few:Zug|Züge}"}   ; one of [one, other]
            de.json     ; {"{n} {n|one:move|moves}": "{n|Zug|Züge}"}       ; moves}" has bad plural forms
            de.json     ; {"{n} {n|one:move|moves}": "{n|one:Zug}"}        ; moves}" has bad plural forms
            de.json     ; {"{nth}{nth|one:st|th}": "{nth|one:a|b}"}        ; one of [other]
            german.json ; {}                                               ; is not named for a language
            de_AT.json  ; {}                                               ; is not named for a language
            """)
    void aMistakeNamesItsFileAndKey(String name, String content, String told) throws IOException {
        Files.writeString(folder.resolve(name), content);
        isRefused(name, told);
    }

    @Test
    void aFileMustBeUtf8AndOfABoundedSize() throws IOException {
        Path file = folder.resolve("de.json");
        Files.writeString(file, "{\"Resign\": \"Tschüss\"}", ISO_8859_1);
        isRefused("de.json", "UTF-8");
        Files.writeString(file, "{\"Resign\": \"" + "a".repeat(2001) + "\"}");
        isRefused("de.json", "2000 characters");
        Files.writeString(file, " ".repeat(1 << 20) + "{}");
        isRefused("de.json", "1 MiB");
    }

    @Test
    void aTagMayBeInAnyCase() throws IOException {
        Files.writeString(folder.resolve("pt-br.JSON"), "{\"{n} {n|one:move|moves}\": \"{n|one:a|other:b}\"}");
        Files.writeString(folder.resolve("._pt-br.json"), "left by macOS");
        assertThat(LanguageFiles.in(folder, KEYS)).containsOnlyKeys("pt-BR");
    }

    /** A file begun from the list of keys has English's plural forms, which its language may lack. */
    @Test
    void aLineLeftAsItCameIsEnglish() throws IOException {
        Files.writeString(folder.resolve("ja.json"), Json.write(KEYS.stream().collect(toMap(key -> key, key -> key))));
        assertThat(LanguageFiles.in(folder, KEYS).get("ja")).containsOnlyKeys("Resign");
    }

    /** A plugin may keep one in its state. */
    @Test
    void aTextIsStoredWithoutItsSource() {
        Text text = Text.of("%d left", "%d kaldı", 3);
        assertThat(Json.write(text)).isEqualTo("{\"english\":\"3 left\",\"turkish\":\"3 kaldı\"}");
        assertThat(Json.read(Json.write(text), Text.class)).isEqualTo(text);
    }

    private void isRefused(String name, String told) {
        assertThatThrownBy(() -> LanguageFiles.in(folder, KEYS))
                .isInstanceOf(StartupFailure.class)
                .hasMessageContainingAll(name, told);
    }
}
