package dev.hakem.engine.commands;

import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.platform.errors.Refused;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** The referee's figures. */
final class CommandMeters {
    private final MeterRegistry registry;
    private final Map<String, Counter> commands = new ConcurrentHashMap<>();
    private final Timer moveLatency;
    private final DistributionSummary batchSize;

    CommandMeters(MeterRegistry registry, Supplier<Number> queueDepth) {
        this.registry = registry;
        moveLatency = Timer.builder("hakem.move.latency")
                .description("From a move's arrival to its answer")
                .publishPercentiles(0.5, 0.99)
                .register(registry);
        batchSize = DistributionSummary.builder("hakem.batch.size")
                .description("Events stored by one commit")
                .register(registry);
        Gauge.builder("hakem.queue.depth", queueDepth)
                .description("Commands waiting for a writer")
                .register(registry);
    }

    void stored(int events) {
        batchSize.record(events);
    }

    /** The server's own ticks and settlements are not counted as commands. */
    void answered(CommandOutcome answer) {
        Command command = answer.queued().command;
        Refused refused = answer.refusal();
        if (command.actor() != null || command instanceof Command.Create) {
            commands.computeIfAbsent(refused == null ? "ok" : refused.refusal().code(), this::counter)
                    .increment();
        }
        if (refused == null && command instanceof Command.Move) {
            moveLatency.record(System.nanoTime() - answer.queued().queuedNanos, TimeUnit.NANOSECONDS);
        }
    }

    private Counter counter(String outcome) {
        return Counter.builder("hakem.commands")
                .description("Commands on games")
                .tag("outcome", outcome)
                .register(registry);
    }
}
