package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PagesTest {
    private final User nobody = Server.shared().nobody();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/",
                "/index.html",
                "/games/any",
                "/games/any/replay",
                "/solo",
                "/solo/1",
                "/leaderboards",
                "/leaderboards/chess",
                "/players/any",
                "/account",
                "/admin",
                "/admin/audit"
            })
    void everyPageHasItsOwnAddressAndAStrictPolicy(String path) {
        Response page = nobody.get(path).expect(200);

        assertThat(page.header("Content-Type")).startsWith("text/html");
        assertThat(page.header("Content-Security-Policy"))
                .contains("default-src 'none'", "frame-ancestors 'none'")
                .doesNotContain("unsafe", "http", "*");
    }

    @Test
    void theApiAndItsExplorerAreLeftAlone() {
        nobody.get("/api/nothing").expect(404, "not_found");
        nobody.get("/app/nothing.js").expect(404, "not_found");
        Response explorer = nobody.get("/swagger-ui.html").expect(200);
        assertThat(Pattern.compile("webjars/[^\"]+").matcher(explorer.body()).results())
                .hasSize(2)
                .allSatisfy(file -> nobody.get("/" + file.group()).expect(200));
        assertThat(explorer.header("Content-Security-Policy")).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/hakem.js", "/hakem.tgz", "/app/main.js"})
    void anUnchangedFileIsNotSentAgain(String path) {
        String tag = nobody.get(path).expect(200).header("ETag");

        nobody.get(path, "If-None-Match", tag).expect(304);
    }

    @ParameterizedTest
    @CsvSource({"/app/main.js, gzip", "/app/main.css, gzip", "/languages/tr/words, gzip", "/api/levels,"})
    void theClientsFilesAreCompressedAndTheApisRepliesAreNot(String path, String encoding) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create(nobody.node().url() + path))
                .header("Accept-Encoding", "gzip")
                .build();

        HttpResponse<Void> reply = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.discarding());

        assertThat(reply.statusCode()).isEqualTo(200);
        assertThat(reply.headers().firstValue("Content-Encoding").orElse(null)).isEqualTo(encoding);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "?link=", "?link=hello", "?link=javascript:alert(1)", "?link=http:///"})
    void onlyAWebAddressBecomesAQrCode(String query) {
        nobody.get("/qr.svg" + query).expectInvalid("link");
    }

    @Test
    void aQrCodeHoldsAnyAddressUpToItsLimit() {
        String longest = "https://cafe.example/?lobby=" + "a".repeat(996);

        nobody.get("/qr.svg?link=" + longest).expect(200);
        nobody.get("/qr.svg?link=" + longest + "a").expectInvalid("link");
    }
}
