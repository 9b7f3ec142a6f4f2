package dev.hakem.games.numbersort.rules;

import static dev.hakem.games.numbersort.rules.Boards.EXAMPLE;
import static dev.hakem.games.numbersort.rules.Boards.puzzle;
import static dev.hakem.games.numbersort.rules.OfflineRace.DUEL;
import static dev.hakem.games.numbersort.rules.OfflineRace.SOLO;
import static dev.hakem.rules.table.Chair.GUEST;
import static dev.hakem.rules.table.Chair.HOST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.games.numbersort.rules.board.Board;
import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.board.Step;
import dev.hakem.games.numbersort.rules.level.Level;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.Ruling;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {

    @Test
    void aChainRunsOnItsOwnersBoardAlone() {
        OfflineRace table = OfflineRace.of(EXAMPLE, DUEL).play(HOST, 3, 0);

        assertThat(table.effect.merges()).containsExactly(4, 8, 16);
        assertThat(Json.write(table.view(null, false))).isEqualToIgnoringWhitespace("""
                {"level": {"id": null, "name": null, "difficulty": "easy", "par": 5}, "goal": "piece_count",
                 "targetPieceCount": 2, "capacities": [4, 4, 4, 3, 4], "rows": null, "boards": {
                  "host": {"tubes": [[16], [4, 2], [8, 2, 4], [], []],
                           "pieceCount": 6, "bestPieceCount": 6, "moves": 1, "stuck": false},
                  "guest": {"tubes": [[8, 4, 2], [4, 2], [8, 2, 4], [2], []],
                            "pieceCount": 9, "bestPieceCount": 9, "moves": 0, "stuck": false}}}""");
    }

    @ParameterizedTest
    @CsvSource({
        "0, 5, no_such_tube", "-1, 0, no_such_tube", "9, 9, no_such_tube", "3, 3, same_tube",
        "3, 0, empty_tube", "1, 0, tube_full", "2, 0, tube_full", "2, 1, piece_too_large"
    })
    void refusalsComeInTheirOrder(int from, int to, String reason) {
        OfflineRace table = OfflineRace.of(puzzle(1, "2:8,2 3:2 3:4 3: 3:"), SOLO);

        assertThat(table.type.move(table.options, table.race, HOST, new Move(from, to, null, null), OfflineRace.MOMENT))
                .isInstanceOfSatisfying(
                        Ruling.Illegal.class,
                        illegal -> assertThat(illegal.reason()).isEqualTo(reason));
    }

    @Test
    void equalNeighboursStayApartUntilAChainReachesThem() {
        OfflineRace table = OfflineRace.of(puzzle(1, "4:4,4 4:4 4:4"), SOLO).play(HOST, 1, 0);

        assertThat(table.host().tubes().board().tubes().get(0)).containsExactly(4, 8);
        assertThat(table.effect.merges()).containsExactly(8);
    }

    @Test
    void mergesGoPastTheLargestStartingValue() {
        OfflineRace table = OfflineRace.of(puzzle(1, "2:65536 2:65536"), DUEL).play(GUEST, 0, 1);

        assertThat(table.effect.merges()).containsExactly(131_072);
        assertThat(table.result).isEqualTo(Ending.win(GUEST, "solved"));
    }

    @Test
    void onePerTubeNeedsNoMerge() {
        OfflineRace table = OfflineRace.of(puzzle(null, "2:2,4 2:"), SOLO).play(HOST, 0, 1);

        assertThat(table.result).isEqualTo(Ending.win(HOST, "solved"));
        assertThat(table.view(HOST, true).targetPieceCount()).isNull();
        assertThat(table.view(HOST, true).boards().get(GUEST)).isNull();
    }

    @Test
    void aStuckBoardLosesNothingAndCanBeRestarted() {
        OfflineRace table = OfflineRace.of(Boards.DEAD_END, SOLO).play(HOST, 2, 0);

        assertThat(table.host().stuck()).isTrue();
        assertThat(table.result).isNull();
        assertThat(table.play(HOST, Move.RESTART).host().stuck()).isFalse();
    }

    @Test
    void aRestartCountsAsAMoveAndKeepsTheBestCount() {
        OfflineRace table = OfflineRace.of(EXAMPLE, SOLO).play(HOST, 3, 0).play(HOST, Move.RESTART);

        assertThat(table.host())
                .isEqualTo(new RaceView.BoardView(new RaceView.ShownTubes(EXAMPLE.start()), 9, 6, 2, false));
    }

    @Test
    void atTheTimeLimitTheLowerBestCountWins() {
        OfflineRace duel = OfflineRace.of(EXAMPLE, DUEL);
        assertThat(duel.timeout()).isEqualTo(Ending.ranked(List.of(DUEL), "timeout"));
        assertThat(duel.play(HOST, 3, 1).timeout())
                .isEqualTo(Ending.ranked(List.of(List.of(HOST), List.of(GUEST)), "timeout"));
        assertThat(duel.play(GUEST, 3, 0).play(GUEST, Move.RESTART).timeout())
                .isEqualTo(Ending.ranked(List.of(List.of(GUEST), List.of(HOST)), "timeout"));
        assertThat(OfflineRace.of(EXAMPLE, SOLO).timeout()).isEqualTo(Ending.loss("timeout"));
    }

    @Test
    void aBlindGameShowsABoardToItsOwnerAloneUntilItIsDecided() {
        OfflineRace table =
                new OfflineRace(Json.write(Map.of("level", Level.of(EXAMPLE), "blind", true)), DUEL).play(HOST, 3, 0);
        Move move = new Move(3, 0, null, null);

        for (Chair seat : Arrays.asList(GUEST, null)) {
            assertThat(table.view(seat, false).boards().get(HOST))
                    .isEqualTo(new RaceView.BoardView(null, 6, 6, 1, false));
            assertThat(table.type.viewMove(table.options, HOST, move, new Onlooker(seat, false)))
                    .isNull();
            assertThat(table.type.viewEffect(table.options, HOST, table.effect, new Onlooker(seat, false)))
                    .isNull();
            assertThat(table.view(seat, true).boards().get(HOST)).isEqualTo(table.host());
            assertThat(table.type.viewMove(table.options, HOST, move, new Onlooker(seat, true)))
                    .isEqualTo(move);
        }
        assertThat(table.host().tubes()).isNotNull();
        assertThat(table.view(HOST, false).boards().get(GUEST).tubes()).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                           | from
            {"from": 1}                  | to
            {"restart": false}           | from
            {"restart": true, "from": 0} | restart
            {"from": 1.5, "to": 0}       | from
            """)
    void aMisshapenMoveNamesItsField(String json, String field) {
        assertThatThrownBy(() -> Json.bind(Json.parse(json, 4), Move.class))
                .isInstanceOfSatisfying(
                        InvalidInput.class, fault -> assertThat(fault.field()).isEqualTo(field));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"difficulty": "easy", "levelId": "1"} | levelId          |
            {"levelId": "1", "level": {}}        | level            |
            {"levelId": 1}                       | levelId          |
            {"level": "seven"}                   | level            |
            {"timeLimitSeconds": 1}              | timeLimitSeconds |
            {"timeLimitSeconds": 3601}           | timeLimitSeconds |
            {"untimed": true}                    | untimed          |
            {"level": {"tubes": []}}             | level            | invalid_level
            {"level": {"targetPieceCount": 1, "tubes": [{"capacity": 1, "initialPieces": [2]}, {"capacity": 1, "initialPieces": [2]}]}} | level | invalid_level
            """)
    void badOptionsNameTheirField(String json, String field, String code) {
        assertThatThrownBy(() -> new OfflineRace(json, DUEL)).isInstanceOfSatisfying(InvalidInput.class, fault -> {
            assertThat(fault.field()).isEqualTo(field);
            assertThat(fault.problems().isEmpty() ? null : "invalid_level").isEqualTo(code);
        });
    }

    @Test
    void optionsGetTheirDefaultsAndAreAcceptedAgain() {
        OfflineRace duel = new OfflineRace("{\"level\": null}", DUEL);
        OfflineRace solo = OfflineRace.of(EXAMPLE, SOLO);

        assertThat(Json.writeTerse(duel.options))
                .isEqualTo("{\"difficulty\":\"easy\",\"timeLimitSeconds\":300,\"blind\":false,\"graceSeconds\":30}");
        assertThat(solo.type.deadline(solo.options, solo.race)).isEqualTo(3_600_000);
        assertThat(solo.type.options(Json.read(Json.write(solo.options), Options.class), SOLO))
                .isEqualTo(solo.options);
    }

    @Test
    void anUntimedSoloGameLastsAYearAndTakesNoTimeLimit() {
        OfflineRace solo = new OfflineRace("{\"untimed\": true}", SOLO);

        assertThat(solo.type.deadline(solo.options, solo.race)).isEqualTo(365 * 24 * 3_600_000L);
        assertThat(solo.type.options(solo.options, SOLO)).isEqualTo(solo.options);
        assertThatThrownBy(() -> new OfflineRace("{\"untimed\": true, \"timeLimitSeconds\": 60}", SOLO))
                .isInstanceOfSatisfying(
                        InvalidInput.class, fault -> assertThat(fault.field()).isEqualTo("timeLimitSeconds"));
    }

    @Property(seed = "2048", tries = 300)
    void playKeepsTheSumAndOverfillsNoTube(@ForAll("boards") Puzzle puzzle, @ForAll Random random) {
        Board board = puzzle.start();
        for (int i = 0; i < 60 && !puzzle.legalSteps(board).isEmpty(); i++) {
            List<Step> legal = puzzle.legalSteps(board);
            Step step = legal.get(random.nextInt(legal.size()));
            Board.Landing landing = board.move(step.from(), step.to());

            assertThat(sum(landing.board())).isEqualTo(sum(puzzle.start()));
            assertThat(landing.board().pieceCount())
                    .isEqualTo(board.pieceCount() - landing.merges().size());
            List<List<Integer>> tubes = landing.board().tubes();
            assertThat(tubes).hasSameSizeAs(puzzle.capacities());
            for (int tube = 0; tube < tubes.size(); tube++) {
                assertThat(tubes.get(tube))
                        .hasSizeLessThanOrEqualTo(puzzle.capacities().get(tube));
            }
            board = landing.board();
        }
    }

    @Provide
    Arbitrary<Puzzle> boards() {
        return Boards.random(12, 12, 16);
    }

    private static int sum(Board board) {
        return board.tubes().stream()
                .flatMap(List::stream)
                .mapToInt(Integer::intValue)
                .sum();
    }
}
