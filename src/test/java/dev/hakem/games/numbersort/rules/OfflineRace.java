package dev.hakem.games.numbersort.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.level.Level;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.Chance;
import dev.hakem.rules.Hint;
import dev.hakem.rules.Moment;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.Ruling;
import java.util.List;
import java.util.Map;

/** A game played straight against the rules. Its state goes through JSON after each move, as it does on a server. */
final class OfflineRace {
    static final List<Chair> SOLO = Chair.first(1);
    static final List<Chair> DUEL = Chair.first(2);
    static final Moment MOMENT = new Moment(0, new Chance("unused"));

    final NumberSort type = new NumberSort();
    final Options options;
    Race race;
    Effect effect;
    Ending result;

    OfflineRace(String optionsJson, List<Chair> seats) {
        options = type.options(Json.bind(Json.parse(optionsJson, Json.DEFAULT_DEPTH), Options.class), seats);
        race = type.deal(options, seats, new Chance("table"));
    }

    static OfflineRace of(Puzzle puzzle, List<Chair> seats) {
        return new OfflineRace(Json.write(Map.of("level", Level.of(puzzle))), seats);
    }

    OfflineRace play(Chair seat, int from, int to) {
        return play(seat, new Move(from, to, null, null));
    }

    OfflineRace play(Chair seat, Move move) {
        Ruling<Race, Effect> verdict = type.move(options, race, seat, move, MOMENT);
        assertThat(verdict).isInstanceOf(Ruling.Accepted.class);
        Ruling.Accepted<Race, Effect> accepted = (Ruling.Accepted<Race, Effect>) verdict;
        race = Json.read(Json.write(accepted.state()), Race.class);
        effect = accepted.effect();
        result = accepted.ending();
        return this;
    }

    RaceView.Spelt view(Chair seat, boolean decided) {
        return ((RaceView) type.viewState(options, race, new Onlooker(seat, decided), 0)).spelt();
    }

    RaceView.BoardView host() {
        return view(Chair.HOST, false).boards().get(Chair.HOST);
    }

    Hint<Move> hint() {
        return type.hint(options, race, Chair.HOST).orElseThrow();
    }

    Ending timeout() {
        return type.timeout(options, race, MOMENT).ending();
    }
}
