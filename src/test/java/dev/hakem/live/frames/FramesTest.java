package dev.hakem.live.frames;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FramesTest {
    record Push(String type, String game) {}

    /** A frame's header grows when its payload reaches 126 bytes, and 65,536. The rest of this one is 26 bytes. */
    @ParameterizedTest
    @ValueSource(ints = {0, 99, 100, 65_509, 65_510})
    void anEventLosesItsTypeAloneWhateverItsSize(int length) {
        String game = "x".repeat(length);

        byte[] json = Frames.withoutType(Frames.frame(new Push("event", game)));

        assertThat(new String(json, UTF_8)).isEqualTo("{\"game\":\"" + game + "\"}");
    }
}
