package dev.hakem.platform.languages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hakem.platform.json.Json;
import dev.hakem.platform.settings.Settings;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** The languages on offer. A key is the English, so the Turkish file that Hakem comes with also lists the client's keys. */
@Component
public class Languages {
    private final Set<String> clientKeys;
    private final Set<String> keys;
    private final Map<String, Map<String, String>> files = new LinkedHashMap<>();
    private final Map<String, Language> byTag = new LinkedHashMap<>();
    private final Language english;

    Languages(Settings settings, List<ClientWords> more) throws IOException {
        JsonNode shipped = Json.parse(resource("tr.json"), 1);
        Map<String, String> turkish = LanguageFiles.checked(
                "Hakem's own tr.json", shipped, Locale.forLanguageTag("tr"), Set.copyOf(shipped.propertyNames()));
        more.forEach(each -> turkish.putAll(each.turkish()));
        clientKeys = Set.copyOf(turkish.keySet());
        keys = new LinkedHashSet<>(turkish.keySet());
        // The build gathers these from the source.
        List<String> messages =
                resource("messages.txt").lines().map(Holes::keyOf).toList();
        keys.addAll(messages);

        files.put("en", new HashMap<>());
        files.put("tr", turkish);
        String folder = settings.languagesDir();
        if (folder != null && !folder.isBlank()) {
            LanguageFiles.in(Path.of(folder), keys)
                    .forEach((tag, words) ->
                            files.computeIfAbsent(tag, none -> new HashMap<>()).putAll(words));
        }
        Set<String> serverKeys = Set.copyOf(messages);
        Map<String, String> reworded = wordsOf("en", serverKeys);
        for (String tag : files.keySet()) {
            byTag.put(tag, new Language(Locale.forLanguageTag(tag), wordsOf(tag, serverKeys), reworded));
        }
        english = tagged("en").orElseThrow();
    }

    /** English first. */
    public Collection<Language> all() {
        return Collections.unmodifiableCollection(byTag.values());
    }

    public Optional<Language> tagged(String tag) {
        return Optional.ofNullable(byTag.get(tag));
    }

    /** The client's, and then the server's. */
    public Set<String> keys() {
        return Collections.unmodifiableSet(keys);
    }

    /** In order, so that every node serves the same bytes. */
    public Map<String, String> clientWords(String tag) {
        return new TreeMap<>(wordsOf(tag, clientKeys));
    }

    public Language of(HttpServletRequest request) {
        return preferred(request.getHeader(HttpHeaders.ACCEPT_LANGUAGE));
    }

    /** The first wanted that is on offer: itself, or else a wider language, or else another region's. */
    public Language preferred(@Nullable String acceptLanguage) {
        for (Locale.LanguageRange wanted : ranges(acceptLanguage)) {
            if (wanted.getWeight() == 0) {
                break;
            }
            String base = wanted.getRange().replaceFirst("-.*", "");
            Optional<Language> found = Optional.ofNullable(Locale.lookupTag(List.of(wanted), byTag.keySet()))
                    .flatMap(this::tagged)
                    .or(() -> all().stream()
                            .filter(each -> each.locale().getLanguage().equals(base))
                            .findFirst());
            if (found.isPresent()) {
                return found.get();
            }
        }
        return english;
    }

    private static List<Locale.LanguageRange> ranges(@Nullable String acceptLanguage) {
        try {
            return acceptLanguage == null ? List.of() : Locale.LanguageRange.parse(acceptLanguage);
        } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            return List.of();
        }
    }

    private Map<String, String> wordsOf(String tag, Set<String> wanted) {
        int cut = tag.lastIndexOf('-');
        Map<String, String> words = new HashMap<>(cut < 0 ? Map.of() : wordsOf(tag.substring(0, cut), wanted));
        words.putAll(files.getOrDefault(tag, Map.of()));
        words.keySet().retainAll(wanted);
        return words;
    }

    private static String resource(String name) throws IOException {
        return new ClassPathResource("languages/" + name).getContentAsString(UTF_8);
    }
}
