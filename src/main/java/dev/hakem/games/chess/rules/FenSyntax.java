package dev.hakem.games.chess.rules;

import static dev.hakem.games.chess.rules.FenField.CASTLING;
import static dev.hakem.games.chess.rules.FenField.EN_PASSANT;
import static dev.hakem.games.chess.rules.FenField.HALFMOVES;
import static dev.hakem.games.chess.rules.FenField.MOVE_NUMBER;
import static dev.hakem.games.chess.rules.FenField.PIECES;
import static dev.hakem.games.chess.rules.FenField.TURN;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a FEN, or an EPD record, as people paste them. */
final class FenSyntax {
    private FenSyntax() {}

    /** All six fields, each well-formed. */
    static String complete(String text) {
        String[] words = text.replaceAll("(?U)\\s+", " ").strip().split(" ", 5);
        checkRanks(PIECES.in(words).split("/", -1));
        TURN.require(TURN.in(words).matches("[wb]"), "it must be w or b", "w ya da b olmalı");
        CASTLING.require(
                CASTLING.in(words).matches("-|K?Q?k?q?"),
                "it must be -, or some of KQkq in that order",
                "- ya da aynı sırayla KQkq harflerinden bazıları olmalı");
        EN_PASSANT.require(
                EN_PASSANT.in(words).matches("-|[a-h][36]"),
                "it must be -, or a square on rank 3 or 6",
                "- ya da 3. veya 6. yatayda bir kare olmalı");
        String[] counters = counters(words.length > 4 ? words[4] : "0");
        int halfmoves = number(HALFMOVES, counters[0]);
        int move = counters.length > 1 ? Math.max(1, number(MOVE_NUMBER, counters[1])) : 1;
        if (counters.length > 2) {
            throw new InvalidInput(
                    "fen",
                    Text.of(
                            "has %d fields, but a FEN ends after the sixth, the fullmove number",
                            "%d alanı var; oysa FEN altıncı alanla, hamle numarasıyla biter", 4 + counters.length));
        }
        return String.join(" ", words[0], words[1], words[2], words[3], halfmoves + " " + move);
    }

    private static void checkRanks(String[] ranks) {
        PIECES.require(
                ranks.length == 8,
                "there must be eight ranks, with / between them, not %d",
                "/ ile ayrılmış sekiz yatay olmalı; %d değil",
                ranks.length);
        for (int i = 0; i < 8; i++) {
            int rank = 8 - i;
            PIECES.require(
                    ranks[i].matches("[1-8pnbrqkPNBRQK]*"),
                    "rank %d may hold only the letters pnbrqk, in either case, and the digits 1 to 8",
                    "%d. yatayda yalnızca büyük ya da küçük pnbrqk harfleri ve 1 ile 8 arası rakamlar olabilir",
                    rank);
            int squares = ranks[i].chars().map(c -> c <= '8' ? c - '0' : 1).sum();
            PIECES.require(
                    squares == 8,
                    "rank %d must have eight squares, not %d",
                    "%d. yatayda sekiz kare olmalı; %d değil",
                    rank,
                    squares);
        }
    }

    /** In their place EPD has operations, such as {@code bm Nf3; hmvc 4;}, of which two are the counters. */
    private static String[] counters(String rest) {
        if (!rest.matches("[A-Za-z].*;")) {
            return rest.split(" ", -1);
        }
        String operations = rest.replaceAll("\"[^\"]*\"", "");
        return new String[] {operand(operations, "hmvc"), operand(operations, "fmvn")};
    }

    private static String operand(String operations, String opcode) {
        Matcher found = Pattern.compile("(?:^|; ?)" + opcode + " ([^;]*);").matcher(operations);
        return found.find() ? found.group(1).strip() : "0";
    }

    private static int number(FenField field, String word) {
        field.require(
                word.matches("[0-9]{1,4}"),
                "it must be a whole number from 0 to 9999",
                "0 ile 9999 arasında bir tam sayı olmalı");
        return Integer.parseInt(word);
    }
}
