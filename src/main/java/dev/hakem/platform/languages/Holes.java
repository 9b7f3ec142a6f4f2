package dev.hakem.platform.languages;

import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.text.PluralRules;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The {@code {name}} and {@code {name|one:card|cards}} of a language file, as the client's {@code fillHoles} reads them. */
final class Holes {
    private static final Pattern HOLE = Pattern.compile("\\{(\\w+)(?:\\|([^{}]*))?}");
    private static final Pattern LABEL = Pattern.compile("(\\w+):");
    private static final Pattern SPECIFIER = Pattern.compile("%%|%(?:(\\d)\\$)?,?[sdc]");

    /** The hole whose forms are those of a rank, and not of a count. */
    private static final String ORDINAL = "nth";

    private Holes() {}

    /** The key of one of the server's messages, whose holes are numbered. */
    static String keyOf(String pattern) {
        AtomicInteger next = new AtomicInteger();
        return SPECIFIER.matcher(pattern).replaceAll(found -> {
            if (found.group().equals("%%")) {
                return "%";
            }
            return "{" + (found.group(1) != null ? found.group(1) : next.incrementAndGet()) + "}";
        });
    }

    static String fill(String words, List<Object> arguments, Locale locale) {
        return HOLE.matcher(words).replaceAll(hole -> Matcher.quoteReplacement(filled(hole, arguments, locale)));
    }

    private static String filled(MatchResult hole, List<Object> arguments, Locale locale) {
        int at = hole.group(1).matches("[1-9]") ? Integer.parseInt(hole.group(1)) : Integer.MAX_VALUE;
        if (at > arguments.size()) {
            return hole.group();
        }
        Object value = arguments.get(at - 1);
        if (hole.group(2) == null) {
            return value instanceof Number number
                    ? NumberFormatter.withLocale(locale)
                            .grouping(NumberFormatter.GroupingStrategy.MIN2)
                            .format(number)
                            .toString()
                    : value.toString();
        }
        String label = rules(hole, locale).select(value instanceof Number number ? number.doubleValue() : Double.NaN);
        String[] forms = hole.group(2).split("\\|", -1);
        return Stream.of(forms)
                .filter(form -> form.startsWith(label + ":"))
                .findFirst()
                .orElse(forms[forms.length - 1])
                .replaceFirst("^(" + label + "|other):", "");
    }

    /** What is wrong with these words for this key, if anything. */
    static Optional<String> mistake(String key, String words, Locale locale) {
        if (hasStrayBrace(words) && !hasStrayBrace(key)) {
            return Optional.of("has a brace that is no part of a hole, such as {n} or {n|one:card|cards}");
        }
        Set<String> known = new TreeSet<>();
        HOLE.matcher(key).results().forEach(hole -> known.add(hole.group(1)));
        for (MatchResult hole : HOLE.matcher(words).results().toList()) {
            if (!known.contains(hole.group(1))) {
                return Optional.of("has the unknown hole {" + hole.group(1) + "}; its holes are " + known);
            }
            if (hole.group(2) != null && !areForms(hole.group(2), rules(hole, locale))) {
                Set<String> labels = new TreeSet<>(rules(hole, locale).getKeywords());
                return Optional.of("has bad plural forms in " + hole.group() + ": start each with one of " + labels
                        + " and a colon, and end with other, whose label may be left out");
            }
        }
        return Optional.empty();
    }

    private static boolean areForms(String written, PluralRules rules) {
        String[] forms = written.split("\\|", -1);
        Set<String> unused = new HashSet<>(rules.getKeywords());
        for (int i = 0; i < forms.length; i++) {
            Matcher start = LABEL.matcher(forms[i]);
            String label = start.lookingAt() ? start.group(1) : "other";
            if (!unused.remove(label) || label.equals("other") != (i == forms.length - 1)) {
                return false;
            }
        }
        return true;
    }

    private static PluralRules rules(MatchResult hole, Locale locale) {
        return PluralRules.forLocale(
                locale,
                hole.group(1).equals(ORDINAL) ? PluralRules.PluralType.ORDINAL : PluralRules.PluralType.CARDINAL);
    }

    private static boolean hasStrayBrace(String text) {
        String rest = HOLE.matcher(text).replaceAll("");
        return rest.contains("{") || rest.contains("}");
    }
}
