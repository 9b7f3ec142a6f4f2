package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.engine.creation.GameCreator;
import dev.hakem.engine.creation.GameSetup;
import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.games.tripdraft.rules.TripDraft;
import dev.hakem.platform.json.Json;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.table.TableGame;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

/** A result that the board alone doesn't account for is put in words. The games that run out of time do so together. */
class ExplainedResultsTest {
    private static final Server SERVER = Server.shared();
    private static final User ADA = SERVER.guest("Ada");
    private static final User ECE = SERVER.guest("Ece");
    private static String draft;
    private static String olderDraft;
    private static String race;
    private static String reflex;
    private static String chess;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @BeforeAll
    static void leaveGamesToRunOut() {
        draft = idleDraft(new TripDraft());
        olderDraft = idleDraft(new TripDraft().olderRules(1));

        race = started(Duel.room("level", Puzzles.LEVEL, "timeLimitSeconds", 6));
        ADA.move(race, Map.of("from", 3, "to", 0)).expect(200);
        ADA.move(race, Duel.RESTART).expect(200);
        ECE.move(race, Map.of("from", 1, "to", 3)).expect(200);

        chess = started(Map.of(
                "gameType",
                "chess",
                "options",
                Map.of("fen", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "baseSeconds", 6, "incrementSeconds", 0)));
        ADA.move(chess, Map.of("from", "a1", "to", "a2")).expect(200);
        ECE.move(chess, Map.of("from", "e8", "to", "d8")).expect(200);

        reflex = started(Map.of("gameType", "score-duel", "options", Map.of("timeLimitSeconds", 6)));
        ADA.move(reflex, Map.of("liveSubmission", Map.of("score", 2732, "round", 4)))
                .expect(200);
    }

    private static String started(Object request) {
        return ECE.join(ADA.create(request)).expect(200).text("/id");
    }

    private static String idleDraft(TableGame<?, ?, ?, ?> rules) {
        GameSetup setup = new GameSetup(InstalledType.of(GameRules.of(rules)), new Occupant(ADA.id(), "Ada"))
                .options(Json.object().put("turnSeconds", 2));
        return ECE.join(SERVER.bean(GameCreator.class).open(setup).game().id())
                .expect(200)
                .text("/id");
    }

    @Test
    void aTimeoutSaysWhatWasCounted() {
        BrowserUser ada = browsers.phone(SERVER).as(ADA).open("/games/" + race);
        ada.sees(".outcome").containsText("The fewest pieces reached at any point decide: Ada 6, Ece 8.");

        ada.open("/games/" + chess).reads("The side with time left has too little to mate with.");

        ada.open("/games/" + reflex);
        ada.sees(".outcome").containsText("Only a final score counts, and neither player sent one in time.");
        ada.sees("[data-seat=host]").containsText("Unfinished");
        ada.follow("Replay");
        ada.press("To the end");
        ada.reads("Only a final score counts");
    }

    @Test
    void aDraftSaysWhatAMissedPickCostsBeforeAndAfter() {
        ADA.awaitFinished(olderDraft);
        BrowserUser ada = browsers.phone(SERVER).as(ADA).open("/games/" + olderDraft + "/replay");
        ada.reads("One missed pick ends a player’s draft.");
        ada.press("Step forward");
        ada.sees("[data-seat=host]").containsText("Out: missed a pick");
        ada.sees("[data-seat=guest]").not().containsText("Out");
        ada.open("/games/" + olderDraft).sees(".outcome").containsText("Ada and Ece missed a pick");
        ada.press("Rematch");
        ada.page.waitForURL(url -> !url.endsWith(olderDraft));
        assertThat(ECE.join(ada.gameId()).number("/state/missLimit"))
                .as("a rematch takes today's rules")
                .isEqualTo(2);

        ADA.awaitFinished(draft);
        ada.open("/games/" + draft + "/replay").reads("A missed pick is skipped. Two in a row end a player’s draft.");
        ada.press("Step forward");
        ada.reads("You missed a pick. Miss the next one too, and your draft ends.");
        ada.field("Step").fill("3");
        ada.sees("[data-seat=guest]").containsText("Out: missed two picks");
        ada.open("/games/" + draft).sees(".outcome").containsText("Ece missed two picks in a row");
    }

    @Test
    void levelScoresSayWhatBrokeTheTie() {
        String id = started(Map.of("gameType", "score-duel"));
        ADA.move(id, Map.of("scoreSubmission", Map.of("score", 7, "durationMs", 900)))
                .expect(200);
        ECE.move(id, Map.of("scoreSubmission", Map.of("score", 7, "durationMs", 800)))
                .expect(200);

        browsers.phone(SERVER).open("/games/" + id).reads("The scores are level, so the shorter time wins.");
    }

    @Test
    void aDraftsRowsAddUpToItsTotal() {
        String id = started(Map.of("gameType", "trip-draft"));
        JsonNode balloon = ADA.game(id)
                .at("/state/pool")
                .valueStream()
                .filter(place -> place.get("type").asString().equals("hot_air_balloon"))
                .findFirst()
                .orElseThrow();
        ADA.move(id, Map.of("place", balloon.get("id"), "day", 2)).expect(200);
        int score = balloon.get("score").intValue();

        BrowserUser ada = browsers.phone(SERVER).as(ADA).open("/games/" + id);

        ada.sees("[data-seat=host] .counter b").hasText("" + (score + 2));
        ada.sees("[data-seat=host] .place-score").containsText(new String[] {"" + score, "+2"});
    }
}
