package dev.hakem.players.names;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A name as a reader might take it: what each character could stand for, and where its words begin and end. */
final class NameLetters {
    private static final Normalizer2 PLAIN_FORMS = Normalizer2.getNFKCInstance();

    /** What shows nothing, and accents piled on a letter. */
    private static final UnicodeSet IGNORED = new UnicodeSet("[[:DI:][:Script=Inherited:]]").freeze();

    private static final UnicodeSet SPACING = new UnicodeSet("[[:White_Space:][:P:][+=~\\^`<>]]").freeze();

    /** Letters in their own right: "şık" and "sık" are no spellings of "sik". */
    private static final String TURKISH = "çğıöşüÇĞÖŞÜİ";

    /** What stands for letters that were left out. */
    private static final String MASKS = "*#";

    /** With fewer, a word without its punctuation would be somebody's initials. */
    private static final int FEWEST_LETTERS = 3;

    /** Those that ICU doesn't count as look-alikes. */
    private static final Map<String, String> STAND_INS =
            Map.of("3", "e", "4", "a", "5", "s", "7", "t", "@", "a", "$", "s", "!", "i");

    /** A word of punctuation alone is a picture if it has so many marks, not all alike. Any less is in innocent names. */
    private static final int FEWEST_MARKS = 4;

    private record Letter(int point, boolean amongSmall) {}

    /** ICU is slow, and a search reads many names. */
    private static final LoadingCache<Letter, Set<String>> READINGS =
            Caffeine.newBuilder().maximumSize(5000).executor(Runnable::run).build(NameLetters::readings);

    private final int[] points;
    private final List<Set<String>> readings;

    NameLetters(String name) {
        points = visible(name);
        readings = IntStream.range(0, points.length).mapToObj(this::readingsAt).toList();
    }

    /** What is looked for in names. Empty for a word of nothing but spacing. */
    static String skeletonOf(String word) {
        String written = word.chars().anyMatch(each -> TURKISH.indexOf(each) >= 0) ? word.replace('I', 'ı') : word;
        // A word is not itself an attempt to hide, so its last "!" is no letter.
        List<String> spelt = characters(written.replaceAll("!+$", ""))
                .map(each -> Character.isDigit(each.codePointAt(0)) ? each : STAND_INS.getOrDefault(each, each))
                .toList();
        long letters = spelt.stream().filter(each -> !SPACING.contains(each)).count();
        if (letters == 0 && !isPicture(spelt)) {
            return "";
        }
        Stream<String> kept = letters < FEWEST_LETTERS
                ? characters(written)
                : spelt.stream().filter(each -> !SPACING.contains(each) || MASKS.contains(each));
        return kept.map(each -> Character.isDigit(each.codePointAt(0)) ? each : look(PLAIN_FORMS.normalize(each)))
                .collect(Collectors.joining());
    }

    private static boolean isPicture(List<String> characters) {
        List<String> marks = characters.stream().filter(each -> !each.isBlank()).toList();
        return marks.size() >= FEWEST_MARKS && Set.copyOf(marks).size() > 1;
    }

    /** Whether one or more whole words in a row spell one of them. */
    boolean hasWord(NavigableSet<String> skeletons) {
        return spells(
                skeletons,
                true,
                from -> !isLetterOrDigit(from - 1) || breaksAt(from),
                to -> !isLetterOrDigit(to) || breaksAt(to));
    }

    boolean contains(NavigableSet<String> skeletons) {
        return spells(skeletons, false, from -> true, to -> true);
    }

    /** Whether it has no letter besides those that spell one of them. */
    boolean isOnly(NavigableSet<String> skeletons) {
        return spells(
                skeletons,
                true,
                from -> IntStream.range(0, from).noneMatch(this::isLetter),
                to -> IntStream.range(to, points.length).noneMatch(this::isLetter));
    }

    /** One pass follows every reading that begins a skeleton, so a list's length costs next to nothing. */
    private boolean spells(NavigableSet<String> skeletons, boolean acrossGaps, IntPredicate begins, IntPredicate ends) {
        // Each prefix, with the first place that it can be read from.
        Map<String, Integer> begun = new HashMap<>();
        for (int at = 0; at < points.length; at++) {
            Map<String, Integer> next = acrossGaps && !isLetterOrDigit(at) ? new HashMap<>(begun) : new HashMap<>();
            if (begins.test(at)) {
                begun.put("", at);
            }
            for (Map.Entry<String, Integer> prefix : begun.entrySet()) {
                for (String reading : readings.get(at)) {
                    String longer = prefix.getKey() + reading;
                    String nearest = requireNonNullElse(skeletons.ceiling(longer), "");
                    // Digits alone are a number, and spell nothing but one.
                    if (nearest.equals(longer)
                            && ends.test(at + 1)
                            && (Character.isDigit(longer.codePointAt(0)) || !isNumber(prefix.getValue(), at + 1))) {
                        return true;
                    }
                    if (nearest.startsWith(longer)) {
                        next.merge(longer, prefix.getValue(), Math::min);
                    }
                }
            }
            begun = next;
        }
        return false;
    }

    private boolean isNumber(int from, int to) {
        return IntStream.range(from, to).allMatch(at -> isDigit(at) || is(at, Character::isSpaceChar))
                && !isLetter(from - 1)
                && !isLetter(to);
    }

    private Set<String> readingsAt(int at) {
        String written = Character.toString(points[at]);
        Set<String> found = new HashSet<>();
        if (isDigit(at)) {
            found.add(written);
            int first = digitsEnd(at, -1);
            int last = digitsEnd(at, 1);
            if (last - first > 2 && !isLetter(first) && !isLetter(last)) {
                return found;
            }
        }
        found.addAll(READINGS.get(new Letter(points[at], isLower(at) && (isLower(at - 1) || isLower(at + 1)))));
        return found;
    }

    /** All that a character may stand for, in any name. */
    static Set<String> readingsOf(int point) {
        return new NameLetters(Character.toString(point))
                .readings.stream().findFirst().orElse(Set.of());
    }

    private static Set<String> readings(Letter letter) {
        String written = Character.toString(letter.point);
        if (written.equals("ı")) {
            return Set.of(written);
        }
        Set<String> found = new HashSet<>();
        String shape = Skeletons.skeleton(written);
        Stream.of(
                        written,
                        shape,
                        PlainLetters.unstyled(shape),
                        PLAIN_FORMS.normalize(written),
                        STAND_INS.getOrDefault(written, written))
                .forEach(form -> found.add(look(form)));
        if (!TURKISH.contains(written)) {
            found.add(look(withoutAccents(written)));
            found.add(look(PlainLetters.unmarked(written)));
        }
        // Among small letters an l is only an l, or All would be Ali.
        if (shape.equals("l") && !letter.amongSmall) {
            found.add("i");
        }
        // A capital, or whatever stands in for an i, doesn't say whether it has a dot.
        if (found.contains("i") && !written.equals("i") && !written.equals("İ")) {
            found.add("ı");
        }
        found.remove("");
        return found;
    }

    /** Whether a new word begins here with no gap, as in BadName, BADName and bad99, but not in cl4ss. */
    private boolean breaksAt(int at) {
        if (isDigit(at - 1) && isLetter(at)) {
            return !isLetter(digitsEnd(at - 1, -1));
        }
        if (isLetter(at - 1) && isDigit(at)) {
            return !isLetter(digitsEnd(at, 1));
        }
        return is(at, Character::isUpperCase) && (isLower(at - 1) || (isLetter(at - 1) && isLower(at + 1)));
    }

    /** The first place in that direction that has no digit. */
    private int digitsEnd(int from, int step) {
        int at = from;
        while (isDigit(at)) {
            at += step;
        }
        return at;
    }

    private boolean isLetterOrDigit(int at) {
        return isLetter(at) || isDigit(at);
    }

    private boolean isLetter(int at) {
        return is(at, Character::isAlphabetic);
    }

    private boolean isLower(int at) {
        return is(at, Character::isLowerCase);
    }

    private boolean isDigit(int at) {
        return is(at, Character::isDigit);
    }

    private boolean is(int at, IntPredicate kind) {
        return at >= 0 && at < points.length && kind.test(points[at]);
    }

    /** Of one character. Twice, since a skeleton may have capitals. ICU takes m for rn, by which "bum" would be "burn". */
    private static String look(String text) {
        return text.equals("ı")
                ? text
                : Skeletons.skeleton(Names.key(Skeletons.skeleton(Names.key(text))))
                        .replace("rn", "m");
    }

    private static Stream<String> characters(String text) {
        return Arrays.stream(visible(text)).mapToObj(Character::toString);
    }

    static String withoutAccents(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{IsInherited}", "");
    }

    private static int[] visible(String text) {
        return PlainLetters.unstyled(Normalizer.normalize(text, Normalizer.Form.NFC))
                .codePoints()
                .filter(point -> !IGNORED.contains(point))
                .toArray();
    }
}
