package dev.hakem.features.chat;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.hakem.players.identity.Occupant;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** It has either a text or an emote. */
public record ChatMessage(
        @JsonIgnore String gameId,
        long id,
        Occupant player,
        ChatRoom room,
        @Nullable String text,
        @Nullable String emote,
        Instant at) {}
