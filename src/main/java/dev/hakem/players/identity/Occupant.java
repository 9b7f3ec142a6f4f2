package dev.hakem.players.identity;

import dev.hakem.platform.json.Words;
import dev.hakem.rules.Bot;
import org.jspecify.annotations.Nullable;

/** The player in a seat. The name is null once the account has been erased. */
public record Occupant(String id, @Nullable String name) {

    private static final String BOT = "bot-";

    /** A bot's account, which the first migration makes. One may sit in any number of seats. */
    public static Occupant bot(Bot.Level level) {
        String word = Words.of(level);
        return new Occupant(BOT + word, level.name().charAt(0) + word.substring(1) + " Bot");
    }

    /** Null for a person. */
    public Bot.@Nullable Level botLevel() {
        return id.startsWith(BOT) ? Words.parse("", id.substring(BOT.length()), Bot.Level.class) : null;
    }

    public static boolean isPerson(String id) {
        return !id.startsWith(BOT);
    }
}
