package dev.hakem.features.monitoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.json.Json;
import dev.hakem.platform.settings.Settings;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.LocalIdentityProvider;
import dev.hakem.testing.Node;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.Server;
import dev.hakem.testing.ServerProcess;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LogsTest {
    private static final String PASSWORD = "first-secret-password";
    private static final String NEW_PASSWORD = "second-secret-password";

    @Test
    void jsonLogsCarryTheGameAndNoSecretEvenWhenVerbose() {
        Postgres database = Postgres.newDatabase();
        try (LocalIdentityProvider issuer = new LocalIdentityProvider();
                ServerProcess server = ServerProcess.start(
                        database,
                        issuer.settings(
                                "logging.structured.format.console=logstash",
                                "logging.level.dev.hakem=trace",
                                "logging.level.org.springframework.web=trace",
                                "logging.level.org.springframework.security=trace"))) {
            User ada = server.register("Ada", PASSWORD);
            ada.post("/api/auth/password", Map.of("current", PASSWORD, "password", NEW_PASSWORD))
                    .expect(204);
            server.nobody()
                    .post("/api/auth/login", Map.of("name", "Ada", "password", PASSWORD))
                    .expect(401);
            server.nobody()
                    .post("/api/auth/login", "{\"password\": " + PASSWORD.replace("-", "") + "}")
                    .expect(400);
            User ece = issuer.user(server, "customer-7", "Ece");
            Duel duel = new Duel(ada.create(Duel.room()), ada, ece);
            ece.join(duel.id()).expect(200);
            duel.holdInFinishing(database);
            try (Socket socket = ada.socket()) {
                socket.move(duel.id(), Duel.WIN);
            }
            Eventually.holds(() -> assertThat(about(duel, server)).anyMatch(line -> line.startsWith("Internal error")));
            duel.release(database);
            Eventually.holds(() -> assertThat(about(duel, server))
                    .anyMatch(line -> line.startsWith("A game of number-sort is finished")));
            List<String> secrets = List.of(
                    PASSWORD,
                    PASSWORD.replace("-", ""),
                    NEW_PASSWORD,
                    Node.ADMIN_PASSWORD,
                    ada.token(),
                    ece.token().substring(ece.token().length() - 30),
                    server.admin().token());

            assertThat(server.output().lines().filter(line -> secrets.stream().anyMatch(line::contains)))
                    .isEmpty();
        }
    }

    /** Every whole line must be JSON. The JVM's own remarks on its options and class archive are not the server's. */
    private static List<String> about(Duel duel, ServerProcess server) {
        String output = server.output();
        return output.substring(0, output.lastIndexOf('\n'))
                .lines()
                .filter(line -> !line.startsWith("Picked up ") && !line.startsWith(" Dynamic dump"))
                .map(line -> Json.read(line, JsonNode.class))
                .filter(line -> line.path("gameId").asString("").equals(duel.id()))
                .map(line -> line.path("message").asString())
                .toList();
    }

    @Test
    void aBeanThatHoldsTheSettingsPrintsNoSecret() {
        assertThat(Server.shared().bean(Settings.class).toString()).doesNotContain(Node.ADMIN_PASSWORD);
    }
}
