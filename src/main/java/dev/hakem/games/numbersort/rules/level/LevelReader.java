package dev.hakem.games.numbersort.rules.level;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.games.numbersort.rules.board.Goal;
import dev.hakem.games.numbersort.rules.level.Level.Row;
import dev.hakem.games.numbersort.rules.level.Level.Tube;
import dev.hakem.platform.json.Words;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Checks one level's JSON. It passes over unrelated fields, and goes on after a problem so as to name them all. */
final class LevelReader {
    private static final int MAX_TUBES = 12;
    private static final int MAX_CAPACITY = 12;
    private static final int MAX_VALUE = 65_536;

    private static final long MAX_EXACT_ID = 1L << 53;
    private static final Text QUOTED = new Text("must be a number, without the quotes", "tırnaksız bir sayı olmalı");

    private final List<Problem> problems = new ArrayList<>();
    private Object reference;

    LevelReader(int position) {
        reference = position;
    }

    LevelDraft read(JsonNode written) {
        if (!written.isObject()) {
            problem(null, new Text("a level must be an object", "bölüm bir nesne olmalı"));
            return new LevelDraft(reference, null, true, problems);
        }
        Keys keys = new Keys(written, Keys.OF_LEVEL);
        Object id = id(keys.get("id"));
        reference = requireNonNullElse(id, reference);
        keys.forEachFault(this::problem);
        String name = text("name", keys.get("name"));
        String difficulty = text("difficulty", keys.get("difficulty"));
        Goal goal = word("goal", keys.get("goal"), Goal.class) == Goal.ONE_PER_TUBE ? Goal.ONE_PER_TUBE : null;
        Integer target = target(keys.get("targetPieceCount"), goal);
        Level level = new Level(id, name, difficulty, goal, target, tubes(keys.get("tubes")));
        boolean listed = listed(keys.get("listed"));
        return new LevelDraft(reference, problems.isEmpty() ? level : null, listed, problems);
    }

    private boolean listed(JsonNode written) {
        if (!absent(written) && !written.isBoolean()) {
            problem("listed", new Text("must be true or false, without quotes", "tırnaksız true ya da false olmalı"));
        }
        return !written.isBoolean() || written.booleanValue();
    }

    private @Nullable Object id(JsonNode id) {
        if (absent(id) || id.isString()) {
            return text("id", id);
        }
        if (!id.isNumber() || Math.abs(id.numberValue().doubleValue()) > (double) MAX_EXACT_ID) {
            problem(
                    "id",
                    new Text(
                            "must be a string, or a number of up to 15 digits",
                            "metin ya da en çok 15 basamaklı bir sayı olmalı"));
            return null;
        }
        double number = id.numberValue().doubleValue();
        if (number == Math.rint(number)) {
            return (long) number;
        }
        return number;
    }

    private @Nullable Integer target(JsonNode target, @Nullable Goal goal) {
        if (goal == null && absent(target)) {
            problem(
                    "targetPieceCount",
                    new Text(
                            "a value is required, unless goal is one_per_tube",
                            "goal one_per_tube değilse bir değer gerekli"));
        } else if (goal == null) {
            return whole("targetPieceCount", target, 1, MAX_TUBES * MAX_CAPACITY);
        } else if (!absent(target)) {
            problem(
                    "targetPieceCount",
                    new Text(
                            "a level has this or the goal one_per_tube, not both",
                            "bir bölümde ya bu ya da one_per_tube hedefi olur, ikisi birden olmaz"));
        }
        return null;
    }

    private List<Tube> tubes(JsonNode written) {
        if (!written.isArray() || written.size() < 2 || written.size() > MAX_TUBES) {
            problem(
                    "tubes",
                    Text.of(
                            "must be an array of 2 to %d tubes",
                            "2 ile %d arasında tüpten oluşan bir dizi olmalı", MAX_TUBES));
            return List.of();
        }
        List<Tube> tubes = new ArrayList<>();
        for (int i = 0; i < written.size(); i++) {
            String field = "tubes." + i;
            JsonNode tube = written.path(i);
            if (!tube.isObject()) {
                problem(field, new Text("a tube must be an object", "tüp bir nesne olmalı"));
                continue;
            }
            Keys keys = new Keys(tube, Keys.OF_TUBE);
            keys.forEachFault((key, why) -> problem(field + "." + key, why));
            int capacity =
                    requireNonNullElse(whole(field + ".capacity", keys.get("capacity"), 1, MAX_CAPACITY), MAX_CAPACITY);
            List<Integer> pieces = pieces(field + ".initialPieces", keys.get("initialPieces"), capacity);
            tubes.add(new Tube(capacity, pieces, word(field + ".row", keys.get("row"), Row.class)));
        }
        return List.copyOf(tubes);
    }

    private List<Integer> pieces(String field, JsonNode written, int capacity) {
        if (absent(written)) {
            return List.of();
        }
        if (!written.isArray()) {
            problem(field, new Text("must be an array", "dizi olmalı"));
            return List.of();
        }
        if (written.size() > capacity) {
            problem(
                    field,
                    Text.of(
                            "the tube is overfull: %d pieces in a capacity of %d",
                            "tüp taşıyor: %d taş var, kapasite %d", written.size(), capacity));
        }
        List<Integer> pieces = new ArrayList<>();
        for (int i = 0; i < Math.min(written.size(), MAX_CAPACITY); i++) {
            Integer value = wholeOrNull(written.path(i));
            if (isQuotedNumber(written.path(i))) {
                problem(field + "." + i, QUOTED);
            } else if (value == null || value < 2 || value > MAX_VALUE || Integer.bitCount(value) != 1) {
                problem(
                        field + "." + i,
                        Text.of(
                                "must be a power of two from 2 to %d, not %s",
                                "2 ile %d arasında, ikinin bir kuvveti olmalı; %s değil",
                                MAX_VALUE,
                                shown(written.path(i))));
            } else {
                pieces.add(value);
            }
        }
        return List.copyOf(pieces);
    }

    private @Nullable Integer whole(String field, JsonNode written, int min, int max) {
        Integer value = wholeOrNull(written);
        if (absent(written)) {
            problem(field, new Text("a value is required", "bir değer gerekli"));
        } else if (isQuotedNumber(written)) {
            problem(field, QUOTED);
        } else if (value == null || value < min || value > max) {
            problem(
                    field,
                    Text.of(
                            "must be a whole number from %d to %d, not %s",
                            "%d ile %d arasında bir tam sayı olmalı; %s değil", min, max, shown(written)));
            return null;
        }
        return value;
    }

    private @Nullable String text(String field, JsonNode written) {
        if (absent(written)) {
            return null;
        }
        String text = written.isString() ? written.stringValue() : written.isNumber() ? written.toString() : null;
        if (text == null || text.codePointCount(0, text.length()) > Level.MAX_TEXT) {
            problem(
                    field,
                    Text.of(
                            "must be a string of up to %d characters",
                            "en çok %d karakterlik bir metin olmalı", Level.MAX_TEXT));
            return null;
        }
        return text.isBlank() ? null : text;
    }

    private <T> @Nullable T word(String field, JsonNode written, Class<T> type) {
        if (absent(written)) {
            return null;
        }
        try {
            return Words.parse(field, written.isString() ? written.stringValue() : "", type);
        } catch (InvalidInput e) {
            problem(field, e.text());
            return null;
        }
    }

    private void problem(@Nullable String field, Text message) {
        problems.add(new Problem(reference, field, message));
    }

    /** Some tools write every number as 4.0, which is the same number. */
    private static @Nullable Integer wholeOrNull(JsonNode written) {
        if (!written.isNumber()) {
            return null;
        }
        double value = written.numberValue().doubleValue();
        return value == (int) value ? (int) value : null;
    }

    private static boolean isQuotedNumber(JsonNode written) {
        return written.isString() && written.stringValue().strip().matches("[0-9]+");
    }

    private static String shown(JsonNode written) {
        String json = written.toString();
        return json.length() > 24 ? json.substring(0, 24) + "..." : json;
    }

    private static boolean absent(JsonNode written) {
        return written.isMissingNode() || written.isNull();
    }
}
