package dev.hakem.games.tripdraft.rules;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A place in a day. It may be sent back to be checked, and its time block is then worked out afresh. */
public record Stop(
        String id,
        String name,
        String type,
        BigDecimal score,
        @Nullable TimeBlock timeBlock) {

    /** When in the day. */
    public enum TimeBlock {
        SUNRISE,
        DAYTIME
    }

    public Stop {
        Place place = new Place(id, name, type, score);
        id = place.id();
        score = place.score();
    }

    static Stop at(Place place) {
        TimeBlock block = place.category() == Category.FIXED_TIME ? TimeBlock.SUNRISE : TimeBlock.DAYTIME;
        return new Stop(place.id(), place.name(), place.type(), place.score(), block);
    }

    Place place() {
        return new Place(id, name, type, score);
    }
}
