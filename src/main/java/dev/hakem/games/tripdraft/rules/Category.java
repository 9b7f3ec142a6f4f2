package dev.hakem.games.tripdraft.rules;

import dev.hakem.platform.json.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the rules make of a place's type. */
enum Category {
    /** Never a stop. */
    EXCLUDED("hotel", "accommodation", "lodging"),
    /** One a day. */
    LIMITED("restaurant", "cafe"),
    /** One a trip, at sunrise. */
    FIXED_TIME("hot_air_balloon"),
    FLEXIBLE("museum", "park", "viewpoint", "valley", "historical_site", "church", "cave", "underground_city");

    private static final Map<String, Category> BY_TYPE = new HashMap<>();

    static {
        for (Category category : values()) {
            category.types.forEach(type -> BY_TYPE.put(type, category));
        }
    }

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<String> types;

    Category(String... types) {
        this.types = List.of(types);
    }

    static Category of(String type) {
        Category exact = BY_TYPE.get(type);
        return exact != null ? exact : BY_TYPE.getOrDefault(fold(type), FLEXIBLE);
    }

    static boolean knows(String type) {
        return BY_TYPE.containsKey(fold(type));
    }

    static String fold(String type) {
        return Words.fold(type).replace('-', '_').replace(' ', '_');
    }
}
