package dev.hakem.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;

/** Every page loads every sheet, so a class that two of them define gets the rules of both. */
class StyleSheetsTest {
    private static final Pattern BARE_CLASS = Pattern.compile("(?m)^\\.([\\w-]+)(?: \\{|,)$");
    private static final Pattern PLAIN_RULE = Pattern.compile("(?m)^(\\.[\\w. -]+) \\{$");

    @Test
    void noClassIsDefinedInTwoSheets() throws IOException {
        Map<String, Set<Path>> owners = new HashMap<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/client"))) {
            for (Path sheet : files.filter(StyleSheetsTest::isSheet).toList()) {
                Matcher rule = BARE_CLASS.matcher(Files.readString(sheet));
                while (rule.find()) {
                    String name = rule.group(1);
                    owners.computeIfAbsent(name, key -> new HashSet<>()).add(sheet);
                }
            }
        }

        assertThat(owners).containsKey("tube");
        owners.values().removeIf(sheets -> sheets.size() == 1);
        assertThat(owners).isEmpty();
    }

    @Test
    void everySheetOfThePageIsInTheJoinedOne() throws IOException {
        String joined = new ClassPathResource("static/app/main.css").getContentAsString(UTF_8);
        try (Stream<Path> files = Files.walk(Path.of("src/main/client"))) {
            for (Path sheet : files.filter(file -> isSheet(file) && !file.endsWith("plugin/frame.css"))
                    .toList()) {
                assertThat(PLAIN_RULE.matcher(Files.readString(sheet)).results().map(rule -> rule.group(1)))
                        .as("%s is imported by its folder's index.js", sheet)
                        .isNotEmpty()
                        .allMatch(selector -> joined.contains(selector + "{"));
            }
        }
    }

    private static boolean isSheet(Path file) {
        return file.toString().endsWith(".css");
    }
}
