package dev.hakem.engine.queries;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.rules.Chance;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Folds;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class StoredFoldTest {

    @Property(seed = "2", tries = 25)
    void foldingAGamesStoredEventsGivesItsStoredRow(@ForAll long seed) {
        Server server = Server.shared();
        GameQueries games = server.bean(GameQueries.class);
        Chance chance = new Chance(Long.toString(seed));
        Duel duel = Duel.active(server, "blind", chance.below(2) == 0);
        for (int turn = 0; turn < 15; turn++) {
            User player = chance.below(2) == 0 ? duel.host() : duel.guest();
            Response reply = switch (chance.below(25)) {
                case 0 -> player.resign(duel.id());
                case 1 -> server.admin().finish(duel.id(), chance.below(2) == 0 ? Map.of() : Map.of("winner", "host"));
                case 2, 3, 4, 5 -> player.draw(duel.id(), chance.pick(List.of("offer", "accept", "reject", "cancel")));
                case 6, 7 -> player.move(duel.id(), Duel.RESTART, "key " + chance.below(3));
                default -> player.move(duel.id(), Map.of("from", chance.below(4), "to", 1 + chance.below(3)));
            };
            assertThat(reply.status()).isLessThan(500);

            Game row = games.find(duel.id()).orElseThrow();
            assertThat(Folds.of(row, server.log(row))).isEqualTo(row);
        }
    }
}
