package dev.hakem.features.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.engine.creation.Deals;
import dev.hakem.features.tournaments.formats.Arena;
import dev.hakem.features.tournaments.formats.Field;
import dev.hakem.features.tournaments.formats.Format;
import dev.hakem.features.tournaments.formats.Match;
import dev.hakem.features.tournaments.formats.Outcome;
import dev.hakem.players.identity.Occupant;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PushPacerTest {

    private static final int ROUNDS = 8;

    private final List<TournamentState.Entrant> entrants = IntStream.range(0, 256)
            .mapToObj(n -> new TournamentState.Entrant(
                    new Occupant("player" + (10_000_000 + n), "Mahallenin Yenilmez Ustası " + n),
                    n + 1,
                    null,
                    false,
                    Arena.Tally.NONE,
                    null))
            .toList();
    private final List<Match> matches = new ArrayList<>();
    private final List<TournamentState.MatchGame> games = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {1, 60})
    void aPhoneGetsUnder100KilobytesInARoundOf256AndItsOwnNewsAtOnce(int secondsBetweenResults) {
        Random random = new Random(7);
        String me = entrants.get(100).player().id();
        PushPacer phone = new PushPacer(true, null);
        long nanos = 0;
        for (int round = 1; round <= ROUNDS; round++) {
            List<Integer> open = pair(round);
            Collections.shuffle(open, random);
            TournamentSnapshot reading = new TournamentSnapshot(sheet(round));
            long bytes = phone.next(reading, me, nanos).length;
            for (int index : open) {
                // It goes from the standings to the game and back, and twice more in between.
                if (open.indexOf(index) % 32 == 0) {
                    phone = new PushPacer(true, phone);
                    bytes += phone.next(reading, me, nanos).length;
                }
                matches.set(index, matches.get(index).ended(random.nextBoolean() ? Outcome.FIRST : Outcome.SECOND));
                nanos += Duration.ofSeconds(secondsBetweenResults).toNanos();
                reading = new TournamentSnapshot(sheet(round));
                byte[] frame = phone.next(reading, me, nanos);
                bytes += frame == null ? 0 : frame.length;
                if (matches.get(index).players().contains(me)) {
                    assertThat(frame).isEqualTo(TournamentSnapshot.frame(reading.mine(me)));
                }
            }
            assertThat(bytes).as("round %d", round).isLessThan(100_000);
            assertThat(phone.next(reading, me, nanos + Duration.ofDays(1).toNanos()))
                    .as("what was still held back at the end of the round")
                    .isNull();
        }
    }

    private List<Integer> pair(int round) {
        List<Integer> added = new ArrayList<>();
        for (Match match : Format.SWISS.pair(sheet(round).field(), round)) {
            added.add(matches.size());
            matches.add(match);
            games.add(new TournamentState.MatchGame(
                    "game" + (1_000_000_000 + games.size()),
                    round,
                    match.board(),
                    1,
                    match.players(),
                    List.of(),
                    0,
                    true,
                    null));
        }
        return added;
    }

    private TournamentState sheet(int round) {
        Terms terms = new Terms(
                "Friday night",
                "chess",
                "{}",
                "{}",
                "main",
                null,
                Format.SWISS,
                1,
                256,
                null,
                20,
                false,
                entrants.get(0).player(),
                false,
                Deals.ONE_A_GAME,
                false,
                Field.DUELS,
                null);
        return new TournamentState(
                new Tournament(
                        "cup",
                        1,
                        terms,
                        Tournament.Stage.ACTIVE,
                        null,
                        null,
                        ROUNDS,
                        round,
                        false,
                        256,
                        1,
                        0,
                        null,
                        null,
                        0),
                entrants,
                List.copyOf(matches),
                List.copyOf(games),
                Map.of());
    }
}
