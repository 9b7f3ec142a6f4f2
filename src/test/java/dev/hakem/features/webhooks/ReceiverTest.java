package dev.hakem.features.webhooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.platform.posts.Poster;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.settings.WebAddress;
import dev.hakem.platform.text.Ids;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Server;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hc.client5.http.impl.InMemoryDnsResolver;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReceiverTest {
    private static final Duration PATIENT = Eventually.PATIENCE;

    private RecordingReceiver endpoint;

    @BeforeEach
    void start() throws IOException {
        endpoint = new RecordingReceiver();
    }

    @AfterEach
    void stop() {
        endpoint.close();
    }

    @Test
    void onlyTheRightSecretVerifies() {
        post(RecordingReceiver.SECRET, PATIENT);
        post("whsec_" + Ids.secret(), PATIENT);

        assertThat(endpoint.posts).extracting(RecordingReceiver.Post::verified).containsExactly(true, false);
    }

    @Test
    void aRedirectIsAFailureAndIsNotFollowed() {
        endpoint.answer = 307;

        assertThat(post(RecordingReceiver.SECRET, PATIENT)).contains("HTTP 307 (redirects are not followed)");
        assertThat(endpoint.posts).extracting(RecordingReceiver.Post::path).containsExactly("/hook");
    }

    @Test
    void silenceTimesOutAndAnEndlessBodyIsNotWaitedFor() {
        endpoint.answer = RecordingReceiver.SILENCE;
        assertThat(post(RecordingReceiver.SECRET, Duration.ofMillis(200))).contains("No answer within 200 ms");

        endpoint.answer = RecordingReceiver.ENDLESS;
        assertThat(post(RecordingReceiver.SECRET, PATIENT)).isEmpty();
    }

    @Test
    void retriesStartSoonAndLevelOff() {
        assertThat(Stream.of(1, 2, 3, 9, 10, 100_000).map(Poster::backoff).map(Duration::toSeconds))
                .containsExactly(2L, 4L, 8L, 512L, 900L, 900L);
    }

    @Test
    void whileTheSecretChangesEitherOneVerifies() {
        String other = "whsec_" + Ids.secret();
        post(settings(endpoint.url(), other, RecordingReceiver.SECRET, PATIENT));
        post(settings(endpoint.url(), RecordingReceiver.SECRET, other, PATIENT));

        assertThat(endpoint.posts).extracting(RecordingReceiver.Post::verified).containsExactly(true, true);
    }

    @Test
    void aHostMayHaveAnUnderscore() {
        String url = endpoint.url().replace("127.0.0.1", "my_backend");

        assertThat(post(settings(url, RecordingReceiver.SECRET, null, PATIENT))).isEmpty();
        assertThat(endpoint.posts).extracting(RecordingReceiver.Post::path).containsExactly("/hook");
    }

    @Test
    void aHostThatIsUnknownIsAFailure() {
        assertThat(post(settings("http://nowhere/hook", RecordingReceiver.SECRET, null, PATIENT)))
                .contains("The host's name is unknown");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            120                           | 120
            Tue, 05 Jan 2027 10:01:30 GMT | 90
            Tue, 05 Jan 2027 09:00:00 GMT | 0
            99999999999999999999999       | 86400
            -5                            | 0
            soon                          | 0
            """)
    void retryAfterIsSecondsOrADate(String header, long seconds) {
        assertThat(Poster.retryAfter(header, Instant.parse("2027-01-05T10:00:00Z")))
                .hasSeconds(seconds);
    }

    @Test
    void aShortSecretIsRefusedButMayBeChangedFrom() {
        String tooShort = "whsec_" + Base64.getEncoder().encodeToString(new byte[23]);
        String enough = "whsec_" + Base64.getEncoder().encodeToString(new byte[24]);

        assertThatThrownBy(() -> settings(endpoint.url(), tooShort, null, PATIENT))
                .hasMessageContainingAll("hakem.webhooks.secret", "24 bytes");
        assertThat(post(settings(endpoint.url(), enough, tooShort, PATIENT))).isEmpty();
    }

    @Test
    void aBadSettingStopsStartUpWithoutShowingItself() {
        for (String secret : Arrays.asList(null, "whsec_", "hush", "whsec_hush!")) {
            assertThatThrownBy(() -> post(secret, PATIENT))
                    .hasMessageContaining("hakem.webhooks.secret")
                    .hasMessageNotContaining("hush");
        }
        assertThatThrownBy(() -> post(settings(endpoint.url(), RecordingReceiver.SECRET, "hush", PATIENT)))
                .hasMessageContaining("hakem.webhooks.previous-secret");
        for (String url : List.of(
                "hush.example/hook",
                "ftp://hush.example",
                "https://a:hush@x.example",
                "http://x/ hush",
                "http://a:hush@my_backend",
                "http://my_backend:99999",
                "http://my_backend:hush")) {
            assertThatThrownBy(() -> WebAddress.of("hakem.webhooks.url", url))
                    .hasMessage("hakem.webhooks.url is not a web address.");
        }
        assertThatThrownBy(
                        () -> Server.start(Server.shared().database(), "hakem.webhooks.events=game.finished,game.over"))
                .hasMessage("hakem.webhooks.events names \"game.over\", which is no kind of report.");
    }

    private Optional<String> post(String secret, Duration timeout) {
        return post(settings(endpoint.url(), secret, null, timeout));
    }

    private static Settings.Webhooks settings(String url, String secret, String previous, Duration timeout) {
        return new Settings.Webhooks(url, secret, previous, List.of(), timeout, Duration.ZERO);
    }

    private static Optional<String> post(Settings.Webhooks settings) {
        InMemoryDnsResolver names = new InMemoryDnsResolver();
        names.add("127.0.0.1", InetAddress.getLoopbackAddress());
        names.add("my_backend", InetAddress.getLoopbackAddress());
        try (Receiver receiver = new Receiver(settings, names)) {
            return receiver.post("msg_1", "{\"name\":\"Çağrı 🎲\"}").join().map(Poster.Failure::error);
        }
    }
}
