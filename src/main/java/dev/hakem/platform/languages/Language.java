package dev.hakem.platform.languages;

import dev.hakem.platform.refusal.Refusal;
import dev.hakem.rules.Text;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/**
 * One language on offer, as the server's messages need it.
 *
 * @param words by key, with those of any wider language, as {@code de} is to {@code de-CH}
 * @param english what the operator has reworded in English, which stands in for what {@code words} lacks
 */
public record Language(Locale locale, Map<String, String> words, Map<String, String> english) {
    /** As it comes, with nothing reworded. */
    public static final Language ENGLISH = new Language(Locale.ENGLISH, Map.of(), Map.of());

    public String tag() {
        return locale.toLanguageTag();
    }

    public boolean hasDecimalComma() {
        return DecimalFormatSymbols.getInstance(locale).getDecimalSeparator() == ',';
    }

    public String say(Text text) {
        if (words.isEmpty() && english.isEmpty()) {
            return builtIn(text);
        }
        Text.Source source = text.source();
        if (source == null) {
            source = new Text.Source(text.english(), text.turkish(), List.of(), false);
        }
        List<Object> arguments = each(source, this::say);
        String key = Holes.keyOf(source.english());
        String said;
        if (words.containsKey(key)) {
            said = Holes.fill(words.get(key), arguments, locale);
        } else if (english.containsKey(key) && !isTurkish()) {
            said = Holes.fill(english.get(key), arguments, Locale.ENGLISH);
        } else if (!arguments.equals(each(source, this::builtIn))) {
            said = Holes.fill(isTurkish() ? Holes.keyOf(source.turkish()) : key, arguments, locale);
        } else {
            return builtIn(text);
        }
        return source.capitalised() ? Refusal.capitalised(said, locale) : said;
    }

    /** Its arguments, with those that are texts put into words. */
    private static List<Object> each(Text.Source source, Function<Text, String> inWords) {
        return source.arguments().stream()
                .map(each -> each instanceof Text part ? inWords.apply(part) : each)
                .toList();
    }

    private String builtIn(Text text) {
        return isTurkish() ? text.turkish() : text.english();
    }

    private boolean isTurkish() {
        return locale.getLanguage().equals("tr");
    }
}
