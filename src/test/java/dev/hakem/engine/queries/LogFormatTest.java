package dev.hakem.engine.queries;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.platform.json.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;

class LogFormatTest {
    private static final List<EventRow> LOG = List.of(
            new EventRow(1, 1000, "created", "waiting", null, null, null, null, "{}", "", null, 0),
            new EventRow(2, 1300, "move", "active", "host", "ada", "\"ş\"", "1", null, null, "k🙂", -2),
            new EventRow(
                    3,
                    1300,
                    "move",
                    "active",
                    "host",
                    "ada",
                    "{}",
                    null,
                    null,
                    null,
                    "j",
                    Receipt.of("j", "move", Json.tree(Map.of())).requestHash()),
            new EventRow(4, 1299, "finished", "finished", null, null, null, null, null, null, null, 0));

    private static final String STORED =
            "01789c63492e4a4d2c494d61284fcc2cc9cc4b67f80f04d5b50c0cb9f965a90c89c92599402a23bfb8842131259141e9"
                    + "e87c250643a01aacb2406d40cd69997999c5194013e18cff1090fd61fecc26862c86ff2fd8d730314205ff31c0a4ffff"
                    + "67040087154556";

    @Test
    void aLogThatWasStoredInFormatOneIsRead() {
        assertThat(LogFormat.read(HexFormat.of().parseHex(STORED))).isEqualTo(LOG);
    }

    /** Builds of zlib may compress differently, so it is what they are given that is pinned. */
    @Test
    void aLogIsWrittenAsDocumented() throws IOException {
        byte[] packed = LogFormat.write(LOG, new Deflater());
        byte[] body = new InflaterInputStream(new ByteArrayInputStream(packed, 1, packed.length)).readAllBytes();

        assertThat(packed[0]).isOne();
        assertThat(HexFormat.of().formatHex(body))
                .isEqualTo("04"
                        + texts("created", "waiting") + "ffffffff" + texts("{}", "")
                        + texts("move", "active", "host", "ada", "\"ş\"", "1") + "ffff"
                        + texts("move", "active", "host", "ada", "{}") + "ffffff"
                        + texts("finished", "finished") + "ffffffffffff"
                        + "ff" + texts("k🙂", "j") + "ff"
                        + "e807" + "ac02" + "01fffffffffffffffe" + "0000" + "ffffffffffffffffff01");
    }

    @Test
    void aDamagedLogOrALaterFormatIsNeverMisread() {
        byte[] packed = HexFormat.of().parseHex(STORED);
        packed[20] ^= 1;
        assertThatThrownBy(() -> LogFormat.read(packed)).hasMessageContaining("damaged");
        packed[0] = 2;
        assertThatThrownBy(() -> LogFormat.read(packed)).hasMessageContaining("format 2");
    }

    private static String texts(String... texts) {
        return HexFormat.of().formatHex((String.join("\0", texts) + "\0").getBytes(UTF_8));
    }
}
