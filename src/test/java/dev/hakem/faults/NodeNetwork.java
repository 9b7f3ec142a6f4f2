package dev.hakem.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A node's network namespace, with two links to the run's own: a front one for clients and Redis, and a back one for the database.
 * The run is itself in a namespace, with no rights over the machine's network. Each has no name, and ends with its last process.
 */
final class NodeNetwork implements AutoCloseable {
    private static final String MACHINES = "hakem.machine-network";
    private static final List<String> UNSHARE = List.of("unshare", "--user", "--map-root-user", "--net");
    private static final String NOBODYS_CARD = "02:00:00:00:00:ff";

    /** Packets one way over a link. They leave for a card that isn't there, so their sender is told nothing. */
    static final class Direction {
        private final List<String> sender;
        private final String link;
        private final int to;
        private int faults;

        private Direction(List<String> sender, String link, int to) {
            this.sender = sender;
            this.link = link;
            this.to = to;
        }

        Proxy.Repair drop() {
            count(1);
            return () -> count(-1);
        }

        private synchronized void count(int change) {
            faults += change;
            ip(
                    sender,
                    "neighbour replace " + address(to) + " lladdr " + (faults > 0 ? NOBODYS_CARD : card(to))
                            + " nud permanent dev " + link);
        }
    }

    final Direction toDatabase;
    final Direction fromDatabase;

    /** Keeps the namespace through the node's restarts, and ends when its input does. */
    private final Process keeper;

    private final int first;

    NodeNetwork(int number) {
        if (!isPossible()) {
            throw new IllegalStateException("This is the machine's own network");
        }
        first = 8 * number;
        try {
            keeper = new ProcessBuilder("unshare", "--net", "sh", "-c", "echo; exec cat").start();
            if (keeper.getInputStream().read() < 0) {
                throw new IOException(new String(keeper.getErrorStream().readAllBytes(), UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ip(entry(), "link set lo up");
        link("front" + number, first + 1, first + 2);
        link("back" + number, first + 5, first + 6);
        toDatabase = new Direction(entry(), "back" + number, first + 5);
        fromDatabase = new Direction(List.of(), "back" + number, first + 6);
    }

    /** Why this machine can't make them, if it can't. */
    static Optional<String> obstacle() {
        try {
            ip(UNSHARE, "link add name left type veth peer name right");
            run(UNSHARE, List.of("unshare", "--net", "nsenter", "--version"));
            return Optional.empty();
        } catch (UncheckedIOException refused) {
            return Optional.of(refused.getCause().getMessage());
        }
    }

    /** The start of a command for a JVM in a namespace of its own, where nodes can be given theirs. */
    static List<String> javaApart() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Stream.concat(
                        UNSHARE.stream(),
                        Stream.of(
                                "sh",
                                "-c",
                                "ip link set lo up && exec \"$@\"",
                                "sh",
                                java,
                                "-D" + MACHINES + "=" + current()))
                .toList();
    }

    /** Only in a JVM that {@link #javaApart} has started. */
    static boolean isPossible() {
        return System.getProperty(MACHINES) != null
                && !System.getProperty(MACHINES).equals(current());
    }

    /** What a command starts with to run inside. */
    List<String> entry() {
        return List.of("nsenter", "--net=/proc/" + keeper.pid() + "/ns/net");
    }

    /** The run's end of the front link. */
    InetAddress front() {
        return parsed(first + 1);
    }

    /** The node's end of the front link. */
    InetAddress node() {
        return parsed(first + 2);
    }

    /** The run's end of the back link. */
    InetAddress back() {
        return parsed(first + 5);
    }

    @Override
    public void close() {
        keeper.destroyForcibly();
    }

    private void link(String name, int outer, int inner) {
        ip(
                List.of(),
                "link add name " + name + " address " + card(outer) + " type veth peer name " + name + " address "
                        + card(inner) + " netns " + keeper.pid());
        ip(List.of(), "address add " + address(outer) + "/30 dev " + name);
        ip(entry(), "address add " + address(inner) + "/30 dev " + name);
        ip(List.of(), "link set dev " + name + " up");
        ip(entry(), "link set dev " + name + " up");
    }

    /** In a range that is kept for examples. */
    private static String address(int end) {
        return "192.0.2." + end;
    }

    private static InetAddress parsed(int end) {
        return new InetSocketAddress(address(end), 0).getAddress();
    }

    private static String card(int end) {
        return "02:00:00:00:00:%02x".formatted(end);
    }

    private static String current() {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/ns/net")).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void ip(List<String> where, String arguments) {
        run(where, List.of(("ip " + arguments).split(" ", -1)));
    }

    private static void run(List<String> where, List<String> command) {
        try {
            Process process = new ProcessBuilder(
                            Stream.concat(where.stream(), command.stream()).toList())
                    .redirectErrorStream(true)
                    .start();
            String said = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IOException(String.join(" ", command) + ": " + said.strip());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
