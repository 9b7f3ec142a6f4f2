package dev.hakem.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Node;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.ServerProcess;
import dev.hakem.testing.Socket;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One server process of a cluster, with a proxy on each of its three sides. Its address outlives its restarts. */
final class ClusterNode implements Node, AutoCloseable {
    private static final int START_ATTEMPTS = 10;

    final Proxy clients = new Proxy();

    /** One for each of the database's hosts, and the first of them. */
    final List<Proxy> databases;

    final Proxy database;

    /** One for each host that may carry the relay, and the first of them. */
    final List<Proxy> relays;

    final Proxy relay;

    /** Which of the relay proxy's connections are the relay's. */
    final Predicate<String> relayLinks;

    /** Null where it shares the network of the tests. */
    final NodeNetwork network;

    private final List<String> settings = new ArrayList<>();
    private final List<ServerProcess> lives = new CopyOnWriteArrayList<>();
    private volatile ServerProcess process;
    private volatile boolean up;
    private boolean closed;

    /** With no Redis, the relay is PostgreSQL's. */
    ClusterNode(Postgres postgres, Redis redis, String... more) {
        this(postgres, List.of(Proxy.to(postgres)), redis, null, more);
    }

    ClusterNode(Postgres postgres, List<Proxy> hosts, Redis redis, NodeNetwork network, String... more) {
        this.network = network;
        databases = hosts;
        database = hosts.get(0);
        relays = redis == null
                ? hosts
                : List.of((network == null ? new Proxy() : new Proxy(network.front())).pointAt(redis.port()));
        relay = relays.get(0);
        relayLinks = redis == null ? Proxy.RELAY : Proxy.ALL;
        settings.addAll(postgres.settings());
        settings.add("spring.datasource.url=jdbc:postgresql://"
                + hosts.stream().map(Proxy::address).collect(Collectors.joining(",")) + "/" + postgres.database());
        if (network != null) {
            // Its namespace has only its two links.
            settings.add("server.address=0.0.0.0");
        }
        if (redis != null) {
            settings.add("hakem.relay.redis-url=redis://" + relay.address());
        }
        settings.addAll(List.of(more));
        launch();
    }

    @Override
    public int port() {
        return clients.port();
    }

    /** The process's own, past the proxy. */
    int ownPort() {
        return process.port();
    }

    long pid() {
        return process.pid();
    }

    /** Started, and not frozen. */
    boolean isUp() {
        return up;
    }

    /** Whether it has exited unasked. A restart sets {@code process} first, so that is read last. */
    boolean hasDied() {
        return up && !process.isAlive();
    }

    /** A server exits if it finds no database as it starts, so it is started again, as a supervisor would. */
    ClusterNode awaitReady() {
        for (int attempt = 1; ; attempt++) {
            try {
                clients.pointAt(
                        network == null ? InetAddress.getLoopbackAddress() : network.node(),
                        process.awaitReady().port());
                up = true;
                return this;
            } catch (AssertionError exited) {
                if (attempt == START_ATTEMPTS) {
                    throw exited;
                }
                launch();
            }
        }
    }

    Proxy.Repair kill() {
        up = false;
        clients.pointNowhere();
        process.kill();
        return this::restart;
    }

    Proxy.Repair terminate() {
        up = false;
        process.terminate();
        return () -> {
            process.awaitExit();
            clients.pointNowhere();
            restart();
        };
    }

    Proxy.Repair freeze() {
        up = false;
        Proxy.Repair thaw = Signals.freeze(pid());
        return () -> {
            thaw.close();
            up = true;
        };
    }

    /** Drops all packets to and from the database. The repair waits until the node has closed its sockets and is not ready. */
    Proxy.Repair splitUntilItGivesUp() {
        Node direct = new Node() {
            private final int port = ownPort();

            @Override
            public int port() {
                return port;
            }

            @Override
            public String url() {
                return "http://" + network.node().getHostAddress() + ":" + port;
            }
        };
        Socket witness = openIfItCan(direct);
        List<Proxy.Repair> drops = List.of(network.toDatabase.drop(), network.fromDatabase.drop());
        return () -> {
            try {
                // Another fault may have ended the process, which cuts the connection.
                if (witness != null && witness.awaitClose() == 1001 && up) {
                    assertThat(readinessIfAny(direct))
                            .as("readiness in a split")
                            .isNotEqualTo(200);
                }
            } catch (CompletionException stillOpen) {
                throw new AssertionError("A node kept a socket open through a split", stillOpen);
            } finally {
                drops.forEach(Proxy.Repair::close);
            }
        };
    }

    /** All that its processes have printed. */
    String output() {
        return lives.stream().map(ServerProcess::output).collect(Collectors.joining());
    }

    @Override
    public synchronized void close() {
        closed = true;
        process.kill();
        Stream.of(List.of(clients), databases, relays).flatMap(List::stream).forEach(Proxy::close);
        if (network != null) {
            network.close();
        }
    }

    private static Socket openIfItCan(Node node) {
        try {
            return Socket.open(node);
        } catch (CompletionException cutOffAlready) {
            return null;
        }
    }

    private static int readinessIfAny(Node node) {
        try {
            return Probes.readiness(node);
        } catch (UncheckedIOException ended) {
            return 0;
        }
    }

    private void restart() {
        launch();
        awaitReady();
    }

    private synchronized void launch() {
        if (closed) {
            throw new IllegalStateException("The node has been closed");
        }
        process = ServerProcess.launch(network == null ? List.of() : network.entry(), settings);
        lives.add(process);
    }
}
