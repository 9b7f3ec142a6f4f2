package dev.hakem.lifecycle;

import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed when a game is created.
 *
 * @param seed the source of the game's chance, which never leaves the server
 * @param invite null in a public game
 * @param metadata the creator's own JSON
 * @param keptFor the only player who may join
 * @param bot the guest's level, when the guest is a bot
 */
public record Room(
        String id,
        String gameType,
        int rulesVersion,
        String seed,
        String lobby,
        @Nullable String invite,
        boolean rated,
        @Nullable String metadata,
        @Nullable String rematchOf,
        @Nullable String keptFor,
        boolean solo,
        Bot.@Nullable Level bot) {

    public boolean isPublic() {
        return invite == null;
    }

    public Chance chance(String purpose, int version) {
        return new Chance(seed + ":" + purpose + ":" + version);
    }
}
