package dev.hakem.engine.workers.v8;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.caoccao.javet.exceptions.JavetCompilationException;
import com.caoccao.javet.exceptions.JavetException;
import com.caoccao.javet.exceptions.JavetExecutionException;
import com.caoccao.javet.exceptions.JavetScriptingError;
import com.caoccao.javet.interop.V8Host;
import com.caoccao.javet.interop.V8Runtime;
import com.caoccao.javet.values.V8Value;
import com.caoccao.javet.values.reference.V8Module;
import com.caoccao.javet.values.reference.V8ValueFunction;
import com.caoccao.javet.values.reference.V8ValueObject;
import com.caoccao.javet.values.reference.V8ValuePromise;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** One package's rules, with a heap and globals of their own. Nothing of Java's is put within their reach. */
final class Isolate implements AutoCloseable {
    /** What V8 may take past its limit while it unwinds. */
    private static final long HEAP_TO_STOP = 64L << 20;

    private static final String SANDBOX = sandbox();

    final String hash;

    private final V8Runtime runtime;
    private @Nullable V8ValueFunction serve;
    private WorkerWire.@Nullable Kind stopped;
    private boolean running;
    private long dueNanos;

    Isolate(String hash) throws JavetException {
        this.hash = hash;
        runtime = V8Host.getV8Instance().createV8Runtime();
        // A promise that nobody handles is the rules' own business, and Javet would print each.
        runtime.setPromiseRejectCallback((event, promise, value) -> {});
        runtime.setNearHeapLimitCallback((limit, initial) -> {
            stop(WorkerWire.Kind.OUT_OF_MEMORY);
            return limit + HEAP_TO_STOP;
        });
    }

    /** Runs the module. Null if that went well, and otherwise the reply that says why not. */
    @Nullable
    String load(String source) throws JavetException {
        try (V8ValueObject sandbox = runtime.getExecutor(SANDBOX).execute()) {
            try (V8Module module =
                    runtime.getExecutor(source).setResourceName("rules.js").compileV8Module()) {
                try {
                    module.instantiate();
                } catch (JavetExecutionException unlinked) {
                    return sandbox.invokeString(
                            "threw", "rules.js can't import, so bundle it with hakem build. " + unlinked.getMessage());
                }
                try (V8ValuePromise done = module.evaluate();
                        V8Value result = done.isPending() ? null : done.getResult()) {
                    if (!done.isFulfilled()) {
                        return sandbox.invokeString(
                                "threw", result == null ? "rules.js awaits something that never comes" : result);
                    }
                }
                try (V8Value exports = module.getNamespace()) {
                    serve = sandbox.invoke("serve", exports);
                }
                return null;
            } catch (JavetCompilationException fault) {
                JavetScriptingError error = fault.getScriptingError();
                return sandbox.invokeString(
                        "malformed", error.getMessage(), error.getLineNumber(), error.getStartColumn() + 1);
            }
        }
    }

    String call(String request) throws JavetException {
        return requireNonNull(serve).callString(null, request);
    }

    synchronized void begin(long nanos) {
        running = true;
        dueNanos = System.nanoTime() + nanos;
    }

    /** Why what it ran was stopped; null if it was not. One that was stopped is not to be used again. */
    synchronized WorkerWire.@Nullable Kind end() {
        running = false;
        return stopped;
    }

    synchronized void stopIfOverdue() {
        if (running && System.nanoTime() - dueNanos > 0) {
            stop(WorkerWire.Kind.OVERRAN);
        }
    }

    @Override
    public void close() throws JavetException {
        if (serve != null) {
            serve.close();
        }
        runtime.close();
    }

    private synchronized void stop(WorkerWire.Kind why) {
        stopped = stopped == null ? why : stopped;
        runtime.terminateExecution();
    }

    private static String sandbox() {
        try (InputStream bundle = requireNonNull(Isolate.class.getResourceAsStream("/sandbox.js"))) {
            return "(() => {" + new String(bundle.readAllBytes(), UTF_8) + "return sandbox;})()";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
