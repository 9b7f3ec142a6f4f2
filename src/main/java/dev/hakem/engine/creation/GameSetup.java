package dev.hakem.engine.creation;

import dev.hakem.engine.lifecycle.Arrangement;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.Bot;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game to be created: by default a public, unrated room in the main lobby that waits for anyone. */
public final class GameSetup {
    public static final String MAIN_LOBBY = "main";

    final InstalledType type;
    final Occupant host;
    Object options = Json.object();
    String lobby = MAIN_LOBBY;

    @Nullable
    String invite;

    boolean rated;
    boolean mayDealUnlisted;
    int minPlayers;
    int maxPlayers;

    @Nullable
    String metadata;

    @Nullable
    String rematchOf;

    List<String> keptFor = List.of();

    /** Who is seated at once, from the guest's seat on. */
    List<@Nullable Occupant> others = List.of();

    @Nullable
    Receipt receipt;

    @Nullable
    Duration lifetime;

    @Nullable
    Arrangement arrangement;

    String id = Ids.id();

    /** A state that was dealt before, as JSON. */
    @Nullable
    String dealt;

    public GameSetup(InstalledType type, Occupant host) {
        this.type = type;
        this.host = host;
        minPlayers = type.usualPlayers();
        maxPlayers = minPlayers;
    }

    /** A request's JSON, or the type's own options record. */
    public GameSetup options(Object options) {
        this.options = options;
        return this;
    }

    public GameSetup room(String lobby, boolean isPrivate, @Nullable String metadata) {
        this.lobby = lobby;
        this.invite = isPrivate ? Ids.id() : null;
        this.metadata = metadata;
        return this;
    }

    public GameSetup rated(boolean rated) {
        this.rated = rated;
        return this;
    }

    /** How long the room waits; null for the server's usual time. */
    public GameSetup lifetime(@Nullable Duration lifetime) {
        this.lifetime = lifetime;
        return this;
    }

    /** For a game that is known before it is made. A null invite makes it public. */
    public GameSetup known(String id, @Nullable String invite) {
        this.id = id;
        this.invite = invite;
        return this;
    }

    /** Plays what {@link GameCreator#deal} gave for the same type, options and number of players. */
    public GameSetup dealt(@Nullable String state) {
        dealt = state;
        return this;
    }

    /** Seats the host and these at once. The arranger answers for the choice of level, so the game may be rated anyway. */
    public GameSetup arranged(Arrangement arrangement, List<Occupant> opponents) {
        this.arrangement = arrangement;
        others = List.copyOf(opponents);
        return players(opponents.size() + 1, opponents.size() + 1);
    }

    /** Lets the options name a level that players can't choose. It is for admins and keys. */
    public GameSetup mayDealUnlisted(boolean allowed) {
        mayDealUnlisted = allowed;
        return this;
    }

    /** Numbers that the type takes. */
    public GameSetup players(int min, int max) {
        minPlayers = min;
        maxPlayers = max;
        return this;
    }

    /** Starts at once with those whom matchmaking found. All are told on their sockets. */
    public GameSetup matchedWith(List<Occupant> opponents) {
        others = List.copyOf(opponents);
        keptFor = opponents.stream().map(Occupant::id).toList();
        return players(opponents.size() + 1, opponents.size() + 1);
    }

    /** A private room of two, whose other seat is kept for one player. */
    public GameSetup challenging(String playerId) {
        keptFor = List.of(playerId);
        invite = Ids.id();
        return players(2, 2);
    }

    /** Starts at once, with bots in all the other seats. Set the number of players first. */
    public GameSetup againstBots(Bot.Level level) {
        others = Collections.nCopies(maxPlayers - 1, Occupant.bot(level));
        return this;
    }

    /** The others are in the order of their seats. Bots sit down at once, and the people's seats are kept for them. */
    public GameSetup rematchOf(String gameId, List<Occupant> opponents) {
        rematchOf = gameId;
        others = opponents.stream()
                .<@Nullable Occupant>map(each -> each.botLevel() == null ? null : each)
                .toList();
        keptFor = others.contains(null) ? opponents.stream().map(Occupant::id).toList() : List.of();
        return players(Math.min(type.fewestInCompany(), opponents.size() + 1), opponents.size() + 1);
    }

    /** Makes the game once only, however many ask. The key is unique among all games, so it must carry its scope; all
     * who may use it must name the same players.
     */
    public GameSetup once(@Nullable Receipt receipt) {
        this.receipt = receipt;
        return this;
    }
}
