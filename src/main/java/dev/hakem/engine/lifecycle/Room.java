package dev.hakem.engine.lifecycle;

import dev.hakem.rules.Chance;
import dev.hakem.rules.Moment;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed when a game is created. Only an upgrade changes its {@code rulesVersion}.
 *
 * @param seed the source of the game's chance, which never leaves the server
 * @param invite null in a public game
 * @param metadata the creator's own JSON
 * @param keptFor the only players who may join, each by the seat that is kept for them, from the guest's on; empty when
 *     anyone may
 * @param arrangement null in a game that a player made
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
        List<String> keptFor,
        int minPlayers,
        int maxPlayers,
        @Nullable Arrangement arrangement) {

    public static final int DUEL_PLAYERS = 2;

    public static final Duration LONGEST_WAIT = Duration.ofDays(14);

    Room under(int version) {
        return new Room(
                id,
                gameType,
                version,
                seed,
                lobby,
                invite,
                rated,
                metadata,
                rematchOf,
                keptFor,
                minPlayers,
                maxPlayers,
                arrangement);
    }

    public boolean solo() {
        return maxPlayers == 1;
    }

    public boolean isLarge() {
        return maxPlayers > DUEL_PLAYERS;
    }

    /** Matchmaking keeps seats too, but its games are public. */
    public boolean isChallenge() {
        return rematchOf == null && !keptFor.isEmpty() && !isPublic();
    }

    public boolean isPublic() {
        return invite == null;
    }

    public Chance chance(String purpose, int version) {
        return new Chance(seed + ":" + purpose + ":" + version);
    }

    /** What the rules are told as they make this version. */
    public Moment moment(int version, long elapsed, long at) {
        return new Moment(elapsed, chance("rules", version), at);
    }

    public @Nullable String tournamentId() {
        return arrangement == null ? null : arrangement.tournamentId();
    }

    public boolean isOrganisedBy(String playerId) {
        return arrangement != null && playerId.equals(arrangement.organiserId());
    }

    /** Whether its players were seated by someone else. A game alone may have been arranged at its player's wish. */
    public boolean isUnasked() {
        return arrangement != null && (!solo() || arrangement.by() != null);
    }

    public boolean isCompulsory() {
        return arrangement != null && arrangement.compulsory();
    }

    public boolean isVeiled() {
        return arrangement != null && arrangement.veiled();
    }
}
