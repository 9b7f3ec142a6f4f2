package dev.hakem.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.threads.Threads;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** One fault of each kind, unless system properties ask for a longer run. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It needs signals")
class FaultRunTest {
    private static final String RELAY = System.getProperty("faults.relay", "postgres");

    @Test
    void noPromiseIsBroken() throws IOException, InterruptedException {
        Optional<String> obstacle = NodeNetwork.obstacle();
        if (obstacle.isPresent()) {
            System.out.println("The network is not split, since no namespace can be made: " + obstacle.get());
            assertThat(run().stream().limit(10)).as("the first violations").isEmpty();
            return;
        }
        // A JVM can't leave the machine's network once it has started, so the run gets another.
        List<String> command = new ArrayList<>(NodeNetwork.javaApart());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        System.getProperties().stringPropertyNames().stream()
                .filter(name -> name.startsWith("faults.") || name.startsWith("hakem."))
                .forEach(name -> command.add("-D" + name + "=" + System.getProperty(name)));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), FaultRunTest.class.getName()));
        Process run = new ProcessBuilder(command).redirectErrorStream(true).start();
        List<String> said = new ArrayList<>();
        try (BufferedReader output = run.inputReader()) {
            output.lines().forEach(line -> {
                System.out.println(line);
                said.add(line);
            });
        }
        assertThat(run.waitFor())
                .withFailMessage(() -> String.join("\n", said.subList(Math.max(0, said.size() - 25), said.size())))
                .isZero();
    }

    /** The run in a namespace of its own. It stops if the test does. */
    public static void main(String[] none) {
        Threads.named("orphan").newThread(FaultRunTest::exitAtEndOfInput).start();
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            thread.getThreadGroup().uncaughtException(thread, failure);
            Runtime.getRuntime().exit(1);
        });
        System.exit(run().isEmpty() ? 0 : 1);
    }

    private static List<String> run() {
        List<Fault> kinds = Stream.of(Fault.values())
                .filter(kind -> !kind.splits() || NodeNetwork.isPossible())
                .filter(kind -> kind.name().matches(System.getProperty("faults.kinds", ".*")))
                .toList();
        return new FaultRun(
                        Long.getLong("faults.seed", 1),
                        RELAY,
                        Integer.getInteger("faults.count", kinds.size()),
                        Integer.getInteger("faults.moves", 5_000))
                .run(PrimaryAndStandby::new, kinds, true);
    }

    private static void exitAtEndOfInput() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            // That is an end too.
        }
        Runtime.getRuntime().exit(1);
    }
}
