package dev.hakem.platform.refusal;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Why something was not done, as the caller is told. The details become further fields of the error. */
public record Refusal(int httpStatus, String code, Text message, Map<String, Object> details) {

    /** The messages are {@link Text#of} patterns. */
    public static Refusal of(int httpStatus, String code, String english, String turkish, Object... arguments) {
        return new Refusal(httpStatus, code, Text.of(english, turkish, arguments), Map.of());
    }

    public static Refusal of(InvalidInput fault) {
        Text text = fault.text();

        Text message = fault.field().isEmpty() ? capitalised(text) : Text.of("%s: %s", "%s: %s", fault.field(), text);
        Refusal refusal = fault.problems().isEmpty()
                ? new Refusal(400, "invalid_request", message, Map.of())
                : new Refusal(422, "invalid_level", message, Map.of("problems", fault.problems()));
        return fault.field().isEmpty() ? refusal : refusal.with("field", fault.field());
    }

    public static Refusal forbidden(String english, String turkish) {
        return of(403, "forbidden", english, turkish);
    }

    public Refusal with(String name, Object value) {
        Map<String, Object> more = new LinkedHashMap<>(details);
        more.put(name, value);
        return new Refusal(httpStatus, code, message, more);
    }

    private static Text capitalised(Text text) {
        return new Text(
                capitalised(text.english(), Locale.ROOT),
                capitalised(text.turkish(), Locale.forLanguageTag("tr")),
                new Text.Source("%s", "%s", List.of(text), true));
    }

    public static String capitalised(String text, Locale locale) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(locale) + text.substring(1);
    }
}
