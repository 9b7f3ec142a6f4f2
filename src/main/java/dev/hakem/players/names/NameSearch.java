package dev.hakem.players.names;

import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the names that would be refused if a text were blocked anywhere. */
public final class NameSearch {
    private static final String NOT_ASCII = "[^ -~]";

    private final String skeleton;
    private final NavigableSet<String> skeletons;

    public NameSearch(String text) {
        skeleton = NameLetters.skeletonOf(text);
        skeletons = new TreeSet<>(List.of(skeleton));
    }

    public boolean finds(String name) {
        if (skeleton.isEmpty()) {
            return false;
        }
        NameLetters letters = new NameLetters(name);
        return letters.hasWord(skeletons) || letters.contains(skeletons);
    }

    /** A regular expression that matches every name that {@link #finds}, so that the database can pass over most. */
    public String sieve() {
        return NOT_ASCII + "|"
                + skeleton.codePoints()
                        .filter(Character::isLetterOrDigit)
                        .mapToObj(Character::toString)
                        .map(NameSearch::writtenAs)
                        .collect(Collectors.joining("[^A-Za-z0-9]*"));
    }

    private static String writtenAs(String letter) {
        return IntStream.rangeClosed(' ', '~')
                .filter(point -> NameLetters.readingsOf(point).stream().anyMatch(read -> read.contains(letter)))
                .mapToObj("\\u%04x"::formatted)
                .collect(Collectors.joining("", "[\\u0080", "]"));
    }
}
