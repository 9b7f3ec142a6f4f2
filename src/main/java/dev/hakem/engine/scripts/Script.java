package dev.hakem.engine.scripts;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.workers.Workers;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.Chance;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.IllegalMove;
import java.lang.reflect.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/**
 * Calls one package's {@code rules.js}, through {@code calls.js} in the sandbox.
 *
 * @param console is given each line that the rules log
 */
public record Script(Workers workers, Workers.Code code, Consumer<String> console) {
    private record Thrown(String message, @Nullable String stack) {}

    private record Refusing(String reason, @Nullable Text message) {}

    private record Answer<T>(
            @Nullable T answer,
            @Nullable Thrown threw,
            @Nullable Refusing refused,
            List<String> lines) {}

    /** How to read an answer of one type. */
    @SuppressWarnings("UnusedTypeParameter")
    record Shape<T>(Type type) {
        static <T> Shape<T> of(Class<T> answer) {
            return new Shape<>(Json.shape(Answer.class, answer));
        }

        static <T> Shape<List<T>> listOf(Class<T> item) {
            return new Shape<>(Json.shape(Answer.class, Json.shape(List.class, item)));
        }
    }

    /** One call, as it is put together. */
    final class Call {
        private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        private String board = "";
        private boolean imagined;

        private Call(String name) {
            with("name", name).with("players", 0).with("at", 0);
        }

        Call with(String field, @Nullable Object value) {
            fields.put(field, value);
            return this;
        }

        Call on(ScriptBoard position) {
            board = position.board.json();
            imagined = position.imagined;
            return with("players", position.players).with("at", position.at).with("imagined", imagined);
        }

        Call by(@Nullable Chair seat) {
            return with("seat", seat);
        }

        Call drawing(Chance chance) {
            return with(
                    "key",
                    IntStream.range(0, 4)
                            .mapToLong(any -> chance.nextLong())
                            .mapToObj(bits -> IntStream.of((int) (bits >> 32), (int) bits))
                            .flatMapToInt(words -> words)
                            .toArray());
        }

        /** Null where the rules answer so. */
        @SuppressWarnings("unchecked")
        <T> @Nullable T ask(Shape<T> shape) {
            Answer<T> answer;
            try {
                answer = (Answer<T>) Json.read(workers.call(code, Json.write(fields) + "\n" + board), shape.type);
            } catch (JacksonException e) {
                throw new ScriptFailure(
                        "The answer of " + fields.get("name") + " can't be used: " + e.getOriginalMessage(), null);
            }
            if (!imagined) {
                answer.lines.forEach(console);
            }
            if (answer.threw != null) {
                throw new ScriptFailure(answer.threw.message, answer.threw.stack);
            }
            if (answer.refused != null) {
                throw refusal(answer.refused);
            }
            return answer.answer;
        }

        private RuntimeException refusal(Refusing refused) {
            Text message = refused.message;
            if ("options".equals(fields.get("name"))) {
                return new InvalidInput(
                        message == null ? "" : refused.reason, requireNonNullElse(message, Text.plain(refused.reason)));
            }
            if (!"play".equals(fields.get("name"))) {
                return new ScriptFailure("Only play and options may refuse", null);
            }
            return message == null ? new IllegalMove(refused.reason) : new IllegalMove(refused.reason, message);
        }
    }

    Call call(String name) {
        return new Call(name);
    }

    /** What the rules say can't forge a line of the log. */
    public static String oneLine(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }
}
