package dev.hakem.games.tripdraft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.json.Json;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class TripRoutesTest {
    private final User nobody = Server.shared().nobody();

    @Test
    void theManualsExampleGivesItsReply() throws IOException {
        Matcher example = Pattern.compile("(?s)/api/trips/check -d '(.*?)'.*?```json(.*?)```")
                .matcher(Files.readString(Path.of("docs/players/trips.md")));
        assertThat(example.find()).isTrue();
        assertThat(nobody.post("/api/trips/check", example.group(1)).expect(200).json())
                .isEqualTo(Json.read(example.group(2), JsonNode.class));
    }

    @Test
    void plansTheBuiltInPlaces() {
        Response plan = nobody.post("/api/trips/plan", Map.of("days", 3)).expect(200);
        assertThat(plan.text("/startPoint/type")).isEqualTo("hotel");
        assertThat(plan.text("/days/1/stops/0/timeBlock")).isEqualTo("sunrise");
        assertThat(plan.at("/rejected/0/day").isNull()).isTrue();
    }

    @Test
    void plansAThousandPlacesAndTakesThePlanBackToCheck() {
        String request = Json.write(Map.of("days", 30, "maxPerDay", 12, "places", places(1_000)));
        assertThat(request.length()).isGreaterThan(64 * 1024);
        Response plan = nobody.post("/api/trips/plan", request).expect(200);
        assertThat(plan.number("/score")).isEqualTo(IntStream.range(640, 1_000).sum());

        List<JsonNode> days =
                plan.at("/days").valueStream().map(day -> day.get("stops")).toList();
        Response check = nobody.post("/api/trips/check", Map.of("days", days, "maxPerDay", 12))
                .expect(200);
        assertThat(check.at("/days")).isEqualTo(plan.at("/days"));
    }

    @Test
    void refusalsNameTheFieldOrTheLimit() {
        nobody.post("/api/trips/plan", "").expectInvalid("days");
        nobody.post("/api/trips/plan", Map.of("days", 1, "places", places(1_001)))
                .expectInvalid("places");
        nobody.post(
                        "/api/trips/plan",
                        Map.of("days", 1, "places", List.of(Map.of("name", "a", "type", "park", "score", "9"))))
                .expectInvalid("places.0.score");
        assertThat(nobody.post("/api/trips/check", " ".repeat(512 * 1024 + 1))
                        .expect(413, "too_large")
                        .text("/error"))
                .contains("hakem.limits.trip-size");
    }

    @Test
    void warnsInTheCallersLanguage() {
        var request = Map.of("days", 1, "places", List.of(Map.of("name", "a", "type", "hamam")));
        assertThat(nobody.post("/api/trips/plan", request).text("/warnings/0")).contains("hamam", "unknown");
        assertThat(nobody.post("/api/trips/plan", request, "Accept-Language", "tr")
                        .text("/warnings/0"))
                .contains("hamam", "bilinmiyor");
    }

    private static List<Map<String, ?>> places(int count) {
        return IntStream.range(0, count)
                .<Map<String, ?>>mapToObj(i -> Map.of(
                        "id", "place-" + i, "name", "Göreme Açık Hava Müzesi " + i, "type", "museum", "score", i))
                .toList();
    }
}
