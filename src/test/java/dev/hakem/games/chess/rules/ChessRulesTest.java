package dev.hakem.games.chess.rules;

import static dev.hakem.games.OfflineDuel.faultyField;
import static dev.hakem.games.chess.rules.Boards.game;
import static dev.hakem.games.chess.rules.Boards.play;
import static dev.hakem.games.chess.rules.Boards.setUp;
import static dev.hakem.rules.table.Chair.GUEST;
import static dev.hakem.rules.table.Chair.HOST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.games.OfflineDuel;
import dev.hakem.rules.Chance;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChessRulesTest {

    @Test
    void mateEndsTheGame() {
        var game = game("{}");
        assertThat(play(game, "f2f3 e7e5 g2g4 d8h4")).isEqualTo("f3 e5 g4 Qh4#");
        assertThat(game.result).isEqualTo(Ending.win(GUEST, "checkmate"));
        assertThat(game.view()).isEqualTo(OfflineDuel.tree("""
                {'fen': 'rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3', 'white': 'host', 'turn': 'host',
                 'check': true, 'legalMoves': [], 'clocks': {'host': 184000, 'guest': 184000}}"""));
    }

    @Test
    void refusesByTurnThenByRule() {
        var game = setUp("k7/4P3/8/8/8/8/P7/K7 w - - 0 1");
        assertThat(game.send(GUEST, "{'from': 'a8', 'to': 'a1'}")).isEqualTo("not_your_turn");
        assertThat(game.send(HOST, "{'from': 'a8', 'to': 'a7'}")).isEqualTo("illegal");
        assertThat(game.send(HOST, "{'from': 'a2', 'to': 'a3', 'promotion': 'q'}"))
                .isEqualTo("illegal");
        assertThat(game.send(HOST, "{'from': 'e7', 'to': 'e8'}")).isEqualTo("promotion_required");
        assertThat(game.send(HOST, "{'from': 'e7', 'to': 'e8', 'promotion': 'Q'}"))
                .isEqualTo("ok");
        assertThat(game.effect.san()).isEqualTo("e8=Q+");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'from': 'e9', 'to': 'e4'}                   | from
            {'from': 'e2'}                               | to
            {'from': 'e2', 'to': 4}                      | to
            {'from': 'e7', 'to': 'e8', 'promotion': 'k'} | promotion
            """)
    void aMoveThatCannotBeReadNamesItsField(String move, String field) {
        assertThat(faultyField(() -> game("{}").send(HOST, move))).isEqualTo(field);
    }

    @Test
    void castlingIsTheKingsMove() {
        var game = setUp("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1");
        assertThat(play(game, "e1g1")).isEqualTo("O-O");
        assertThat(game.state.legalMoves()).contains("e8c8").doesNotContain("e8g8");
    }

    @Test
    void namesAnEnPassantSquareOnlyWhenTheCaptureIsLegal() {
        var open = setUp("4k3/8/8/8/3p4/8/4P3/4K3 w - - 0 1");
        play(open, "e2e4");
        assertThat(open.state.fen()).contains(" b - e3 ");
        assertThat(play(open, "d4e3")).isEqualTo("dxe3");

        var pinned = setUp("3k4/8/8/8/3p4/8/4P3/3RK3 w - - 0 1");
        play(pinned, "e2e4");
        assertThat(pinned.state.fen()).contains(" b - - ");

        assertThat(setUp("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1").state.fen()).contains(" b - - ");
    }

    /** The library takes the position after e4 for a different one, and would draw a move later. */
    @Test
    void aPositionAfterADoublePushCountsTowardsRepetition() {
        var game = game("{}");
        play(game, "e2e4 g8f6 g1f3 f6g8 f3g1 g8f6 g1f3 f6g8 f3g1");
        assertThat(game.result).isEqualTo(Ending.draw("repetition"));
    }

    @Test
    void aLapsedRightMakesAPositionDifferent() {
        var enPassant = setUp("4k3/8/8/8/3p4/8/4P3/4K3 w - - 0 1");
        play(enPassant, "e2e4 e8d8 e1d1 d8e8 d1e1 e8d8 e1d1 d8e8 d1e1");
        assertThat(enPassant.result).isNull();

        var castling = setUp("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
        play(castling, "h1h2 e8d8 h2h1 d8e8 h1h2 e8d8 h2h1 d8e8");
        assertThat(castling.result).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "k7/8/8/1Q6/8/8/8/K7 w - - 0 1, b5b6, stalemate",
        "k7/8/8/8/8/8/8/KR6 w - - 99 80, b1c1, fifty_moves",
        "k7/8/8/8/8/8/8/KR6 w - - 98 80, b1c1, ",
        "k7/8/1K6/8/8/8/8/7R w - - 99 80, h1h8, checkmate",
        "k7/8/8/8/8/8/1p6/K7 w - - 0 1, a1b2, insufficient_material",
        "k7/8/8/8/8/8/1p6/K6N w - - 0 1, a1b2, insufficient_material",
        // Bishops on one colour, which the library misses: two against a bare king, and two against one.
        "k7/8/8/8/8/8/1p6/K1B1B3 w - - 0 1, a1b2, insufficient_material",
        "kb6/8/8/8/8/8/1p6/K1B1B3 w - - 0 1, a1b2, insufficient_material",
        "k7/8/8/8/8/8/1p6/K1BB4 w - - 0 1, a1b2, ",
        "k1b5/8/8/8/8/8/1p6/K1B5 w - - 0 1, a1b2, ",
        "k7/8/8/8/8/8/1p6/K5NN w - - 0 1, a1b2, ",
        "kn6/8/8/8/8/8/1p6/K6N w - - 0 1, a1b2, "
    })
    void theBoardEndsTheGame(String fen, String move, String reason) {
        var game = setUp(fen);
        play(game, move);
        assertThat(game.result == null ? null : game.result.reason()).isEqualTo(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "k7/8/8/8/8/8/8/KR7 w - - 0 1, eight squares",
        "8/8/8/8/8/8/8/KR6 w - - 0 1, one king",
        "k6P/8/8/8/8/8/8/K7 w - - 0 1, last rank",
        "k7/8/8/8/8/8/PPPPPPPP/K1QQ4 w - - 0 1, more than eight",
        "k7/8/8/8/8/8/R7/K7 w - - 0 1, not to move",
        "k6R/8/8/8/8/8/R7/K6B b - - 0 1, more than two",
        "k7/8/8/8/8/8/8/K6R w K - 0 1, castling",
        "k7/8/8/8/8/8/8/KR6 w - e6 0 1, en-passant",
        "k6R/8/1K6/8/8/8/8/8 b - - 0 1, checkmate",
        "k7/8/8/8/8/8/8/K7 w - - 0 1, insufficient_material",
        "k7/8/8/8/8/8/8/KR6 w - - 100 80, fifty_moves"
    })
    void aStartMustBeLegalAndUndecided(String fen, String complaint) {
        assertThatThrownBy(() -> setUp(fen))
                .isInstanceOf(InvalidInput.class)
                .hasMessageStartingWith("fen: ")
                .hasMessageContaining(complaint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            w - -                                  | 0 1
            w - - 7                                | 7 1
            w - - 0 0                              | 0 1
            w\u00a0-  - 03 012                     | 3 12
            w - - bm Ra8+; id "a; hmvc 9; b";      | 0 1
            w - - fmvn 30; c0 "ending"; hmvc 4;    | 4 30
            """)
    void missingCountersAreFilledIn(String rest, String counters) {
        assertThat(Fen.checked("4k3/8/8/8/8/8/8/R3K3 " + rest)).isEqualTo("4k3/8/8/8/8/8/8/R3K3 w - - " + counters);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                     | field 1 (piece placement): it is missing
            nonsense                               | field 1 (piece placement): there must be eight ranks
            k7/8/8/8/8/8/8/KX6 w - - 0 1           | field 1 (piece placement): rank 1 may hold only
            k7/8/7/8/8/8/8/KR6 w - - 0 1           | field 1 (piece placement): rank 6 must have eight squares, not 7
            8/8/8/8/8/8/8/KR6 w - - 0 1            | field 1 (piece placement): each side needs exactly one king
            k7/8/8/8/8/8/8/KR6                     | field 2 (side to move): it is missing
            k7/8/8/8/8/8/8/KR6 white - - 0 1       | field 2 (side to move): it must be w or b
            k7/8/8/8/8/8/R7/K7 w - - 0 1           | field 2 (side to move): the side that is not to move
            k7/8/8/8/8/8/8/KR6 w KK - 0 1          | field 3 (castling rights): it must be
            k7/8/8/8/8/8/8/KR6 w K - 0 1           | field 3 (castling rights): a castling right needs
            k7/8/8/8/8/8/8/KR6 w -                 | field 4 (en passant square): it is missing
            k7/8/8/8/8/8/8/KR6 w - 0 1             | field 4 (en passant square): it must be
            k7/8/8/8/8/8/8/KR6 w - e6 0 1          | field 4 (en passant square): no pawn
            k7/8/8/8/8/8/8/KR6 w - - x 1           | field 5 (halfmove clock): it must be a whole number
            k7/8/8/8/8/8/8/KR6 w - - 100 80        | field 5 (halfmove clock): the game is already over
            k7/8/8/8/8/8/8/KR6 w - - 0 -1          | field 6 (fullmove number): it must be a whole number
            k7/8/8/8/8/8/8/KR6 w - - 0 99999999999 | field 6 (fullmove number): it must be a whole number
            k7/8/8/8/8/8/8/KR6 w - - 0 1 +0+0      | has 7 fields
            """)
    void aBadFenIsToldWhichFieldIsAtFault(String fen, String complaint) {
        assertThatThrownBy(() -> Fen.checked(fen))
                .isInstanceOf(InvalidInput.class)
                .hasMessageStartingWith("fen: " + complaint);
    }

    @Property(seed = "61", tries = 400)
    void aDamagedFenIsRefusedOrPlayable(@ForAll long seed) {
        Chance chance = new Chance("" + seed);
        StringBuilder fen = new StringBuilder("r3k2r/p1pp1pb1/bn2pnp1/3PN3/Pp2P3/2N2Q1p/1PPBB1PP/R3K2R b KQkq a3 0 1");
        String signs = "kKqQrRpPnNbw-/ 0123689ah";
        for (int i = chance.below(2); i < 2; i++) {
            fen.setCharAt(chance.below(fen.length()), signs.charAt(chance.below(signs.length())));
        }
        String checked;
        try {
            checked = Fen.checked(fen.toString());
        } catch (InvalidInput e) {
            assertThat(e.field()).isEqualTo("fen");
            return;
        }
        for (String move : Position.of(checked).legalMoves()) {
            assertThat(Position.play(checked, move).position().fen()).contains("k", "K");
        }
    }

    @Test
    void aRematchSwapsColoursWhoeverHostsIt() {
        var game = game("{'hostColor': 'random'}");
        Chair white = game.state.white();
        assertThat(new Chess().rematch(game.options, game.state, white).hostColor())
                .isEqualTo(ChessOptions.HostColor.BLACK);
        assertThat(new Chess().rematch(game.options, game.state, white.other()).hostColor())
                .isEqualTo(ChessOptions.HostColor.WHITE);
    }

    @Test
    void aRandomColourFallsBothWays() {
        assertThat(IntStream.range(0, 20)
                        .mapToObj(seed ->
                                new OfflineDuel<>(new Chess(), "{'hostColor': 'random'}", "" + seed).state.white()))
                .contains(HOST, GUEST);
    }
}
