package dev.hakem.features.packages;

import dev.hakem.contract.BrokenPromise;
import dev.hakem.engine.lifecycle.RulesChanged;
import dev.hakem.engine.scripts.ScriptFailure;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.refusal.Refusal;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with a package, for its author.
 *
 * @param stack V8's frames in {@code rules.js}
 * @param seed of the trial's game that showed it, which had so many {@code players} and took these {@code steps}
 */
record PackageProblem(
        String kind,
        String message,
        @Nullable String stack,
        @Nullable Integer seed,
        @Nullable Integer players,
        @Nullable List<PlayStep> steps) {
    private static final int LONGEST_MESSAGE = 3000;

    private static final String REPLAY_ADVICE =
            "The rules must depend on their arguments alone. Does a variable at the top level of a module change? ";

    PackageProblem(String kind, String message) {
        this(kind, message, null, null, null, null);
    }

    /** It throws what is no fault of the package's. */
    static PackageProblem of(Throwable failure, String kindOfThrow) {
        if (Refused.isPassing(failure)) {
            throw Refused.from(failure);
        }
        ScriptFailure thrown = ExceptionUtils.throwableOfType(failure, ScriptFailure.class);
        if (thrown != null) {
            return new PackageProblem(kindOfThrow, thrown.what(), thrown.frames(), null, null, null);
        }
        BrokenPromise.Kind broken = failure instanceof BrokenPromise promise
                ? promise.kind()
                : failure instanceof RulesChanged ? BrokenPromise.Kind.REPLAY : null;
        String message = failure instanceof RulesChanged
                ? "The stored moves give another game."
                : failure instanceof Refused refused
                        ? refused.refusal().message().english()
                        : failure.getCause() == null
                                ? String.valueOf(failure.getMessage())
                                : failure.getMessage() + ": "
                                        + failure.getCause().getMessage();
        return new PackageProblem(
                broken == null ? kindOfThrow : Words.of(broken),
                StringUtils.abbreviate(
                        (broken == BrokenPromise.Kind.REPLAY ? REPLAY_ADVICE : "") + message, LONGEST_MESSAGE));
    }

    PackageProblem in(int gameSeed, int seats, List<PlayStep> taken) {
        return new PackageProblem(kind, message, stack, gameSeed, seats, taken);
    }

    Refused refusal() {
        return new Refused(Refusal.of(
                        422,
                        "invalid_rules",
                        "The package can't be used: %s",
                        "Paket kullanılamıyor: %s",
                        StringUtils.abbreviate(message, 300))
                .with("problems", List.of(this)));
    }
}
