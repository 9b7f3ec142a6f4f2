package dev.hakem.players.names;

import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.text.UnicodeSetSpanner;
import dev.hakem.platform.text.UserText;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Players' names, and when two count as the same. */
public final class Names {
    private static final int MAX_LENGTH = 32;

    private static final Pattern EMAIL_ADDRESS = Pattern.compile("\\S@[^\\s@]+\\.\\S");

    private static final UnicodeSetSpanner SPACES = new UnicodeSetSpanner(new UnicodeSet("[\\t-\\r[:Z:]]").freeze());

    private Names() {}

    /** Many providers give one for a name, and a name is public. Ask before cutting the name to fit. */
    public static boolean hasEmailAddress(String name) {
        return EMAIL_ADDRESS.matcher(name).find();
    }

    /** A name that someone wants to take. */
    public static String check(String name) {
        String tidied = tidy(name);
        if (Skeletons.showsNothing(tidied)) {
            throw new InvalidInput("name", new Text("must have a visible character", "görünen bir karakter içermeli"));
        }
        return tidied;
    }

    /** A name that someone may already have, which may be invisible if it is an old one. */
    public static String tidy(String name) {
        return UserText.line("name", Normalizer.normalize(SPACES.trim(name), Normalizer.Form.NFC), MAX_LENGTH);
    }

    /** The nearest name to one that nobody can be asked to correct; only the suffix when nothing of it shows. */
    public static String fit(String name, String suffix) {
        StringBuilder kept = new StringBuilder();
        Normalizer.normalize(name, Normalizer.Form.NFC)
                .codePoints()
                .map(point -> UserText.isControl(point) || Character.isSpaceChar(point) ? ' ' : point)
                .dropWhile(point -> point == ' ')
                .limit(MAX_LENGTH - suffix.length())
                .forEach(kept::appendCodePoint);
        String fitted = kept.toString().strip();
        return Skeletons.showsNothing(fitted) ? suffix.strip() : fitted + suffix;
    }

    /** Upper and then lower case folds ß and the final sigma, and takes ı to i. İ becomes i and a dot, which goes. */
    public static String key(String name) {
        String folded = name.toLowerCase(Locale.ROOT)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT)
                .replace("i\u0307", "i");
        return Normalizer.normalize(folded, Normalizer.Form.NFC);
    }
}
