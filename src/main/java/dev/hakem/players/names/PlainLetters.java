package dev.hakem.players.names;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The Latin letters behind those that neither NFKC nor ICU's look-alikes bring back. Only their Unicode names tell. */
final class PlainLetters {
    private static final Pattern NAME = Pattern.compile(
            ".*(?:LATIN|REGIONAL INDICATOR) (?:.* )?(?:LETTER|CAPITAL|SCRIPT) (?<letter>[A-Z])(?<mark> WITH .*| BAR)?");

    /** Small capitals by their looks, which are what ICU makes of the Cyrillic м and к. */
    private static final Map<Integer, Integer> MISNAMED = Map.of((int) 'ʍ', (int) 'm', (int) 'ĸ', (int) 'k');

    private PlainLetters() {}

    /** Small capitals, and letters in circles, squares and flags, made plain. */
    static String unstyled(String text) {
        return plain(text, false);
    }

    /** Those with strokes, hooks and accents too. */
    static String unmarked(String text) {
        return plain(text, true);
    }

    private static String plain(String text, boolean markedToo) {
        StringBuilder plain = new StringBuilder();
        text.codePoints()
                .map(point -> point < 128 ? point : plain(point, markedToo))
                .forEach(plain::appendCodePoint);
        return plain.toString();
    }

    private static int plain(int point, boolean markedToo) {
        Matcher name = NAME.matcher(requireNonNullElse(Character.getName(point), ""));
        if (!name.matches() || (name.group("mark") != null && !markedToo)) {
            return MISNAMED.getOrDefault(point, point);
        }
        char letter = name.group("letter").charAt(0);
        return Character.isUpperCase(point) ? letter : Character.toLowerCase(letter);
    }
}
