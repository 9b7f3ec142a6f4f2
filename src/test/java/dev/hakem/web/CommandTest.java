package dev.hakem.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.hakem.platform.json.Json;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Node;
import dev.hakem.testing.Packaged;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code hakem create}, {@code publish} and {@code test}, against a server. */
class CommandTest {

    @TempDir
    Path work;

    private final Server server = Packaged.server();
    private final User key = server.key();
    private final String id = "nim-" + UUID.randomUUID();
    private AuthorsFolder folder;

    @BeforeEach
    void writeRules() throws IOException {
        folder = new AuthorsFolder(work).write("rules.ts", AuthorsFolder.nim(id, ""));
    }

    @Test
    void aProjectIsMadeFromTheServersOwnPackageAndPassesItsTests() throws Exception {
        String npm = Programs.require("npm").toString();
        // npx would leave this port's copy in the developer's cache.
        run(work, npm, "exec", "--yes", "--cache", "cache", "--", server.url() + "/hakem.tgz", "create", id)
                .expectSuccess();
        Path project = work.resolve(id);
        run(project, npm, "install", "--prefer-offline", "--no-audit").expectSuccess();

        assertThat(run(project, npm, "test").expectSuccess()).contains("pass 1", "No problem was found");
        assertThat(run(project, npm, "run", "deploy").expectSuccess()).contains("Published version 1 of " + id);
        assertThat(project.resolve(".gitignore")).content().contains("node_modules");

        String typed = """
                import type { ViewOf } from 'hakem/board';
                import { defineRules } from 'hakem/rules';
                const rules = defineRules({
                  id: 'a', name: 'A', playerCounts: [2],
                  options: () => ({ heap: 7 }),
                  setUp: ({ options }) => ({ stones: options.heap + options.turnSeconds, secret: 1 }),
                  legalMoves: ({ board }) => [{ take: board.stones }],
                  play({ board, move }) {
                    board.stones -= move.take;
                    move.tkae; // wrong
                    board.stoens; // wrong
                  },
                  ending: ({ board }) => (board.stones ? null : { winner: 'host', reason: 'last' }),
                  view: ({ board }) => ({ stones: board.stones }),
                });
                defineRules({
                  id: 'b', name: 'Unlisted', playerCounts: [2],
                  options: ({ requested: { least = 5 }, refuse }) => ([5, 7].includes(least) ? { least } : refuse('least', 'no')),
                  setUp: ({ options }) => ({ bid: options.least }),
                  play: ({ board, move, refuse }) => (move.bid > board.bid ? { bid: move.bid } : refuse('too_low')),
                  ending: () => null,
                });
                export function render({ game, play }: ViewOf<typeof rules>) {
                  play({ take: game.state.board.stones + game.options.heap });
                  play({ take: 'all' }); // wrong
                  return game.state.board.secret; // wrong
                }
                """;
        Files.writeString(project.resolve("src/typed.ts"), typed);
        assertThat(Pattern.compile("typed\\.ts\\((\\d+),")
                        .matcher(run(project, npm, "test").output())
                        .results()
                        .map(error -> typed.lines().toList().get(Integer.parseInt(error.group(1)) - 1)))
                .containsExactlyElementsOf(
                        typed.lines().filter(line -> line.endsWith("wrong")).toList());
    }

    @Test
    void afterAnUpgradeNpxRunsWhatTheServerNowServes() throws Exception {
        String npm = Programs.require("npm").toString();
        Path current = Path.of("target/hakem.tgz").toAbsolutePath();
        run(work, "tar", "xzf", current.toString()).expectSuccess();
        Files.writeString(work.resolve("package/template/outdated.txt"), "");
        Path help = work.resolve("package/cli/arguments.js");
        Files.writeString(help, Files.readString(help).replace("starts a project", "outdated"));
        run(work, "tar", "czf", "older.tgz", "package").expectSuccess();
        AtomicReference<Path> served = new AtomicReference<>(work.resolve("older.tgz"));
        HttpServer site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        site.createContext("/hakem.tgz", exchange -> {
            exchange.getResponseHeaders().set("Cache-Control", "no-cache");
            exchange.sendResponseHeaders(200, Files.size(served.get()));
            Files.copy(served.get(), exchange.getResponseBody());
            exchange.close();
        });
        site.start();
        String address = "http://127.0.0.1:" + site.getAddress().getPort();
        String npx = npm + " exec --yes --no-audit --cache cache -- " + address + "/hakem.tgz ";
        try {
            run(work, (npx + "create before").split(" ", -1)).expectSuccess();
            assertThat(work.resolve("before/outdated.txt")).exists();

            served.set(current);

            run(work, (npx + "create after").split(" ", -1)).expectSuccess();
            assertThat(work.resolve("after/outdated.txt")).doesNotExist();
            assertThat(run(work, "tar", "tzf", "after/hakem.tgz").expectSuccess())
                    .doesNotContain("outdated");
            assertThat(work.resolve("after/package.json"))
                    .content()
                    .contains(address)
                    .doesNotContain("edition");
            assertThat(run(work, (npx + "help").split(" ", -1)).expectSuccess())
                    .contains("starts a project")
                    .doesNotContain("outdated");
        } finally {
            site.stop(0);
        }
    }

    @Test
    void publishingTheSameSourceAgainMakesNoVersion() throws Exception {
        assertThat(hakem("publish", "rules.ts").expectSuccess()).contains("Published version 1 of " + id);
        assertThat(hakem("publish", "rules.ts").expectSuccess()).contains("Nothing has changed since version 1");

        // A library may hold what the server's engine can't even read, in a part that is never called.
        folder.write("rules.ts", AuthorsFolder.nim(id, "isLetter: (text: string) => /\\p{L}/u.test(text)"));
        assertThat(hakem("publish", "rules.ts").expectSuccess()).contains("Published version 2");

        folder.write("rules.ts", AuthorsFolder.nim(id, "play() { throw new Error('Not yet'); }"));
        assertThat(failure("publish", "rules.ts")).contains("Not yet", "rules.ts:7:");
        folder.write("rules.ts", AuthorsFolder.nim("chess", ""));
        assertThat(failure("publish", "rules.ts")).contains("409", "chess");

        byte[] noise = new byte[40 << 20];
        new Random(1).nextBytes(noise);
        Files.write(work.resolve("music.mp3"), noise);
        assertThat(failure("publish", "rules.ts")).contains("hakem.limits.package-size");
    }

    @Test
    void aTestGivesEachSeatsShareOfWinsAndPublishesNothing() throws Exception {
        folder.write("rules.ts", AuthorsFolder.nim(id, "playerCounts: [2, 3], legalMoves: () => [{ take: 1 }]"));

        assertThat(hakem("test", "rules.ts", "--games", "40").expectSuccess())
                .contains("40 games", "for 2: host 100%, guest 0%", "for 3: host 100%, guest 0%, seat3 0%");
        server.nobody().get("/api/game-types/" + id).expect(404);
    }

    @Test
    void aThrowIsShownAtTheAuthorsLineWithASeedThatRepeatsIt() throws Exception {
        folder.write("lib/count.ts", """
                export function count(stones: number): number {
                  console.log('left', stones);
                  if (stones === 3) throw new RangeError('Three are unlucky');
                  return stones;
                }
                """);
        folder.write("rules.ts", "import { count } from './lib/count';" + AuthorsFolder.nim(id, """
                play: ({ board, seat, move }: any) => ({ stones: count(board.stones - move.take), last: seat })"""));

        String report = failure("test", "rules.ts");

        assertThat(report)
                .contains("Three are unlucky", "at count (lib/count.ts:3:", "at play (rules.ts:7:", "left 3")
                .containsPattern("with seed \\d+, for 2:\\s+1\\. host \\{\"take\":\\d}");
        String again = report.substring(report.indexOf("--seed")).strip();
        assertThat(failure(("test rules.ts " + again).split(" ")))
                .endsWith(report.substring(report.indexOf("The rules threw")));
    }

    @Test
    void anEndlessGameAReplayThatDiffersAndALeakAreReportedWithTheirSeeds() throws Exception {
        Map<String, String> faults = Map.of(
                "A game never ends",
                AuthorsFolder.nim(id, "play: ({ board }: any) => board"),
                "A replay differs",
                "let deals = 0;" + AuthorsFolder.nim(id, "setUp: () => ({ stones: 7, deal: deals++ })"),
                "A secret leaks",
                AuthorsFolder.nim(id, """
                        setUp: ({ chance }: any) => ({ stones: 7, secret: chance.below(1000) }),
                        view: ({ board }: any) => ({ stones: board.stones }),
                        guess: ({ board, chance }: any) => ({ ...board, secret: chance.below(1000) }),
                        legalMoves: ({ board }: any) => [{ take: 1, hint: board.secret }]"""));
        for (var fault : faults.entrySet()) {
            folder.write("rules.ts", fault.getValue());

            assertThat(failure("test", "rules.ts")).contains(fault.getKey(), "with seed");
        }
    }

    @Test
    void aMissingKeyAWrongOneAndAMissingServerEachSayWhatToDo() throws Exception {
        assertThat(Programs.run(folder.hakem(server, "", "publish", "rules.ts")).output())
                .contains("Set HAKEM_KEY", server.url() + "/admin/keys");
        for (String wrong : List.of("hk_secret", "hk_secret\nmore")) {
            assertThat(Programs.run(folder.hakem(server, wrong, "dev", "rules.ts"))
                            .output())
                    .contains("doesn't know the key")
                    .doesNotContain("hk_secret");
        }
        int port;
        try (ServerSocket closed = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = closed.getLocalPort();
        }
        assertThat(Programs.run(folder.hakem(() -> port, "hk_secret", "test", "rules.ts"))
                        .output())
                .contains("No server answers at http://127.0.0.1:" + port);
    }

    @Test
    void theAdminsPasswordIsAskedForOnceAndTradedForAKey() throws Exception {
        assertThat(publishInATerminal("a wrong password", Node.ADMIN_PASSWORD))
                .contains("That is not the password", "Published version 1")
                .doesNotContain("a wrong password", Node.ADMIN_PASSWORD, "hk_");
        Path keys = work.resolve(".config/hakem/keys.json");
        assertThat(Files.getPosixFilePermissions(keys)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(keys).content().contains(Json.write(server.url()), "hk_").doesNotContain(Node.ADMIN_PASSWORD);

        assertThat(publishInATerminal()).contains("Nothing has changed");

        String made = server.admin().get("/api/admin/keys").text("/items/0/id");
        server.admin().delete("/api/admin/keys/" + made).expect(204);
        assertThat(publishInATerminal(Node.ADMIN_PASSWORD)).contains("Nothing has changed");
    }

    /** Types each password once it is asked for, and returns all that the terminal showed. */
    private String publishInATerminal(String... passwords) throws Exception {
        ProcessBuilder command = folder.hakem(server, "", "publish", "rules.ts");
        String line = command.command().stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
        Path screen = work.resolve("screen.txt");
        Process terminal = command.command(Programs.require("script").toString(), "-qec", line, "/dev/null")
                .redirectOutput(screen.toFile())
                .start();
        try {
            for (int typed = 0; typed < passwords.length; typed++) {
                String asked = "(?s)(Password of.*){" + (typed + 1) + "}";
                Eventually.holds(() -> assertThat(screen).content(UTF_8).containsPattern(asked));
                terminal.getOutputStream().write((passwords[typed] + "\r").getBytes(UTF_8));
                terminal.getOutputStream().flush();
            }
            assertThat(terminal.waitFor(1, TimeUnit.MINUTES)).isTrue();
            return Files.readString(screen);
        } finally {
            terminal.destroy();
        }
    }

    private String failure(String... arguments) throws Exception {
        Programs.Run run = hakem(arguments);
        assertThat(run.status()).as(run.output()).isEqualTo(1);
        return run.output();
    }

    private Programs.Run hakem(String... arguments) throws Exception {
        return Programs.run(folder.hakem(server, key.token(), arguments));
    }

    private Programs.Run run(Path where, String... words) throws Exception {
        ProcessBuilder command = new ProcessBuilder(words).directory(where.toFile());
        command.environment().put("HAKEM_KEY", key.token());
        return Programs.run(command);
    }
}
