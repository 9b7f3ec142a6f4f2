package dev.hakem.engine.scripts;

import org.jspecify.annotations.Nullable;

/** A package's rules have thrown, or returned what they must not. */
public final class ScriptFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String what;
    private final @Nullable String frames;

    /** {@code frames} are the lines of V8's stack that lie in {@code rules.js}. */
    public ScriptFailure(String what, @Nullable String frames) {
        super(Script.oneLine(frames == null ? what : what + " " + frames.replaceAll("\\s+", " ")), null, false, false);
        this.what = what;
        this.frames = frames;
    }

    public String what() {
        return what;
    }

    public @Nullable String frames() {
        return frames;
    }
}
