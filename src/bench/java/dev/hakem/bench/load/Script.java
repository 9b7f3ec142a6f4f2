package dev.hakem.bench.load;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What is played in a game. The seats take turns, the host first.
 *
 * @param moves as JSON; they repeat until there have been {@code length}
 */
public record Script(String gameType, int seats, List<String> moves, int length) {
    public static final String NUMBER_SORT = "number-sort";
    public static final String TRICKS = "tricks";
    public static final String FISH_MARKET = "fish-market";

    /** Six tubes. The top piece of the first can go to the empty last one and back for ever. */
    public static final String LEVEL = """
            {"targetPieceCount":2,"tubes":[{"capacity":4,"initialPieces":[8,4,2]},{"capacity":4,"initialPieces":[4,2]},\
            {"capacity":4,"initialPieces":[8,2,4]},{"capacity":3,"initialPieces":[2]},\
            {"capacity":4,"initialPieces":[]},{"capacity":4,"initialPieces":[]}]}""";

    static final int HOME_TUBE = 0;
    static final int SPARE_TUBE = 5;
    static final String OUT = "{\"from\":" + HOME_TUBE + ",\"to\":" + SPARE_TUBE + "}";

    private static final String BACK = "{\"from\":" + SPARE_TUBE + ",\"to\":" + HOME_TUBE + "}";

    private static final byte[] LEGAL_MOVES = Bytes.of("\"legalMoves\":");
    private static final Pattern FIRST_DIE = Pattern.compile("(?:\\{\"0\":)?\\[*\\{\"die\":(\\d)");

    /** Without end. Each seat has a board of its own, so moves in flight can't make each other illegal. */
    public static Script numberSort(int seats) {
        List<String> moves = new ArrayList<>(Collections.nCopies(seats, OUT));
        moves.addAll(Collections.nCopies(seats, BACK));
        return new Script(NUMBER_SORT, seats, List.copyOf(moves), Integer.MAX_VALUE);
    }

    /** The card game in src/bench/boardgame.io, without end. Each seat plays its first card. */
    public static Script tricks() {
        return new Script(TRICKS, 4, List.of("{\"move\":\"play\",\"args\":[0]}"), Integer.MAX_VALUE);
    }

    /** Five days for four, short of the last bid. The bids come from {@link #hear}. */
    public static Script fishMarket() {
        return new Script(FISH_MARKET, 4, Collections.nCopies(4, ""), 5 * 3 * 4 - 1);
    }

    /** With moves of its own, where they depend on the game. */
    public Script forOneGame() {
        return gameType.equals(FISH_MARKET) ? new Script(gameType, seats, new ArrayList<>(moves), length) : this;
    }

    /** Takes a seat's next bid from its snapshot or a push. A patch that leaves it out has left it as it was. */
    public void hear(int seat, byte[] bytes, int from, int to) {
        int at = gameType.equals(FISH_MARKET) ? Bytes.after(bytes, from, to, LEGAL_MOVES) : -1;
        if (at >= 0) {
            Matcher first = FIRST_DIE.matcher(Bytes.text(bytes, at, Math.min(to, at + 20)));
            if (first.lookingAt()) {
                moves.set(seat, "{\"die\":" + first.group(1) + ",\"boat\":0}");
            }
        }
    }

    /** A race has a move in flight for every two seats. */
    int inFlight() {
        return gameType.equals(NUMBER_SORT) ? seats / 2 : 1;
    }

    public Script endingAfter(int count) {
        return new Script(gameType, seats, moves, count);
    }

    public boolean ends() {
        return length < Integer.MAX_VALUE;
    }

    String move(int number) {
        return moves.get(number % moves.size());
    }
}
