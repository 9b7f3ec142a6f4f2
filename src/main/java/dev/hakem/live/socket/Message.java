package dev.hakem.live.socket;

import dev.hakem.platform.text.UserText;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The messages about games and the socket itself, less their {@code type} and {@code id}. */
interface Message {

    record Auth(String token) {
        public Auth {
            InvalidInput.required("token", token);
        }
    }

    record Subscribe(
            String gameId,
            @Nullable Long since,
            @Nullable String invite,
            @Nullable Boolean lean,
            @Nullable Boolean presence,
            @Nullable Boolean chat) {
        public Subscribe {
            InvalidInput.required("gameId", gameId);
            checkVersion("since", since);
        }
    }

    record Unsubscribe(String gameId) {
        public Unsubscribe {
            InvalidInput.required("gameId", gameId);
        }
    }

    record Move(
            String gameId,
            ObjectNode move,
            @Nullable String key,
            @Nullable Long seen) {
        public Move {
            InvalidInput.required("gameId", gameId);
            InvalidInput.required("move", move);
            checkVersion("seen", seen);
        }
    }

    record SubscribeLobby(@Nullable String lobby, Integer maxPlayers) {
        public SubscribeLobby {
            maxPlayers = InvalidInput.between("maxPlayers", maxPlayers, 1, Integer.MAX_VALUE, Integer.MAX_VALUE);
            if (lobby != null) {
                UserText.lobby(lobby);
            }
        }
    }

    record UnsubscribeLobby() {}

    record Ping() {}

    /** Takes the {@code id} out of a message, so that even its refusal can repeat it. */
    static @Nullable JsonNode takeId(ObjectNode json) {
        JsonNode id = json.remove("id");
        if (id == null || id.isNull()) {
            return null;
        }
        if (!id.isString() && !id.isNumber()) {
            throw new InvalidInput("id", new Text("must be a string or a number", "metin ya da sayı olmalı"));
        }
        return id;
    }

    private static void checkVersion(String field, @Nullable Long version) {
        if (version != null && version < 0) {
            throw new InvalidInput(field, new Text("must not be negative", "negatif olamaz"));
        }
    }
}
