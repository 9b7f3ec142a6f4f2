package dev.hakem.engine.creation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.commands.IdempotencyKeys;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.types.GameTypes;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.engine.views.GameView;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.text.UserText;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** The fields that every request for a new game has. */
public interface GameRequest {
    int MAX_METADATA_BYTES = 1024;

    @Nullable
    String gameType();

    @Nullable
    ObjectNode options();

    GameView.@Nullable Visibility visibility();

    @Nullable
    String lobby();

    @Nullable
    ObjectNode metadata();

    default InstalledType typeAmong(GameTypes types) {
        return types.namedOrUsual(gameType());
    }

    /** {@code key} is the caller's idempotency key. */
    default GameSetup setup(InstalledType type, Occupant host, String callerId, @Nullable String key) {
        String metadata = metadata() == null ? null : Json.write(metadata());
        if (metadata != null && metadata.getBytes(UTF_8).length > MAX_METADATA_BYTES) {
            throw new InvalidInput(
                    "metadata",
                    Text.of("must be at most %d bytes of JSON", "en çok %d bayt JSON olabilir", MAX_METADATA_BYTES));
        }
        // As parsed, so that a retry may spell its words in another case.
        Receipt receipt =
                IdempotencyKeys.fromHeader(key, "create", ((ObjectNode) Json.tree(this)).put("gameType", type.id()));
        return new GameSetup(type, host)
                .options(requireNonNullElse(options(), Json.object()))
                .room(
                        UserText.lobby(requireNonNullElse(lobby(), GameSetup.MAIN_LOBBY)),
                        visibility() == GameView.Visibility.PRIVATE,
                        metadata)
                .once(receipt == null ? null : receipt.ofCaller(callerId));
    }
}
