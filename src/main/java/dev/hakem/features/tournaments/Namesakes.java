package dev.hakem.features.tournaments;

import dev.hakem.platform.json.Words;
import dev.hakem.players.identity.Occupant;
import dev.hakem.players.names.Skeletons;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Tells apart entrants whose names look the same, as guests' may. */
final class Namesakes {
    private static final int TAG_LENGTH = 4;

    private Namesakes() {}

    /** By id, for those who need one. A tag is the start of the id, so it stays the same as others come and go. */
    static Map<String, String> tags(List<Occupant> players) {
        Map<String, String> tags = new HashMap<>();
        players.stream().collect(Collectors.groupingBy(Namesakes::look)).values().stream()
                .filter(alike -> alike.size() > 1)
                .flatMap(List::stream)
                .forEach(player -> tags.put(player.id(), player.id().substring(0, TAG_LENGTH)));
        return tags;
    }

    private static String look(Occupant player) {
        return player.name() == null ? "" : Skeletons.skeleton(Words.fold(player.name()));
    }
}
