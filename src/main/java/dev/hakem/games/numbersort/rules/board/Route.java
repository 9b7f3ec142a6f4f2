package dev.hakem.games.numbersort.rules.board;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.stream.IntStream;

/** A sequence of steps, as two hexadecimal digits each: {@code 3021} is 3 to 0, then 2 to 1. */
public record Route(@JsonValue String text) {

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Route {}

    public static Route of(List<Step> steps) {
        StringBuilder text = new StringBuilder();
        for (Step step : steps) {
            text.append(Character.forDigit(step.from(), 16)).append(Character.forDigit(step.to(), 16));
        }
        return new Route(text.toString());
    }

    public int length() {
        return text.length() / 2;
    }

    public Step step(int index) {
        return new Step(Character.digit(text.charAt(2 * index), 16), Character.digit(text.charAt(2 * index + 1), 16));
    }

    public List<Step> steps() {
        return IntStream.range(0, length()).mapToObj(this::step).toList();
    }

    public Route then(Step step) {
        return new Route(text + of(List.of(step)).text);
    }

    public Route withoutLast() {
        return new Route(text.substring(0, text.length() - 2));
    }

    /** What is left after the first {@code steps}. */
    public Route after(int steps) {
        return new Route(text.substring(2 * steps));
    }
}
