package dev.hakem.live.frames;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.views.EventView;
import dev.hakem.engine.views.GameView;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.JsonDiff;
import java.lang.ref.SoftReference;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One view of one change, as the whole game or as a patch. Each frame is written when it is first wanted. Not thread-safe. */
public final class ViewFrames {

    /** Any number of large games may be watched, so the collector may take what is kept of a larger one. */
    private static final int SMALL_CHARS = 16 * 1024;

    private final EventView event;
    private final GameView game;
    private final Supplier<@Nullable GameView> shown;
    private byte @Nullable [] whole;

    /** Nearly always, all who share this view shared the last one too. */
    private @Nullable GameView patched;

    private byte[] patch = {};

    ViewFrames(EventView event, GameView game) {
        this.event = event;
        this.game = game;
        boolean small = game.options().length() + String.valueOf(game.state()).length() <= SMALL_CHARS;
        shown = small ? () -> game : new SoftReference<>(game)::get;
    }

    public byte[] whole() {
        whole = whole == null ? Frames.event(event, game) : whole;
        return whole;
    }

    /** The reply to a move over HTTP, which has the whole frame's event and game. */
    public byte[] asReply() {
        return Frames.withoutType(whole == null ? Frames.event(event, game) : whole);
    }

    /** What a client has after this frame, for the next change's {@link #from}. */
    public Supplier<@Nullable GameView> shown() {
        return shown;
    }

    /** For a client that has {@code before}: a patch after a plain move, and otherwise the whole game. */
    @SuppressWarnings("ReferenceEquality")
    public byte[] from(@Nullable GameView before) {
        if (before == null) {
            return whole();
        }
        if (before != patched) {
            patched = before;
            patch = isPlainMove(before)
                    ? Frames.patch(
                            event,
                            event.at().toEpochMilli() - before.updatedAt().toEpochMilli(),
                            changes(before))
                    : whole();
        }
        return patch;
    }

    /** The seats and the invite change too when a player is renamed, or a socket signs in. */
    private boolean isPlainMove(GameView before) {
        return event.kind() == Event.Kind.MOVE
                && event.status() == Status.ACTIVE
                && event.out() == null
                && before.seats().equals(game.seats())
                && Objects.equals(before.invite(), game.invite());
    }

    /** Of all that a plain move can change, bar the version and its time. */
    private String changes(GameView before) {
        StringJoiner changes = new StringJoiner(",", "{", "}");
        compare(changes, "options", before.options(), game.options(), json -> json);
        compare(changes, "state", before.state(), game.state(), json -> json);
        compare(changes, "toAct", before.toAct(), game.toAct(), Json::write);
        compare(changes, "deadline", before.deadline(), game.deadline(), Json::write);
        compare(changes, "slow", before.slow(), game.slow(), Json::write);
        compare(changes, "drawOffer", before.drawOffer(), game.drawOffer(), Json::write);
        return changes.toString();
    }

    private static <T> void compare(
            StringJoiner changes, String name, @Nullable T was, @Nullable T is, Function<T, String> json) {
        String patch = Objects.equals(was, is)
                ? null
                : JsonDiff.between(was == null ? "null" : json.apply(was), is == null ? "null" : json.apply(is));
        if (patch != null) {
            changes.add("\"" + name + "\":" + patch);
        }
    }
}
