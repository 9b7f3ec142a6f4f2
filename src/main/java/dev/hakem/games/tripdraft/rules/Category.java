package dev.hakem.games.tripdraft.rules;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.platform.json.Words;
import org.jspecify.annotations.Nullable;

/** What the rules make of a place's type. */
enum Category {
    /** Never a stop. */
    EXCLUDED,
    /** One a day. */
    LIMITED,
    /** One a trip, at sunrise. */
    FIXED_TIME,
    FLEXIBLE;

    static Category of(String type) {
        Category exact = named(type);
        return exact != null ? exact : requireNonNullElse(named(fold(type)), FLEXIBLE);
    }

    static boolean knows(String type) {
        return named(fold(type)) != null;
    }

    static String fold(String type) {
        return Words.fold(type).replace('-', '_').replace(' ', '_');
    }

    private static @Nullable Category named(String type) {
        return switch (type) {
            case "hotel", "accommodation", "lodging" -> EXCLUDED;
            case "restaurant", "cafe" -> LIMITED;
            case "hot_air_balloon" -> FIXED_TIME;
            case "museum", "park", "viewpoint", "valley", "historical_site", "church", "cave", "underground_city" ->
                FLEXIBLE;
            default -> null;
        };
    }
}
