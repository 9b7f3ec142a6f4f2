package dev.hakem.features.client;

import com.ibm.icu.util.ULocale;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.languages.Language;
import dev.hakem.platform.languages.Languages;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.DigestUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** Serves a language's words to the client, and the keys to whoever would write one. */
@RestController
class LanguageRoutes {
    /** A type of their own, so that they are compressed as the client's files are. */
    private static final MediaType WORDS = MediaType.valueOf("application/vnd.hakem.words+json");

    record WordsView(boolean rightToLeft, Map<String, String> words, Map<String, String> english) {}

    private final Languages languages;
    private final Map<String, ResponseEntity<byte[]>> replies = new HashMap<>();

    LanguageRoutes(Languages languages) {
        this.languages = languages;
        languages.all().forEach(language -> replies.put(language.tag(), reply(language)));
    }

    /** A language file that changes nothing: each key on a line, with its English, which lacks the key's note. */
    @GetMapping(value = "/languages/keys.json", produces = "application/json;charset=UTF-8")
    String keys() {
        return languages.keys().stream()
                .map(key -> "  " + Json.write(key) + ": " + Json.write(key.replaceFirst(" \\[[a-z ]+]$", "")))
                .collect(Collectors.joining(",\n", "{\n", "\n}\n"));
    }

    @GetMapping("/languages/{tag}/words")
    ResponseEntity<byte[]> words(@PathVariable String tag) {
        ResponseEntity<byte[]> reply = replies.get(tag);
        if (reply == null) {
            throw Refused.notFound("This server has no such language", "Bu sunucuda böyle bir dil yok");
        }
        return reply;
    }

    private ResponseEntity<byte[]> reply(Language language) {
        byte[] json = Json.bytes(new WordsView(
                ULocale.forLocale(language.locale()).isRightToLeft(),
                languages.clientWords(language.tag()),
                languages.clientWords("en")));
        return ResponseEntity.ok()
                .contentType(WORDS)
                .cacheControl(CacheControl.noCache())
                .eTag("W/\"" + DigestUtils.md5DigestAsHex(json) + '"')
                .body(json);
    }
}
