package dev.hakem.live.frames;

import dev.hakem.engine.commands.Reply;
import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.views.Views;
import dev.hakem.players.identity.Actor;
import dev.hakem.rules.table.Chair;
import org.jspecify.annotations.Nullable;

/** The frames of one change, made once for each distinct sight of it however many viewers share that. */
public final class ChangeFrames {

    private final Change change;

    /** By kind of viewer: each seat, then a spectator, then an admin. */
    private final Views.@Nullable Sight[] sights;

    private final @Nullable ViewFrames[] frames;

    public ChangeFrames(Change change) {
        this.change = change;
        int kinds = change.game().seats().size() + 2;
        sights = new Views.Sight[kinds];
        frames = new ViewFrames[kinds];
    }

    public Event.Kind kind() {
        return change.event().kind();
    }

    /** Makes every viewer's view now, on the thread that the type's code may run on. */
    public ChangeFrames prepare() {
        change.game().seats().people().forEach(player -> seenBy(new Actor(player.id(), null, false)));
        seenBy(null);
        seenBy(new Actor("", null, true));
        return this;
    }

    /** Null unless these are that reply's frames, and the mover's are made. It calls no type's code. */
    @SuppressWarnings("ReferenceEquality")
    public @Nullable ViewFrames madeFor(Reply reply, Actor mover) {
        return change.event() == reply.event()
                        && change.game().version() == reply.game().version()
                ? frames[kindOf(mover)]
                : null;
    }

    public ViewFrames seenBy(@Nullable Actor actor) {
        int kind = kindOf(actor);
        ViewFrames seen = frames[kind];
        if (seen == null) {
            Views.Sight sight = Views.sight(change, actor);
            for (int other = 0; other < sights.length && seen == null; other++) {
                seen = sight.equals(sights[other]) ? frames[other] : null;
            }
            seen = seen != null
                    ? seen
                    : new ViewFrames(
                            Views.event(change.game(), change.event(), sight), Views.game(change.game(), sight));
            sights[kind] = sight;
            frames[kind] = seen;
        }
        return seen;
    }

    private int kindOf(@Nullable Actor actor) {
        Chair seat = actor == null ? null : change.game().seatOf(actor.id());
        return seat != null ? seat.index() : frames.length - (actor != null && actor.admin() ? 1 : 2);
    }
}
