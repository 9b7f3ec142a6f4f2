package dev.hakem.tournaments.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.lifecycle.Occupant;
import dev.hakem.referee.creation.Deals;
import dev.hakem.tournaments.formats.Format;
import dev.hakem.tournaments.formats.Match;
import dev.hakem.tournaments.formats.Outcome;
import dev.hakem.tournaments.storage.Sheet;
import dev.hakem.tournaments.storage.Terms;
import dev.hakem.tournaments.storage.Tournament;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FollowerTest {

    private static final int ROUNDS = 8;

    private final List<Sheet.Entrant> entrants = IntStream.range(0, 256)
            .mapToObj(n -> new Sheet.Entrant(
                    new Occupant("player" + (10_000_000 + n), "Mahallenin Yenilmez Ustası " + n), n + 1, null, false))
            .toList();
    private final List<Match> matches = new ArrayList<>();
    private final List<Sheet.MatchGame> games = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {1, 60})
    void aPhoneGetsUnder100KilobytesInARoundOf256AndItsOwnNewsAtOnce(int secondsBetweenResults) {
        Random random = new Random(7);
        String me = entrants.get(100).player().id();
        Follower phone = new Follower(true, null);
        long nanos = 0;
        for (int round = 1; round <= ROUNDS; round++) {
            List<Integer> open = pair(round);
            Collections.shuffle(open, random);
            Reading reading = new Reading(sheet(round));
            long bytes = phone.next(reading, me, nanos).length;
            for (int index : open) {
                // It goes from the standings to the game and back, and twice more in between.
                if (open.indexOf(index) % 32 == 0) {
                    phone = new Follower(true, phone);
                    bytes += phone.next(reading, me, nanos).length;
                }
                matches.set(index, matches.get(index).ended(random.nextBoolean() ? Outcome.FIRST : Outcome.SECOND));
                nanos += Duration.ofSeconds(secondsBetweenResults).toNanos();
                reading = new Reading(sheet(round));
                byte[] frame = phone.next(reading, me, nanos);
                bytes += frame == null ? 0 : frame.length;
                if (matches.get(index).players().contains(me)) {
                    assertThat(frame).isEqualTo(Reading.frame(reading.mine(me)));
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
            games.add(new Sheet.MatchGame(
                    "game" + (1_000_000_000 + games.size()), round, match.board(), 1, true, 0, true, null));
        }
        return added;
    }

    private Sheet sheet(int round) {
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
                Deals.ONE_A_GAME);
        return new Sheet(
                new Tournament(
                        "cup", 1, terms, Tournament.Stage.ACTIVE, null, ROUNDS, round, false, 256, 1, 0, null, 0),
                entrants,
                List.copyOf(matches),
                List.copyOf(games));
    }
}
