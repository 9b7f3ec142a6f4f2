package dev.hakem.games.numbersort.rules.level;

import static java.util.Objects.requireNonNullElse;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BOMInputStream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Parses JSON as editors save it, with comments and trailing commas, and says where and why it can't. */
final class LenientJson {
    private static final Pattern WORD = Pattern.compile("(?:Unrecognized|Non-standard) token '([^']{1,24})");
    private static final Pattern CHARACTER = Pattern.compile("Unexpected character \\('.' \\(code (\\d+)");

    private LenientJson() {}

    static JsonNode parse(byte[] bytes, int maxDepth) {
        JsonMapper lenient = JsonMapper.builder(JsonFactory.builder()
                        .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
                        .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
                        .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
                        .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                        .streamReadConstraints(StreamReadConstraints.builder()
                                .maxNestingDepth(maxDepth)
                                .build())
                        .build())
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .build();
        // Jackson finds the encoding, and passes over one byte-order mark. Some editors add a second.
        try (JsonParser parser = lenient.createParser(BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
                .get())) {
            try {
                return parser.nextToken() == null ? lenient.missingNode() : lenient.readTree(parser);
            } catch (JacksonException e) {
                throw unparsable(e, parser, maxDepth);
            }
        } catch (IOException | JacksonException e) {
            throw notText(1);
        }
    }

    private static InvalidInput unparsable(JacksonException fault, JsonParser parser, int maxDepth) {
        TokenStreamLocation at = requireNonNullElse(fault.getLocation(), parser.currentLocation());
        int line =
                at.getLineNr() > 0 ? at.getLineNr() : parser.currentLocation().getLineNr();
        if (parser.streamReadContext().getNestingDepth() > maxDepth) {
            return new InvalidInput(
                    "",
                    Text.of(
                            "the JSON nests deeper than %d levels, at line %d (hakem.limits.json-depth)",
                            "JSON %d düzeyden daha derin: satır %d (hakem.limits.json-depth)", maxDepth, line));
        }
        String cause = String.valueOf(fault.getMessage());
        if (cause.startsWith("Invalid UTF-")) {
            return notText(line);
        }
        if (cause.startsWith("Duplicate")) {
            return LevelFile.broken(
                    Text.of("a key appears twice at line %d", "bir anahtar iki kez geçiyor: satır %d", line));
        }
        if (cause.startsWith("Unexpected end-of-input")) {
            return LevelFile.broken(Text.of(
                    "the file ends too early, at line %d: a bracket, a quote or a comment is still open",
                    "dosya erken bitiyor, satır %d: bir parantez, tırnak ya da yorum açık kalmış", line));
        }
        Text where = Text.of(
                "the JSON is malformed at line %d, column %d",
                "JSON bozuk: satır %d, sütun %d", line, Math.max(1, at.getColumnNr()));
        Text what = culprit(cause);
        return LevelFile.broken(Text.of("%s%s", "%s%s", where, what));
    }

    private static Text culprit(String cause) {
        Matcher word = WORD.matcher(cause);
        if (word.lookingAt()) {
            return Text.of(": %s is not a JSON value", ": %s bir JSON değeri değil", word.group(1));
        }
        Matcher character = CHARACTER.matcher(cause);
        if (!character.lookingAt()) {
            return new Text("", "");
        }
        int code = Integer.parseInt(character.group(1));
        // Past ASCII, Jackson may give only a character's first byte.
        return code < 128
                ? Text.of(": %s is not expected there", ": orada %s beklenmiyor", (char) code)
                : new Text(
                        ": there is a curly quote, a no-break space or another special character outside a string",
                        ": metin dışında kıvrık tırnak, bölünmez boşluk ya da başka bir özel karakter var");
    }

    /** A legacy code page could only be guessed. */
    private static InvalidInput notText(int line) {
        return LevelFile.broken(Text.of(
                "line %d is not valid UTF-8 text; save the file as UTF-8",
                "satır %d geçerli UTF-8 metni değil; dosyayı UTF-8 olarak kaydedin", line));
    }
}
