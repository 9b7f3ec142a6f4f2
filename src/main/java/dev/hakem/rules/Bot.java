package dev.hakem.rules;

/** What the server knows of a computer player. A game's own is a {@link dev.hakem.rules.table.TableBot}. */
public final class Bot {

    /** How well it plays. */
    public enum Level {
        EASY,
        MEDIUM,
        HARD
    }

    private Bot() {}
}
