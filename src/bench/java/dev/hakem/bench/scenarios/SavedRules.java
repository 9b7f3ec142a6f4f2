package dev.hakem.bench.scenarios;

import dev.hakem.bench.report.Measurements;
import dev.hakem.bench.report.Metric;
import dev.hakem.bench.servers.HakemServer;
import dev.hakem.bench.servers.Processes;
import dev.hakem.bench.servers.Program;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.springframework.util.FileSystemUtils;

/**
 * From saving a change of rules under {@code hakem dev} until its page has every seat's view by them. The server is new
 * and cold, as an author's is. This stands in for the page, so a browser's drawing is not counted.
 */
final class SavedRules {

    private static final Path HOME = Processes.HOME.resolve("saves");
    private static final Path COMMAND = HOME.resolve("node_modules/hakem/cli/main.js");

    private SavedRules() {}

    static Measurements run(Processes processes) throws IOException {
        AlternatingRuns turns = new AlternatingRuns(processes);
        if (processes.races(Processes.HAKEM)) {
            HakemServer server = processes.hakem("saves", 1, processes.java(), List.of());
            FileSystemUtils.deleteRecursively(HOME);
            Files.createDirectories(HOME);
            run(
                    processes,
                    "npm",
                    "install",
                    "--prefix",
                    HOME.toString(),
                    address(server.http().port()) + "/hakem.tgz");
            run(
                    processes,
                    "node",
                    COMMAND.toString(),
                    "create",
                    HOME.resolve("new").toString());
            FileSystemUtils.copyRecursively(Path.of("src/examples/fish-market"), HOME.resolve("example"));
            turns.enter("Hakem, a new project", Processes.HAKEM, saves(processes, server, "new", 2));
            turns.enter("Hakem, Fish Market for six", Processes.HAKEM, saves(processes, server, "example", 6));
        }
        return turns.run("A saved change of rules, until every seat's view shows it", Metric.SAVE);
    }

    private static AlternatingRuns.Run saves(Processes processes, HakemServer server, String project, int players)
            throws IOException {
        Path entry = HOME.resolve(project).resolve("src/saved.ts");
        Files.writeString(entry, logging(0));
        String port = Integer.toString(Program.freePort());
        String url = address(server.http().port());
        List<String> dev =
                List.of("node", COMMAND.toString(), "dev", entry.toString(), "--server", url, "--port", port);
        processes.start("dev", dev, Map.of("HAKEM_KEY", server.admin())).awaitPrinted("Real games");

        Page page = new Page(address(Integer.parseInt(port)));
        page.awaitStatus();
        String game = "{\"players\":" + players + ",\"seed\":1,\"steps\":[{\"seat\":\"host\",\"bot\":\"easy\"}]}";
        return () -> {
            long start = System.nanoTime();
            Files.writeString(entry, logging(start));
            page.awaitStatus();
            String shown = page.rehearse(game);
            double millis = (System.nanoTime() - start) / 1e6;
            if (!shown.contains("save " + start)) {
                throw new IOException("The page would show other rules: " + shown);
            }
            return Map.of(Metric.SAVE, millis);
        };
    }

    /** The project's rules, changed to say which save they are. */
    private static String logging(long save) {
        return "import rules from './rules';\n" + "export default { ...rules, play: (given) => (console.log('save "
                + save + "'), rules.play(given)) };";
    }

    private static String address(int port) {
        return "http://127.0.0.1:" + port;
    }

    private static void run(Processes processes, String... command) throws IOException {
        processes.start(command[0], List.of(command), Map.of()).output();
    }

    /** The two things that the page asks of the command. */
    private static final class Page {
        private final HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        private final String address;
        private final Iterator<String> statuses;

        Page(String address) {
            this.address = address;
            statuses = client.sendAsync(request("/status").build(), HttpResponse.BodyHandlers.ofLines())
                    .join()
                    .body()
                    .filter(line -> line.startsWith("data:"))
                    .iterator();
        }

        void awaitStatus() throws IOException {
            String status = statuses.next();
            if (!status.contains("\"failure\":null")) {
                throw new IOException("The save was not published: " + status);
            }
        }

        String rehearse(String game) {
            HttpRequest post = request("/rehearse")
                    .POST(HttpRequest.BodyPublishers.ofString(game))
                    .build();
            return client.sendAsync(post, HttpResponse.BodyHandlers.ofString())
                    .join()
                    .body();
        }

        private HttpRequest.Builder request(String path) {
            return HttpRequest.newBuilder(URI.create(address + path))
                    .header("Origin", address)
                    .timeout(Duration.ofMinutes(1));
        }
    }
}
