package dev.hakem.players.accounts;

import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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

    private final int[] points;
    private final List<Set<String>> readings;

    /** The places where a reading begins with each character, since a list has thousands of words to try. */
    private final Map<Character, Set<Integer>> starts = new HashMap<>();

    NameLetters(String name) {
        points = visible(name);
        readings = IntStream.range(0, points.length).mapToObj(this::readingsAt).toList();
        for (int at = 0; at < points.length; at++) {
            for (String reading : readings.get(at)) {
                starts.computeIfAbsent(reading.charAt(0), first -> new HashSet<>())
                        .add(at);
            }
        }
    }

    /** What is looked for in names. Empty for a word of nothing but spacing. */
    static String skeletonOf(String word) {
        String written = word.chars().anyMatch(each -> TURKISH.indexOf(each) >= 0) ? word.replace('I', 'ı') : word;
        // A word is not itself an attempt to hide, so its last "!" is no letter.
        List<String> spelt = characters(written.replaceAll("!+$", ""))
                .map(each -> Character.isDigit(each.codePointAt(0)) ? each : STAND_INS.getOrDefault(each, each))
                .toList();
        long letters = spelt.stream().filter(each -> !SPACING.contains(each)).count();
        if (letters == 0) {
            return "";
        }
        Stream<String> kept = letters < FEWEST_LETTERS
                ? characters(written)
                : spelt.stream().filter(each -> !SPACING.contains(each) || MASKS.contains(each));
        return kept.map(each -> Character.isDigit(each.codePointAt(0)) ? each : look(PLAIN_FORMS.normalize(each)))
                .collect(Collectors.joining());
    }

    /** Whether one or more whole words in a row spell it. */
    boolean hasWord(String skeleton) {
        return spells(
                skeleton,
                true,
                from -> !isLetterOrDigit(from - 1) || breaksAt(from),
                to -> !isLetterOrDigit(to) || breaksAt(to));
    }

    boolean contains(String skeleton) {
        return spells(skeleton, false, from -> true, to -> true);
    }

    /** Whether it has no letter besides those that spell it. */
    boolean isOnly(String skeleton) {
        return spells(
                skeleton,
                true,
                from -> IntStream.range(0, from).noneMatch(this::isLetter),
                to -> IntStream.range(to, points.length).noneMatch(this::isLetter));
    }

    /** Digits alone are a number, and spell nothing but one. */
    private boolean spells(String skeleton, boolean acrossGaps, IntPredicate begins, IntPredicate ends) {
        boolean number = Character.isDigit(skeleton.codePointAt(0));
        return starts.getOrDefault(skeleton.charAt(0), Set.of()).stream()
                .filter(begins::test)
                .anyMatch(from ->
                        ends(from, skeleton, acrossGaps).filter(ends).anyMatch(to -> number || !isNumber(from, to)));
    }

    private boolean isNumber(int from, int to) {
        return IntStream.range(from, to).allMatch(at -> isDigit(at) || is(at, Character::isSpaceChar))
                && !isLetter(from - 1)
                && !isLetter(to);
    }

    /** Where a reading of the skeleton that begins here can end. */
    private IntStream ends(int from, String skeleton, boolean acrossGaps) {
        IntStream.Builder ends = IntStream.builder();
        Set<Integer> matched = Set.of(0);
        for (int at = from; at < points.length && !matched.isEmpty(); at++) {
            Set<Integer> next = new HashSet<>();
            for (int length : matched) {
                for (String reading : readings.get(at)) {
                    if (skeleton.startsWith(reading, length)) {
                        next.add(length + reading.length());
                    }
                }
                if (acrossGaps && length > 0 && !isLetterOrDigit(at)) {
                    next.add(length);
                }
            }
            if (next.remove(skeleton.length())) {
                ends.add(at + 1);
            }
            matched = next;
        }
        return ends.build();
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
        if (written.equals("ı")) {
            return Set.of(written);
        }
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
        if (shape.equals("l") && !(isLower(at) && (isLower(at - 1) || isLower(at + 1)))) {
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
