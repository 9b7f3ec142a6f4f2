package dev.hakem.games.numbersort;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.games.numbersort.rules.NumberSort;
import dev.hakem.games.numbersort.rules.Options;
import dev.hakem.games.numbersort.rules.Race;
import dev.hakem.rules.table.Chair;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A game that is someone's attempt at a day's puzzle. */
record DailyAttempt(LocalDate day, String playerId, Race race) {
    enum Status {
        PLAYING,
        SOLVED,
        TOO_QUICK,
        UNSOLVED
    }

    /** An admin may write any options, but only an attempt is both solo and veiled. */
    static @Nullable DailyAttempt in(Game game) {
        if (!game.room().isVeiled()
                || !game.room().solo()
                || !game.room().gameType().equals(NumberSort.ID)) {
            return null;
        }
        Play<?, ?, ?, ?> play = game.playable();
        return new DailyAttempt(
                LocalDate.parse(requireNonNull(((Options) play.options()).daily())),
                requireNonNull(game.occupant(Chair.HOST)).id(),
                (Race) play.state());
    }
}
