package dev.hakem.engine.queries;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.types.StoredEvent;
import dev.hakem.rules.table.TableTranscript;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A transcript's moves and timeouts, as a list that holds one page of the log at a time. It reads nothing until asked. */
final class PlayedMoves extends AbstractList<TableTranscript.Played<Object, Object>> {
    /** Where a page begins: after which version, and with how much time credited before it. */
    private record Start(int after, long credited) {}

    private record Timed(StoredEvent stored, long elapsed) {}

    private final EventLog log;
    private final Game game;

    /** By the index of each page's first item. */
    private final TreeMap<Integer, Start> starts = new TreeMap<>();

    private Start next = new Start(0, 0);
    private int counted;
    private int first;
    private List<Timed> page = List.of();

    PlayedMoves(EventLog log, Game game) {
        this.log = log;
        this.game = game;
    }

    @Override
    public synchronized int size() {
        while (next.after() < game.version()) {
            starts.put(counted, next);
            next = load(counted, next);
            counted += page.size();
        }
        return counted;
    }

    @Override
    public synchronized TableTranscript.Played<Object, Object> get(int index) {
        Objects.checkIndex(index, size());
        if (index < first || index >= first + page.size()) {
            Map.Entry<Integer, Start> start = requireNonNull(starts.floorEntry(index));
            load(start.getKey(), start.getValue());
        }
        Timed timed = page.get(index - first);
        Event event = timed.stored().read(game);
        return new TableTranscript.Played<>(event.seat(), event.move(), event.effect(), timed.elapsed());
    }

    /** Returns where the following page begins. */
    private Start load(int index, Start start) {
        long startedAt = requireNonNull(game.timing().startedAt());
        long credited = start.credited();
        List<StoredEvent> events = log.page(game.id(), start.after(), game.version());
        first = index;
        page = new ArrayList<>();
        for (StoredEvent stored : events) {
            Event event = stored.event();
            if (event.kind() == Event.Kind.TIME_CREDITED) {
                credited += requireNonNull(event.detail().millis());
            } else if (event.kind() == Event.Kind.MOVE || event.kind() == Event.Kind.TIMEOUT) {
                page.add(new Timed(stored, event.at() - startedAt - credited));
            }
        }
        return new Start(start.after() + events.size(), credited);
    }
}
