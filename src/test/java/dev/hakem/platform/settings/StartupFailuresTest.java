package dev.hakem.platform.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.Hakem;
import dev.hakem.platform.database.PostgresPrograms;
import dev.hakem.platform.errors.StartupFailure;
import dev.hakem.testing.ServerProcess;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.builder.SpringApplicationBuilder;

/** The usual slips at start-up each get one message that says what to do, and no stack trace. */
class StartupFailuresTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hakem.limits.room-tl=10m       | no such setting: hakem.limits.room-tl
            hakem.webhook.secret=hush      | no such setting: hakem.webhook.secret
            hakem.limits.open-games=hush   | hakem.limits.open-games can't be read
            hakem.limits.queue-size=0      | hakem.limits.queue-size must be between 1 and 10000000
            hakem.limits.state-size=3GB    | hakem.limits.state-size must be between 1 and 2147483647
            hakem.rate-limits.commands-burst=0 | hakem.rate-limits.commands-burst must be greater than or equal to 1
            hakem.public-url=cafe.example  | hakem.public-url is not a web address
            hakem.public-url=http://a/?hush | hakem.public-url has a ?
            server.servlet.context-path=a  | context-path doesn't start with a slash
            hakem.brand.colour=green       | hakem.brand.colour is not a colour
            hakem.brand.colour=            | hakem.brand.colour is not a colour
            hakem.brand.logo=lost.png      | hakem.brand.logo can't be read
            hakem.brand.logo=pom.xml       | hakem.brand.logo is not a picture
            hakem.brand.logo=ftp://a/b.png | hakem.brand.logo is not a web address
            hakem.brand.name=The Long-Winded Board Game Café and Tea Garden | hakem.brand.name won't fit
            hakem.retention=0              | hakem.retention is too short: it must be at least 1000ms
            hakem.socket.silence-limit=5   | hakem.socket.silence-limit is too short
            """)
    void aWrongSettingIsNamed(String setting, String message) {
        assertThatThrownBy(() ->
                        new SpringApplicationBuilder(Hakem.class).run("--" + setting, "--hakem.data-dir=" + folder))
                .isInstanceOf(StartupFailure.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("hush");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aTakenPortIsToldBeforeADatabaseIsMade() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThatThrownBy(() -> new SpringApplicationBuilder(Hakem.class)
                            .run(
                                    "--server.address=127.0.0.1",
                                    "--server.port=" + taken.getLocalPort(),
                                    "--hakem.data-dir=" + folder))
                    .isInstanceOf(StartupFailure.class)
                    .hasMessageContaining("port " + taken.getLocalPort());
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFolderOfAnotherMajorVersionIsLeftUntouched() throws IOException {
        Path marker =
                Files.writeString(Files.createDirectory(folder.resolve("data")).resolve("PG_VERSION"), "16\n");

        ServerProcess server = ServerProcess.launch(List.of("hakem.data-dir=" + folder));

        assertThat(server.awaitExit()).isEqualTo(1);
        assertThat(server.output())
                .containsOnlyOnce("PostgreSQL 16's")
                .contains("backup FILE")
                .doesNotContain("\tat ", "Exception");
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile)).containsExactly(marker);
        }
    }

    @Test
    void theEmbeddedMajorVersionIsTheReleasedOne() {
        assertThat(PostgresPrograms.MAJOR_VERSION).isEqualTo("17");
    }
}
