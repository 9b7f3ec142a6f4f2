package dev.hakem.games.numbersort.rules.level;

/** The server's own grade of a level. */
public enum Difficulty {
    EASY,
    MEDIUM,
    HARD;

    public static Difficulty ofPar(int par) {
        return par <= 7 ? EASY : par <= 12 ? MEDIUM : HARD;
    }
}
