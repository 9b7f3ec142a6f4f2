package dev.hakem.features.moderation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import java.util.List;
import org.junit.jupiter.api.Test;

class FindingPlayersTest {
    private final Server server = Server.shared();

    @Test
    void aSearchFindsEverySpellingThatBlockingItWouldRefuse() {
        List<String> spellings = List.of(
                "Quoast",
                "q u o a s t",
                "Quo.ast",
                "QU0AST",
                "ｑｕｏａｓｔ",
                "Quo\u0430st",
                "quø@$7",
                "quóaﬆ",
                "Misquoasted");
        spellings.forEach(server::guest);
        List.of("Quest", "Çağla", "Quo Aster").forEach(server::guest);

        Response first =
                server.admin().get("/api/admin/players?name=quoast&limit=5").expect(200);
        Response rest = server.admin().get("/api/admin/players?name=quoast&cursor=" + first.text("/next"));

        assertThat(first.items("/name")).containsExactlyInAnyOrderElementsOf(spellings.subList(4, 9));
        assertThat(rest.items("/name")).containsExactlyInAnyOrderElementsOf(spellings.subList(0, 4));
    }
}
