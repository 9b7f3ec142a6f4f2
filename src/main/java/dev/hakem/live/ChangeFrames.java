package dev.hakem.live;

import static java.util.Objects.requireNonNull;

import dev.hakem.lifecycle.Actor;
import dev.hakem.lifecycle.Change;
import dev.hakem.referee.Views;
import dev.hakem.rules.Seat;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The frames of one change, each serialised once however many viewers share it. */
final class ChangeFrames {
    private static final int SPECTATOR = 2;
    private static final int ADMIN = 3;

    private final Change change;

    /** By kind of viewer: the two seats, a spectator and an admin. */
    private final Views.@Nullable Sight[] sights = new Views.Sight[4];

    private final byte[] @Nullable [] frames = new byte[4][];

    ChangeFrames(Change change) {
        this.change = change;
    }

    byte[] seenBy(@Nullable Actor actor) {
        Seat seat = actor == null ? null : change.game().seatOf(actor.id());
        int outsider = actor != null && actor.admin() ? ADMIN : SPECTATOR;
        int kind = seat == null ? outsider : seat == Seat.HOST ? 0 : 1;
        byte[] frame = frames[kind];
        if (frame == null) {
            Views.Sight sight = Views.sight(change, actor);
            int same = Arrays.asList(sights).indexOf(sight);
            frame = same < 0 ? Wire.frame(Frames.event(change, sight)) : requireNonNull(frames[same]);
            sights[kind] = sight;
            frames[kind] = frame;
        }
        return frame;
    }
}
