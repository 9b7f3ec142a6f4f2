package dev.hakem.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.util.FileSystemUtils;

/** {@code hakem build}, and whatever else of the command needs no server. */
class CommandBuildTest {

    @TempDir
    Path work;

    private AuthorsFolder folder;

    @BeforeEach
    void writeRules() throws IOException {
        folder = new AuthorsFolder(work).write("rules.ts", AuthorsFolder.nim("nim", ""));
    }

    @Test
    void theSameSourceGivesTheSameBytesAnywhere() throws Exception {
        Path example = Path.of("src/examples/fish-market/src").toAbsolutePath();
        FileSystemUtils.copyRecursively(example, work.resolve("a/copy"));
        Files.setLastModifiedTime(work.resolve("a/copy/board.json"), FileTime.fromMillis(0));
        ProcessBuilder elsewhere = folder.hakem("build", "a/copy/rules.ts", "--out", "two.zip");
        elsewhere.environment().putAll(Map.of("TZ", "Pacific/Auckland", "NODE_ENV", "development"));

        Programs.run(elsewhere).expectSuccess();
        HakemCommand.run(
                        example,
                        "build",
                        "rules.ts",
                        "--out",
                        work.resolve("one.zip").toString())
                .expectSuccess();

        assertThat(work.resolve("two.zip")).hasSameBinaryContentAs(work.resolve("one.zip"));
    }

    @Test
    void onlyTheBoardsFilesArePacked() throws Exception {
        for (String stray : List.of(
                ".env",
                "notes.txt",
                "package.json",
                "rules.test.ts",
                "board.js.map",
                "node_modules/a/logo.svg",
                "docs/screenshot.png",
                "assets/.env",
                "assets/prod.env",
                "assets/deck.js.map",
                "assets/deck.test.js")) {
            folder.write(stray, "{}");
        }
        Files.createSymbolicLink(work.resolve("assets/linked.txt"), work.resolve(".env"));
        folder.write("board.json", "{}").write("picture.svg", "<svg/>").write("assets/sounds/deal.json", "[]");
        folder.write("board.ts", "export const render = () => {};");

        assertThat(built())
                .containsOnlyKeys("rules.js", "board.js", "board.json", "picture.svg", "assets/sounds/deal.json")
                .allSatisfy((name, text) -> assertThat(text).doesNotContain("sourceMappingURL", work.toString()));
    }

    @Test
    void aBoardImportsTheRulesAndStylesByTheProjectsOwnPaths() throws Exception {
        folder.write("tsconfig.json", """
                        {"compilerOptions": {"paths": {"@/*": ["./lib/*"]}, "jsx": "react", "jsxFactory": "make"}}""")
                .write("lib/mode.ts", "export const mode: string = `mode:${process.env.NODE_ENV}`;")
                .write("rules.ts", "import { mode } from '@/mode';" + AuthorsFolder.nim("nim", "mode"))
                .write("board.css", "p { color: red }")
                .write("lib/more.css", "b { color: blue }")
                .write("board.tsx", """
                        import rules from './rules';
                        import '@/more.css';
                        export const render = () => <p>{rules.name}</p>;""");

        Map<String, String> files = built();

        assertThat(files.get("rules.js")).contains("production").doesNotContain("process.env", "import ");
        assertThat(files.get("board.js")).contains("last_stone", "make(\"p\"");
        assertThat(files.get("board.css")).contains("red", "blue");
    }

    @Test
    void aModuleThatOnlyHasABoardsNameIsLeftOut() throws Exception {
        folder.write("board.js", "import React from 'react'; export default () => <p />;");

        assertThat(built()).containsOnlyKeys("rules.js");
        assertThat(Programs.run(folder.hakem("build", "rules.ts", "--out", "game.zip"))
                        .output())
                .contains("board.js exports no function named render");
    }

    @Test
    void aBuiltPageIsPackedAsTheBoard() throws Exception {
        folder.write("board.ts", "not even a script").write("board.json", "{}");
        for (String file : List.of("index.html", "static/app.js", "static/app.js.map", ".env.local")) {
            folder.write("dist/" + file, "");
        }

        assertThat(built("--board", "dist")).containsOnlyKeys("rules.js", "board.json", "index.html", "static/app.js");

        folder.write("index.html", "");
        assertFails("holds the rules' source", "build", "rules.ts", "--out", "game.zip", "--board", ".");
        folder.write("dist/rules.js", "");
        assertFails("has a rules.js", "build", "rules.ts", "--out", "game.zip", "--board", "dist");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            rules.ts | import fs from 'node:fs'; export default fs  | "node:fs" is part of Node, and rules reach no file
            rules.ts | export default require('crypto')             | "crypto" is part of Node
            rules.ts | import no from 'absent'; export default no   | Run "npm install"
            rules.ts | export const rules = {}                      | rules.ts must have the rules as its default export
            rules.ts | export default {                             | rules.ts:1:16
            board.ts | export { join as render } from 'path'        | a board runs in a browser
            board.ts | import a from './a.png'; export { a as render } | Could not resolve "./a.png"
            """)
    void aFaultInTheSourceIsNamed(String file, String source, String message) throws Exception {
        folder.write(file, source);

        assertFails(message, "build", "rules.ts", "--out", "game.zip");
        assertThat(work.resolve("game.zip")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            bulid rules.ts                           | There is no command "bulid"
            build rules.ts                           | needs --out FILE
            build rules.ts --out rules.ts            | would overwrite your source
            build rules.ts --out .                   | EISDIR
            dev rule.ts                              | There is no file rule.ts
            test                                     | takes one ENTRY
            test rules.ts --games many               | --games must be a whole number
            test rules.ts --gmaes 3                  | Unknown option '--gmaes'
            publish rules.ts --games 3               | takes no --games
            publish rules.ts --server localhost:8080 | --server must be an address such as
            create .                                 | is not empty
            """)
    void aSlipOnTheCommandLineIsNamed(String line, String message) throws Exception {
        assertFails(message, line.split(" "));
    }

    private void assertFails(String message, String... arguments) throws Exception {
        Programs.Run run = Programs.run(folder.hakem(arguments));
        assertThat(run.output()).contains(message).doesNotContain("node_modules");
        assertThat(run.status()).isEqualTo(1);
    }

    private Map<String, String> built(String... more) throws Exception {
        ProcessBuilder command = folder.hakem("build", "rules.ts", "--out", "game.zip");
        command.command().addAll(List.of(more));
        Programs.run(command).expectSuccess();
        Map<String, String> files = new TreeMap<>();
        try (ZipFile zip = new ZipFile(work.resolve("game.zip").toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                files.put(entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
            }
        }
        return files;
    }
}
