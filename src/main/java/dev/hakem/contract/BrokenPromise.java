package dev.hakem.contract;

/** Rules have done what the server relies on them not to. */
public final class BrokenPromise extends AssertionError {
    private static final long serialVersionUID = 1;

    /** Which promise it was. */
    public enum Kind {
        ENDLESS,
        REPLAY,
        LEAK,
        RULES
    }

    private final Kind kind;

    public BrokenPromise(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}
