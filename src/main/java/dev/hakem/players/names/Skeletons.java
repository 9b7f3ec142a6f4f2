package dev.hakem.players.names;

import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.SpoofChecker;
import com.ibm.icu.text.UnicodeSet;
import java.util.Locale;
import java.util.stream.Stream;

/** What a name looks like, after Unicode's UTS #39. Two names that share a skeleton can pass for each other. */
public final class Skeletons {
    private static final SpoofChecker CHECKER = new SpoofChecker.Builder().build();

    /** The last four are symbols that are drawn blank, which no property of theirs says. */
    private static final UnicodeSet BLANK =
            new UnicodeSet("[[:White_Space:][:Cf:][:Mn:][:Me:]\\uFFFC\\U0001D159\\U00013441\\U00013442]").freeze();

    private Skeletons() {}

    /**
     * A name is its owner's in any case, and each case has look-alikes of its own. One skeleton for all of them would
     * make i the same as l, by way of I, and Ali the same as All.
     */
    public static String[] of(String name) {
        String lower = Names.key(name);
        String plain = Names.key(Normalizer2.getNFKCCasefoldInstance().normalize(name));
        return Stream.of(name, lower, lower.toUpperCase(Locale.ROOT), plain, Names.key(PlainLetters.unstyled(name)))
                .map(Skeletons::skeleton)
                .distinct()
                .toArray(String[]::new);
    }

    static boolean showsNothing(String name) {
        return BLANK.containsAll(skeleton(name));
    }

    /** A page shows a run of spaces as one. */
    public static String skeleton(String name) {
        return CHECKER.getSkeleton(name).replaceAll("(?U)\\s+", " ").strip();
    }
}
