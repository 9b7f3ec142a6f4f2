package dev.hakem.faults;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/** What a fault run does to its cluster. */
enum Fault {
    NODE_KILLED,
    NODE_TERMINATED,
    NODE_FROZEN,
    WORKERS_KILLED,
    DATABASE_RESTARTED,
    DATABASE_CRASHED,
    STANDBY_PROMOTED,
    DATABASE_CUT,
    DATABASE_STALLED,
    SPLIT_BOTH_WAYS,
    SPLIT_TO_DATABASE,
    SPLIT_FROM_DATABASE,
    COMMIT_LOST,
    REPLY_TO_COMMIT_LOST,
    RELAY_CUT,
    RELAY_STALLED,
    CLIENTS_CUT,
    CLIENTS_STALLED;

    private static final Proxy.Repair BY_ITSELF = () -> {};

    /** These need a {@link NodeNetwork}. */
    boolean splits() {
        return name().startsWith("SPLIT");
    }

    /** Returns once the fault has landed. */
    Proxy.Repair strike(Cluster cluster, ClusterNode node) {
        return switch (this) {
            case NODE_KILLED -> node.kill();
            case NODE_TERMINATED -> node.terminate();
            case NODE_FROZEN -> node.freeze();
            case WORKERS_KILLED ->
                once(() -> ProcessHandle.of(node.pid())
                        .ifPresent(server -> server.children().forEach(ProcessHandle::destroyForcibly)));
            case DATABASE_RESTARTED -> once(() -> cluster.databases.folder().shutDown());
            case DATABASE_CRASHED -> once(() -> cluster.databases.folder().crash());
            case STANDBY_PROMOTED -> once(cluster.databases::failOver);
            case DATABASE_CUT -> onEach(node.databases, proxy -> proxy.cut(Proxy.ALL));
            case DATABASE_STALLED -> onEach(node.databases, proxy -> proxy.stall(Proxy.ALL));
            case SPLIT_BOTH_WAYS -> node.splitUntilItGivesUp();
            case SPLIT_TO_DATABASE -> node.network.toDatabase.drop();
            case SPLIT_FROM_DATABASE -> node.network.fromDatabase.drop();
            case COMMIT_LOST -> once(() -> cluster.spring(TransactionFault.losingCommit()));
            case REPLY_TO_COMMIT_LOST -> once(() -> cluster.spring(TransactionFault.losingReplyToCommit()));
            case RELAY_CUT -> onEach(node.relays, proxy -> proxy.cut(node.relayLinks));
            case RELAY_STALLED -> onEach(node.relays, proxy -> proxy.stall(node.relayLinks));
            case CLIENTS_CUT -> node.clients.cut(Proxy.ALL);
            case CLIENTS_STALLED -> node.clients.stall(Proxy.ALL);
        };
    }

    /** How long until the repair. Silences fall on both sides of the server's timeouts, of three to five seconds. */
    Duration length(Random random) {
        return Duration.ofMillis(
                switch (this) {
                    case NODE_FROZEN, DATABASE_STALLED, RELAY_STALLED -> random.nextInt(500, 5500);
                    case SPLIT_BOTH_WAYS, SPLIT_TO_DATABASE, SPLIT_FROM_DATABASE -> random.nextInt(500, 8000);
                    case DATABASE_CUT, RELAY_CUT, CLIENTS_CUT, CLIENTS_STALLED -> random.nextInt(100, 2500);
                    default -> 0;
                });
    }

    private static Proxy.Repair once(Runnable blow) {
        blow.run();
        return BY_ITSELF;
    }

    private static Proxy.Repair onEach(List<Proxy> proxies, Function<Proxy, Proxy.Repair> blow) {
        List<Proxy.Repair> repairs = proxies.stream().map(blow).toList();
        return () -> repairs.forEach(Proxy.Repair::close);
    }
}
