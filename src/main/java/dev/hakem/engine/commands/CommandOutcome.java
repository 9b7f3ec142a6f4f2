package dev.hakem.engine.commands;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.refusal.Refusal;
import org.jspecify.annotations.Nullable;

/** What a command will be told, once its batch is over: a reply or a refusal. */
record CommandOutcome(
        QueuedCommand queued,
        @Nullable Reply reply,
        @Nullable Refused refusal) {

    static CommandOutcome of(QueuedCommand queued, Reply reply) {
        return new CommandOutcome(queued, reply, null);
    }

    static CommandOutcome of(QueuedCommand queued, Refusal refusal) {
        return new CommandOutcome(queued, null, new Refused(refusal));
    }

    static CommandOutcome of(QueuedCommand queued, Refused refusal) {
        return new CommandOutcome(queued, null, refusal);
    }
}
