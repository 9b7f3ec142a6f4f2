package dev.hakem.platform.http;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Server;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One container calls another by its name, which often has an underscore. */
class HostNamesTest {
    @ParameterizedTest
    @CsvSource({"my_hakem:8080, 200", "games_hakem_1, 200", "my_hakem:port, 400", "my_hakem/x, 400"})
    void theServerMayBeCalledByOne(String host, int status) throws IOException {
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), Server.shared().port())) {
            socket.getOutputStream()
                    .write("GET /api/server HTTP/1.1\r\nHost: %1$s\r\nOrigin: http://%1$s\r\nConnection: close\r\n\r\n"
                            .formatted(host)
                            .getBytes(US_ASCII));

            assertThat(new String(socket.getInputStream().readAllBytes(), US_ASCII))
                    .startsWith("HTTP/1.1 " + status);
        }
    }
}
