package dev.hakem.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Duel;
import dev.hakem.testing.Server;
import java.io.IOException;
import java.net.Socket;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A request is gathered before Tomcat sees it, and must still be answered as HTTP says. */
class RequestFramingTest {
    private static final String HEAD = "POST /api/auth/guest HTTP/1.1\r\nHost: a\r\n";
    private static final String CHUNKED = HEAD + "Transfer-Encoding: chunked\r\n\r\n";

    @AutoClose
    private final Crowd crowd = new Crowd(Server.shared());

    @Test
    void aBodyIsAskedForOnceAndNotIfItIsTooLarge() throws IOException {
        Socket client = crowd.add(HEAD + "Expect: 100-continue\r\nContent-Length: 2\r\n\r\n");
        assertThat(Crowd.reply(client)).startsWith("HTTP/1.1 100");
        Crowd.send(client, "{}");
        assertThat(Crowd.reply(client)).startsWith("HTTP/1.1 201");

        Crowd.send(client, HEAD + "Expect: 100-continue\r\nContent-Length: 9000000\r\n\r\n");
        assertThat(Crowd.reply(client)).startsWith("HTTP/1.1 413");
    }

    @Test
    void requestsThatAreSentTogetherAreAnsweredInOrder() throws IOException {
        Duel duel = Duel.active(Server.shared());
        String move = Crowd.request(
                "POST /api/games/" + duel.id() + "/move", duel.host().token(), "{\"restart\":true}");
        String refusedUnread = Crowd.request("POST /api/admin/keys", null, "{}");
        Socket client = crowd.add(move + "\r\n" + refusedUnread + CHUNKED + "2\r\n{}\r\n0\r\n\r\n" + move);
        client.shutdownOutput();

        assertThat(Crowd.reply(client)).contains("\"version\":3");
        assertThat(Crowd.reply(client)).startsWith("HTTP/1.1 401");
        assertThat(Crowd.reply(client)).startsWith("HTTP/1.1 201");
        assertThat(Crowd.reply(client)).contains("\"version\":4");
        assertThat(client.getInputStream().read()).isEqualTo(-1);
    }

    @Test
    void aClientThatSendsAllOfALargeBodyFirstStillGetsItsRefusal() throws IOException {
        String body = " ".repeat(9_000_000);
        assertThat(Crowd.reply(crowd.add(Crowd.request("POST /api/auth/guest", null, body))))
                .startsWith("HTTP/1.1 413");
        assertThat(Crowd.reply(crowd.add(CHUNKED + Integer.toHexString(body.length()) + "\r\n" + body)))
                .startsWith("HTTP/1.1 413");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\026\003\001 a TLS hello",
                "no request at all\r\n",
                HEAD + "Content-Length: x\r\n\r\n",
                HEAD + "Content-Length: 5\r\nContent-Length: 0\r\n\r\n",
                CHUNKED + "zz\r\n"
            })
    void whatIsMalformedIsRefusedAtOnceAndEndsTheConnection(String sent) throws IOException {
        Socket client = crowd.add(sent);
        assertThat(new String(client.getInputStream().readAllBytes(), UTF_8)).startsWith("HTTP/1.1 400");
    }

    @Test
    void headersHaveAnEnd() throws IOException {
        assertThat(Crowd.reply(crowd.add(HEAD + "X-Long: " + "a".repeat(20_000))))
                .startsWith("HTTP/1.1 400");
    }
}
