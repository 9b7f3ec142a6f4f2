package dev.hakem.platform.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.table.Chair;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.annotation.JsonSerialize;

class JsonTest {
    record Inner(Integer n, String text, Chair seat, Boolean flag) {
        Inner {
            InvalidInput.between("n", n, 0, 9, 0);
        }

        public boolean isOdd() {
            return true;
        }
    }

    record Outer(List<Inner> items, Map<Chair, Integer> counts, Map<String, Object> opaque) {}

    private static Outer read(String json) {
        return Json.bind(Json.parse(json.getBytes(UTF_8), 4), Outer.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"items":[{"n":1.5}]}          | items.0.n    | whole number
            {"items":[{"n":1.0}]}          | items.0.n    | whole number
            {"items":[{"n":"1"}]}          | items.0.n    | whole number
            {"items":[{"n":""}]}           | items.0.n    | whole number
            {"items":[{"n":" "}]}          | items.0.n    | whole number
            {"items":[{"flag":" "}]}       | items.0.flag | true or false
            {"items":[{"n":12,"m":1}]}     | items.0.m    | no such field
            {"opaque":{"a":10e2147483647}} | opaque.a     | too long
            {"items":[{"n":true}]}         | items.0.n    | whole number
            {"items":[{},{"n":12}]}        | items.1.n    | from 0 to 9
            {"items":[{"n":99999999999}]}  | items.0.n    | out of range
            {"items":[{"text":1}]}         | items.0.text | string
            {"items":[{"flag":1}]}         | items.0.flag | true or false
            {"items":[{"seat":0}]}         | items.0.seat | host, guest
            {"items":[{"seat":"both"}]}    | items.0.seat | host, guest
            {"items":[{"m":1}]}            | items.0.m    | no such field
            {"items":[{"n":1,"n":2}]}      | items.0.n    | twice
            {"items":{}}                   | items        | array
            {"items":[3]}                  | items.0      | object
            {"opaque":{"a":1e99999999999}} | opaque.a     | too long
            {"opaque":{"a":[[[1]]]}}       | ''           | deeper than 4
            {} {}                          | ''           | malformed
            {"items":                      | ''           | malformed
            []                             | ''           | object
            null                           | ''           | object
            """)
    void namesTheFieldAtFault(String json, String field, String words) {
        assertThatThrownBy(() -> read(json)).isInstanceOfSatisfying(InvalidInput.class, fault -> {
            assertThat(fault.field()).isEqualTo(field);
            assertThat(fault.text().english()).contains(words);
        });
    }

    @Property(seed = "1", tries = 300)
    void anyTextSurvivesUtf8(@ForAll @IntRange(max = 9000) int lead, @ForAll long seed) {
        String text = "x".repeat(lead)
                + new Random(seed)
                        .ints(8, 0, 5)
                        .mapToObj(n -> "é\0\"\ud83d\ude00".substring(n, n + 1))
                        .collect(Collectors.joining());
        assertThat(Json.read(Json.write(List.of(text)), String[].class)).containsExactly(text);
    }

    @Property(seed = "1", tries = 300)
    void timesAreRfc3339(@ForAll @LongRange(min = 0, max = 4_000_000_000_000L) long millis) {
        String written = Json.tree(Instant.ofEpochMilli(millis)).asString();
        assertThat(written).matches("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z");
        assertThat(Instant.parse(written).toEpochMilli()).isEqualTo(millis);
    }

    @Test
    void nullAndNothingMeanAbsent() {
        assertThat(read("")).isEqualTo(new Outer(null, null, null));
        assertThat(read("{\"items\":null,\"other\":null}")).isEqualTo(new Outer(null, null, null));
    }

    @Test
    void enumsAreReadInAnyCaseAndWrittenInLowerCase() {
        Outer outer = read("{\"items\":[{\"seat\":\" GUEST \"}],\"counts\":{\"Host\":1}}");
        assertThat(Json.writeTerse(outer)).isEqualTo("{\"items\":[{\"seat\":\"guest\"}],\"counts\":{\"host\":1}}");
    }

    @Test
    void opaqueValuesComeBackAsTheyWentIn() {
        String json = "{\"opaque\":{\"z\":1.50,\"a\":null,\"nul\":\"\\u0000\",\"half\":\"\\ud800\",\"whole\":\"🎈ç\"}}";
        assertThat(Json.writeTerse(read(json))).isEqualTo(json);
    }

    record Wrapper(@JsonSerialize(using = RawJson.class) String raw, int after) {}

    /** The larger ones don't fit in Jackson's buffer. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 700, 100_000})
    void rawJsonIsWrittenAsItIs(int repeats) {
        String raw = Json.write(List.of("🎈ç\"\ud800".repeat(repeats)));
        assertThat(Json.write(List.of(new Wrapper(raw, 1), new Wrapper(null, 2))))
                .isEqualTo("[{\"raw\":" + raw + ",\"after\":1},{\"raw\":null,\"after\":2}]");
    }
}
