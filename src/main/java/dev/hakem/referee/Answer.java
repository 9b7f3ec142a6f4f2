package dev.hakem.referee;

import dev.hakem.lifecycle.Refusal;
import dev.hakem.platform.Refused;
import org.jspecify.annotations.Nullable;

/** What an order will be told, once its batch is over: a reply or a refusal. */
record Answer(Order order, @Nullable Reply reply, @Nullable Refused refusal) {

    static Answer of(Order order, Reply reply) {
        return new Answer(order, reply, null);
    }

    static Answer of(Order order, Refusal refusal) {
        return new Answer(order, null, new Refused(refusal));
    }

    static Answer of(Order order, Refused refusal) {
        return new Answer(order, null, refusal);
    }
}
