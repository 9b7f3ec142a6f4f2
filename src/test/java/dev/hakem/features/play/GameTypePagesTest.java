package dev.hakem.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameTypePagesTest {
    private final User nobody = Server.shared().nobody();

    @Test
    void aPageGoesOnFromTheLastTypeShown() {
        List<String> all = nobody.get("/api/game-types").items("/id");
        String next = nobody.get("/api/game-types?limit=2").text("/next");

        assertThat(next).isEqualTo(all.get(1));
        assertThat(nobody.get("/api/game-types?cursor=" + next).items("/id")).isEqualTo(all.subList(2, all.size()));
        nobody.get("/api/game-types?cursor=2").expectInvalid("cursor");
    }
}
