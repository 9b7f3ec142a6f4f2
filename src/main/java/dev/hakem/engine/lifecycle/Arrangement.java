package dev.hakem.engine.lifecycle;

import org.jspecify.annotations.Nullable;

/**
 * What marks a game whose players were chosen for them. They are all seated from its first version.
 *
 * @param by the key or admin; null where a player had it arranged
 * @param startsAt null where it starts at once
 * @param tournamentId only shown: no rule depends on it
 * @param organiserId a player who may rule on it
 * @param compulsory whether others wait for it, so that whoever stays away or never moves forfeits it
 * @param veiled whether others are still playing its deal, so that its result must uncover nothing
 */
public record Arrangement(
        @Nullable String by,
        @Nullable Long startsAt,
        @Nullable String tournamentId,
        @Nullable String organiserId,
        boolean compulsory,
        boolean veiled) {

    public static Arrangement by(String adminId, @Nullable Long startsAt) {
        return new Arrangement(adminId, startsAt, null, null, false, false);
    }
}
