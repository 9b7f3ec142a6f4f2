package dev.hakem.platform.languages;

import dev.hakem.platform.errors.StartupFailure;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.InvalidInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import tools.jackson.databind.JsonNode;

/** Reads language files, and stops start-up at one with mistakes. */
final class LanguageFiles {
    private static final int MOST_FILES = 100;
    private static final int LARGEST_FILE = 1 << 20;
    private static final int LONGEST_TEXT = 2000;
    private static final int MISTAKES_SHOWN = 20;
    private static final String ENDING = ".json";

    /** A language, then perhaps its script and its region: what every browser's {@code Intl} takes. */
    private static final Pattern TAG = Pattern.compile("(?i)(?!und)[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\\d{3})?");

    private LanguageFiles() {}

    /** The words of each file, by its tag, in the tags' order. */
    static Map<String, Map<String, String>> in(Path folder, Set<String> keys) {
        Map<String, Map<String, String>> languages = new TreeMap<>();
        try (Stream<Path> listed = Files.list(folder)) {
            List<Path> files = listed.filter(LanguageFiles::isLanguage).sorted().toList();
            if (files.size() > MOST_FILES) {
                throw new StartupFailure(
                        "hakem.languages-dir has over " + MOST_FILES + " languages.", "Take some of them out.");
            }
            for (Path file : files) {
                Locale locale = localeOf(file);
                if (Files.size(file) > LARGEST_FILE) {
                    throw new StartupFailure(named(file) + " is over 1 MiB.", "Keep only the keys and their words.");
                }
                Map<String, String> words = checked(named(file), parse(file), locale, keys);
                if (languages.put(locale.toLanguageTag(), words) != null) {
                    throw new StartupFailure(
                            named(file) + " is the second file for " + locale.toLanguageTag() + ".", "Keep one.");
                }
            }
        } catch (IOException e) {
            throw new StartupFailure(
                    "hakem.languages-dir can't be read: " + e, "Name a folder of files such as de.json.", e);
        }
        return languages;
    }

    /** Editors and file systems leave hidden files beside the real ones. */
    private static boolean isLanguage(Path file) {
        String name = file.getFileName().toString();
        return name.toLowerCase(Locale.ROOT).endsWith(ENDING) && !name.startsWith(".");
    }

    private static Locale localeOf(Path file) {
        String name = file.getFileName().toString();
        String tag = name.substring(0, name.length() - ENDING.length());
        if (!TAG.matcher(tag).matches()) {
            throw new StartupFailure(
                    named(file) + " is not named for a language.",
                    "Name it by its language's tag, as in de.json, pt-BR.json or zh-Hant.json.");
        }
        return Locale.forLanguageTag(tag);
    }

    private static JsonNode parse(Path file) throws IOException {
        try {
            return Json.parse(Files.readAllBytes(file), Json.DEFAULT_DEPTH);
        } catch (InvalidInput fault) {
            throw new StartupFailure(
                    named(file) + " can't be read: " + fault.getMessage(),
                    "Save it in UTF-8, as one JSON object that has each key once.",
                    fault);
        }
    }

    private static String named(Path file) {
        return file.toAbsolutePath() + " (hakem.languages-dir)";
    }

    static Map<String, String> checked(String name, JsonNode file, Locale locale, Set<String> keys) {
        Map<String, String> words = new LinkedHashMap<>();
        List<String> mistakes = new ArrayList<>();
        file.forEachEntry((key, value) -> {
            // A line left as it came has English's plural forms, which are right only as the fallback.
            boolean untouched = keys.contains(key) && key.contains("|") && key.equals(value.stringValue(null));
            if (!untouched && mistakes.size() < MISTAKES_SHOWN) {
                mistake(key, value, locale, keys)
                        .ifPresentOrElse(
                                what -> mistakes.add(Json.write(key) + " " + what),
                                () -> words.put(key, value.stringValue()));
            }
        });
        if (!mistakes.isEmpty()) {
            throw new StartupFailure(
                    name + " has mistakes:\n  " + String.join("\n  ", mistakes),
                    "Correct those keys or leave them out. A running server lists every key at /languages/keys.json.");
        }
        return words;
    }

    private static Optional<String> mistake(String key, JsonNode value, Locale locale, Set<String> keys) {
        if (!keys.contains(key)) {
            String start = key.substring(0, Math.min(key.length(), 200));
            String nearest = Collections.min(
                    keys,
                    Comparator.comparing(
                            each -> LevenshteinDistance.getDefaultInstance().apply(start, each)));
            return Optional.of("is not a key; the nearest is " + Json.write(nearest));
        }
        if (!value.isString()
                || value.stringValue().isBlank()
                || value.stringValue().length() > LONGEST_TEXT) {
            return Optional.of("must be a string of 1 to " + LONGEST_TEXT + " characters");
        }
        return Holes.mistake(key, value.stringValue(), locale);
    }
}
