package dev.hakem.live.relay;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.types.StoredEvent;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.table.Chair;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A game has reached this version, perhaps with a new status. It is sent only once that is stored.
 *
 * @param gameId or the name of another topic, whose version is 0
 * @param move the event itself, as text, where it is a small and plain move. It spares other nodes a read of the log
 */
public record RelayNote(
        String gameId,
        int version,
        boolean newStatus,
        @Nullable String move) {
    /** Between the hints of one payload. Neither JSON nor an idempotency key can hold this, or a tab. */
    static final String SEPARATOR = "\n";

    private static final int MAX_MOVE_CHARS = 400;
    private static final Pattern HEAD = Pattern.compile("(\\w{1,64}):(\\d{1,10})(!?)");

    /** Something may have happened. */
    static RelayNote unknown(String gameId) {
        return new RelayNote(gameId, 0, false, null);
    }

    static RelayNote of(Change change) {
        Event event = change.event();
        // A plugin's JSON may be written only on its own threads.
        boolean plain = event.kind() == Event.Kind.MOVE
                && event.detail().equals(Event.Detail.NONE)
                && change.game().runner().isDirect();
        Receipt receipt = event.receipt();
        String move = !plain
                ? null
                : String.join(
                        "\t",
                        Long.toString(event.at()),
                        Integer.toString(requireNonNull(event.seat()).index()),
                        Json.writeTerse(requireNonNull(event.move())),
                        event.effect() == null ? "" : Json.writeTerse(event.effect()),
                        receipt == null ? "" : receipt.key());
        return new RelayNote(
                change.game().id(),
                event.version(),
                event.changesStatus(),
                move == null || move.length() > MAX_MOVE_CHARS ? null : move);
    }

    static Optional<RelayNote> parse(String word) {
        int tab = word.indexOf('\t');
        Matcher head = HEAD.matcher(tab < 0 ? word : word.substring(0, tab));
        return head.matches()
                ? Optional.of(new RelayNote(
                        head.group(1),
                        (int) Long.parseLong(head.group(2)),
                        !head.group(3).isEmpty(),
                        tab < 0 ? null : word.substring(tab + 1)))
                : Optional.empty();
    }

    /** The move as the log has it, less its player and the hash of its request, which no fold needs. */
    public @Nullable StoredEvent event() {
        if (move == null) {
            return null;
        }
        String[] parts = move.split("\t", -1);
        Event event = new Event(
                version,
                Event.Kind.MOVE,
                Status.ACTIVE,
                Long.parseLong(parts[0]),
                Chair.at(Integer.parseInt(parts[1])),
                null,
                null,
                null,
                null,
                Event.Detail.NONE,
                parts[4].isEmpty() ? null : new Receipt(parts[4], 0));
        return new StoredEvent(event, parts[2], parts[3].isEmpty() ? null : parts[3], null);
    }

    String word() {
        return gameId + ":" + version + (newStatus ? "!" : "") + (move == null ? "" : "\t" + move);
    }

    RelayNote merge(RelayNote other) {
        RelayNote later = other.version > version ? other : this;
        return new RelayNote(gameId, later.version, newStatus || other.newStatus, later.move);
    }
}
