package dev.hakem.engine.lifecycle;

import org.jspecify.annotations.Nullable;

/** A replay has disagreed with what was stored: the rules are no longer those that the game was played by. */
public final class RulesChanged extends RuntimeException {
    private static final long serialVersionUID = 1;

    RulesChanged(Game game, int version, String how, @Nullable Throwable cause) {
        super(
                "The rules of " + game.room().gameType() + " are not those that game " + game.id()
                        + " was played by: at version "
                        + version + ", " + how + ". Raise the type's rulesVersion, and have olderRules("
                        + game.room().rulesVersion() + ") return the rules as they were",
                cause);
    }
}
