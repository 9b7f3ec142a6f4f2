package dev.hakem.games.chess.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.contract.TableContract;
import org.junit.jupiter.api.Test;

class ChessContractTest {

    @Test
    void keepsTheContract() {
        TableContract.Summary played = TableContract.of(new Chess())
                .options(
                        "{\"hostColor\": \"random\"}",
                        "{\"baseSeconds\": 2, \"incrementSeconds\": 0, \"fen\": \"k7/1p4P1/8/8/8/8/8/K7 b - - 0 1\"}")
                .moves((options, state, seat, chance) -> ChessMove.of(chance.pick(state.legalMoves())))
                .verify(10);
        assertThat(played.refusals()).isPositive();
        assertThat(played.endings()).contains("timeout").hasSizeGreaterThan(1);
    }
}
