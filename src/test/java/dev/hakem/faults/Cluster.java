package dev.hakem.faults;

import dev.hakem.testing.Eventually;
import java.net.InetAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** Two nodes, their PostgreSQL servers and perhaps a Redis, all started for one fault run. */
final class Cluster implements AutoCloseable {
    final List<ClusterNode> members = new CopyOnWriteArrayList<>();
    final DatabaseServers databases;

    private final Redis redis;
    private final Thread onInterrupt = new Thread(this::stopAll);

    Cluster(Supplier<DatabaseServers> servers, boolean withRedis, String... settings) {
        redis = withRedis ? Redis.start() : null;
        databases = servers.get();
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        for (int i = 0; i < 2; i++) {
            NodeNetwork network = NodeNetwork.isPossible() ? new NodeNetwork(i) : null;
            List<Proxy> hosts =
                    databases.newProxies(network == null ? InetAddress.getLoopbackAddress() : network.back());
            members.add(new ClusterNode(databases.primary(), hosts, redis, network, settings));
        }
    }

    ClusterNode other(ClusterNode member) {
        return members.get(1 - members.indexOf(member));
    }

    /** Springs on whichever node writes first. */
    void spring(TransactionFault fault) {
        members.forEach(member -> member.databases.forEach(proxy -> proxy.set(fault)));
        Eventually.within(FaultRun.PATIENCE).until(fault::hasSprung);
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(onInterrupt);
        stopAll();
    }

    private void stopAll() {
        members.forEach(ClusterNode::close);
        if (redis != null) {
            redis.close();
        }
        databases.close();
    }
}
