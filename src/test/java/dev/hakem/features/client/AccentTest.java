package dev.hakem.features.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AccentTest {
    @Test
    void anyAccentIsReadableOnEveryGroundOfBothThemes() throws IOException {
        String theme = Files.readString(Path.of("src/main/client/ui/theme.css"));
        List<List<String>> grounds = Pattern.compile("--(paper|card|sunk): var.*")
                .matcher(theme)
                .results()
                .map(line -> coloursIn(line.group()))
                .toList();
        assertThat(grounds).isNotEmpty();

        IntStream.concat(IntStream.of(0, 0xffffff, 0xffff00, 0xff), new Random(7).ints(500, 0, 1 << 24))
                .forEach(colour -> {
                    List<String> shades = coloursIn(new Accent(colour).styles());
                    for (List<String> ground : grounds) {
                        assertThat(contrast(shades.get(0), ground.get(0))).isGreaterThanOrEqualTo(4.5);
                        assertThat(contrast(shades.get(1), ground.get(1))).isGreaterThanOrEqualTo(4.5);
                    }
                    assertThat(contrast(shades.get(2), "#ffffff")).isGreaterThanOrEqualTo(4.5);
                });
    }

    @Test
    void anAccentThatIsReadableIsLeftAsItIs() {
        assertThat(Accent.of("#1f6f4a").styles()).contains("--if-light, #1f6f4a", "--tea-fill: #1f6f4a");
    }

    private static List<String> coloursIn(String css) {
        return Pattern.compile("#\\p{XDigit}{6}")
                .matcher(css)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static double contrast(String one, String other) {
        return Math.max(light(one), light(other)) / Math.min(light(one), light(other));
    }

    private static double light(String colour) {
        byte[] channels = HexFormat.of().parseHex(colour.substring(1));
        double[] weights = {0.2126, 0.7152, 0.0722};
        double sum = 0.05;
        for (int i = 0; i < 3; i++) {
            double value = Byte.toUnsignedInt(channels[i]) / 255.0;
            sum += weights[i] * (value > 0.04045 ? Math.pow((value + 0.055) / 1.055, 2.4) : value / 12.92);
        }
        return sum;
    }
}
