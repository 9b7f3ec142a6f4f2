package dev.hakem.games.numbersort.rules.board;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where the pieces lie. It is stored on every move, so it is short text: a letter for each piece, bottom to top
 * ({@code a} is 2, {@code b} is 4), and a bar after each tube. {@code [8,4,2] [2] []} is {@code cba|a||}.
 */
public record Board(@JsonValue String text) {
    private static final char BAR = '|';

    private static final List<Integer> VALUES =
            IntStream.rangeClosed(1, 26).map(power -> 1 << power).boxed().toList();

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Board {}

    /** A board after a move, and the value of each merge on the way. */
    public record Landing(Board board, List<Integer> merges) {}

    /** Every value must be a power of two, from 2. */
    public static Board of(List<List<Integer>> tubes) {
        StringBuilder text = new StringBuilder();
        for (List<Integer> tube : tubes) {
            tube.forEach(value -> text.append((char) ('a' - 1 + Integer.numberOfTrailingZeros(value))));
            text.append(BAR);
        }
        return new Board(text.toString());
    }

    public List<List<Integer>> tubes() {
        return Arrays.stream(values())
                .map(tube -> IntStream.of(tube).boxed().toList())
                .toList();
    }

    /** Each tube's pieces, bottom to top. */
    public int[][] values() {
        int[][] tubes = new int[text.length() - pieceCount()][];
        for (int tube = 0, floor = 0; tube < tubes.length; floor += tubes[tube++].length + 1) {
            tubes[tube] = new int[text.indexOf(BAR, floor) - floor];
            for (int i = 0; i < tubes[tube].length; i++) {
                tubes[tube][i] = value(text.charAt(floor + i));
            }
        }
        return tubes;
    }

    public int pieceCount() {
        int pieces = 0;
        for (int i = 0; i < text.length(); i++) {
            pieces += text.charAt(i) == BAR ? 0 : 1;
        }
        return pieces;
    }

    int height(int tube) {
        int end = end(tube);
        return end - 1 - text.lastIndexOf(BAR, end - 1);
    }

    /** The top piece of a tube that is not empty. */
    int top(int tube) {
        return value(text.charAt(end(tube) - 1));
    }

    /** Plays a move that {@link Puzzle#refusal} allows. */
    public Landing move(int from, int to) {
        int lifted = end(from) - 1;
        char piece = text.charAt(lifted);
        StringBuilder next = new StringBuilder(text).deleteCharAt(lifted);
        int end = end(to) - (from < to ? 1 : 0);
        int rest = end;
        while (rest > 0 && next.charAt(rest - 1) == piece) {
            rest--;
            piece++;
        }
        Board board = new Board(next.delete(rest, end).insert(rest, piece).toString());
        int last = piece - 'a' + 1;
        return new Landing(board, rest == end ? List.of() : VALUES.subList(last - (end - rest), last));
    }

    private int end(int tube) {
        int end = text.indexOf(BAR);
        for (int i = 0; i < tube; i++) {
            end = text.indexOf(BAR, end + 1);
        }
        return end;
    }

    private static int value(char piece) {
        return 2 << (piece - 'a');
    }
}
