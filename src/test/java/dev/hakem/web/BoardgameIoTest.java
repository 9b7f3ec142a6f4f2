package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Packaged;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs boardgame.io's games and its own client, in Node, on 0.50 and on 0.39. */
class BoardgameIoTest {

    @ParameterizedTest
    @ValueSource(strings = {"comparison", "rules", "transport"})
    void itsTestsPass(String name) throws Exception {
        assertThat(BoardgameIoProject.run(Packaged.server(), name + ".test.mjs"))
                .containsPattern("pass [1-9]")
                .contains("fail 0");
    }
}
