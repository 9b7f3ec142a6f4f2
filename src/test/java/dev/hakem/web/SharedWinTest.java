package dev.hakem.web;

import dev.hakem.testing.Duel;
import dev.hakem.testing.Server;
import dev.hakem.testing.Table;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SharedWinTest {

    /** One merge brings it down to three pieces, which is not yet solved. */
    private static final Map<String, Object> LEVEL = Map.of(
            "targetPieceCount",
            2,
            "tubes",
            Stream.of(2, 2, 8, 8)
                    .map(piece -> Map.of("capacity", 4, "initialPieces", List.of(piece)))
                    .toList());

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @Test
    void eachWhoSharesFirstPlaceIsShownAsAWinner() {
        Server server = Server.shared();
        Table race = Table.active(server, 3, "level", LEVEL, "timeLimitSeconds", 4);
        race.seat(1).move(race.id(), Duel.WIN).expect(200);
        race.seat(3).move(race.id(), Duel.WIN).expect(200);

        BrowserUser third = browsers.phone(server).as(race.seat(3)).open("/games/" + race.id());
        third.sees(".outcome.won h2").hasText("You share the win!");
        third.inspect("shared-win");
        third.open("/").sees(".row .badge.won").hasText("Win");
        third.open("/players/" + race.seat(3).id()).sees(".row .badge.won").hasText("Win");
        BrowserUser loser = browsers.phone(server).as(race.seat(2)).open("/games/" + race.id());
        loser.sees(".outcome h2").hasText("Player 1 and Player 3 won");
    }
}
