package dev.hakem.platform.refusal;

/** Code in another process was stopped or could not be reached. Unlike a throw of its own, that says nothing of what it would do. */
public final class NoAnswer extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Why there is none. */
    public enum Cause {
        TIME,
        MEMORY,
        CRASH,
        /** Through no fault of that code's. */
        UNAVAILABLE
    }

    private final Cause why;

    public NoAnswer(Cause why, String message) {
        super(message, null, false, false);
        this.why = why;
    }

    public Cause why() {
        return why;
    }
}
