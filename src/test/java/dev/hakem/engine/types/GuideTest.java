package dev.hakem.engine.types;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.JsonNode;

/** Follows the guides to adding a game. */
class GuideTest {
    private static final Pattern CARD = Pattern.compile("\\d+-of-[a-z]+");

    @TempDir
    Path work;

    @Test
    void theTutorialShowsTheTemplatesOwnRules() throws IOException {
        String rules = Files.readString(Path.of("src/main/npm/template/src/rules.ts"));

        assertThat(Files.readString(Path.of("docs/authors/adding-a-game.md")))
                .contains(rules.substring(rules.indexOf("export default")));
    }

    @Test
    void theJavaTutorialShowsTheExamplesOwnCode() throws IOException {
        Path main = Path.of("src/examples/tic-tac-toe/src/main");
        String rules = Files.readString(main.resolve("java/example/TicTacToe.java"));

        assertThat(Files.readString(Path.of("docs/authors/java-plugins.md")))
                .contains(rules.substring(rules.indexOf("public final class"), rules.indexOf("\n    private static")));
    }

    @Test
    void itsContractTestRunsWithNothingButTheContractJarAndJackson() throws Exception {
        Path game = PluginJars.compileGame(work, PluginJars.source("HighCard"));
        Path contract = PluginJars.hakemJar(
                work, "contract", "platform/json", "platform/refusal", "players/identity", "engine/lifecycle", "rules");
        Path test = PluginJars.compile(
                work, "HighCardContract", PluginJars.source("HighCardContract"), game + File.pathSeparator + contract);
        List<URL> classPath = new ArrayList<>(List.of(
                game.toUri().toURL(), contract.toUri().toURL(), test.toUri().toURL()));
        for (Class<?> jackson : List.of(JsonNode.class, JsonParser.class, JsonInclude.class)) {
            classPath.add(jackson.getProtectionDomain().getCodeSource().getLocation());
        }
        try (URLClassLoader alone =
                new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            var main = alone.loadClass("example.HighCardContract").getMethod("main", String[].class);
            assertThatNoException().isThrownBy(() -> main.invoke(null, (Object) new String[0]));
        }
    }

    @Test
    void itsGameIsPlayedAsAPluginAndNoHiddenCardLeaks() throws IOException {
        Path jar = PluginJars.pack(
                PluginJars.compileGame(work, PluginJars.source("HighCard")), work.resolve("plugins/high-card.jar"));
        try (Server server = Server.start("hakem.plugins-dir=" + jar.getParent())) {
            User host = server.guest("Ada");
            User guest = server.guest("Ece");
            String id = host.create(Map.of("gameType", "high-card", "options", Map.of("turnSeconds", 600)));
            try (Witness hostSees = new Witness(host, id);
                    Witness guestSees = new Witness(guest, id);
                    Witness spectator = new Witness(server.nobody(), id);
                    Witness admin = new Witness(server.admin(), id)) {
                List<Witness> everyone = List.of(hostSees, guestSees, spectator, admin);
                everyone.forEach(Witness::checkAll);
                Response joined = guest.join(id).expect(200);
                guestSees.replies.add(joined.body());
                guestSees.allowed.addAll(cards(joined.text("/state/hand")));
                hostSees.allowed.addAll(cards(host.game(id).text("/state/hand")));
                assertThat(hostSees.allowed).hasSize(5).doesNotContainAnyElementsOf(guestSees.allowed);
                assertThat(guestSees.allowed).hasSize(5);

                List<String> onTable = new ArrayList<>();
                while (host.game(id).at("/result").isNull()) {
                    everyone.forEach(Witness::checkAll);
                    Witness mover = host.game(id).text("/state/turn").equals("host") ? hostSees : guestSees;
                    onTable.add(mover.playACard(onTable.isEmpty()));
                    if (onTable.size() == 2) {
                        everyone.forEach(witness -> witness.allowed.addAll(onTable));
                        onTable.clear();
                    }
                }
                assertThat(host.awaitFinished(id).text("/result/reason")).isEqualTo("tricks");
                everyone.forEach(Witness::checkAll);
                assertThat(spectator.allowed.size()).isIn(4, 6);
            }
        }
    }

    private static Set<String> cards(String text) {
        return CARD.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
    }

    /** Keeps all that one person is sent, and the cards that they are entitled to know. */
    private static final class Witness implements AutoCloseable {
        final Set<String> allowed = new HashSet<>();
        final List<String> replies = new ArrayList<>();
        private final User user;
        private final String id;
        private final Socket socket;

        Witness(User user, String id) {
            this.user = user;
            this.id = id;
            socket = user.socket();
            socket.ask(Map.of("type", "subscribe_lobby"));
            socket.subscribe(id);
        }

        String playACard(boolean overHttp) {
            replies.add(user.move(id, Map.of("card", "joker"))
                    .expect(422, "illegal_move")
                    .body());
            Map<String, String> move = Map.of("card", user.game(id).text("/state/hand/0"));
            if (overHttp) {
                replies.add(user.move(id, move).expect(200).body());
            } else {
                assertThat(socket.move(id, move).path("type").asString()).isEqualTo("ack");
            }
            return move.get("card");
        }

        /** Asks for the game in every way there is. All that came so far must hold the allowed cards, and no other. */
        void checkAll() {
            int version = user.game(id).number("/version");
            if (version > 1) {
                socket.awaitVersion(version);
            }
            for (String path : List.of("", "/events", "/export", "/hint")) {
                replies.add(user.get("/api/games/" + id + path).body());
            }
            for (int earlier = 1; earlier <= version; earlier++) {
                replies.add(user.get("/api/games/" + id + "?version=" + earlier)
                        .expect(200)
                        .body());
            }
            replies.add(user.get("/api/games").expect(200).body());
            replies.add(user.get("/api/admin/games").body());
            try (Socket resumed = user.socket()) {
                JsonNode snapshot = resumed.ask(Map.of("type", "subscribe", "gameId", id, "since", 0));
                assertThat(snapshot.path("missed")).isNotEmpty();
                replies.add(snapshot.toString());
            }
            assertThat(cards(replies.toString())).isEqualTo(allowed);
            assertThat(cards(socket.received().toString())).isEqualTo(allowed);
        }

        @Override
        public void close() {
            socket.close();
        }
    }
}
