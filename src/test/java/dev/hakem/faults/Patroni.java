package dev.hakem.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Eventually;
import dev.hakem.testing.Postgres;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Three PostgreSQL servers under Patroni and one etcd, all on loopback, set up as docs/operators/database.md says. */
final class Patroni implements DatabaseServers {
    private static final String PASSWORD = "only-for-this-test";

    private final DataFolder root = DataFolder.create();
    private final int etcdPort = Daemon.freePort();
    private final List<Postgres> members = Stream.generate(
                    () -> new Postgres("127.0.0.1", Daemon.freePort(), "postgres", "postgres", PASSWORD))
            .limit(3)
            .toList();
    private final Process[] managers = new Process[members.size()];
    private final Process etcd;
    private int failovers;

    Patroni() {
        Daemon.find("patroni");
        String clients = "http://127.0.0.1:" + etcdPort;
        String peers = "http://127.0.0.1:" + Daemon.freePort();
        etcd = Daemon.start(
                root.path().resolve("etcd.log"),
                Map.of(),
                "etcd",
                "--data-dir=" + root.path().resolve("etcd"),
                "--listen-client-urls=" + clients,
                "--advertise-client-urls=" + clients,
                "--listen-peer-urls=" + peers,
                "--initial-advertise-peer-urls=" + peers,
                "--initial-cluster=default=" + peers);
        try {
            String recipe = Files.readString(Path.of("docs/operators/patroni.yml"));
            Files.writeString(root.path().resolve("patroni.yml"), recipe.replace("10.0.0.0/24", "127.0.0.1/32"));
            IntStream.range(0, members.size()).forEach(this::start);
            awaitStandbys();
        } catch (IOException | RuntimeException e) {
            String log = String.join("\n", log());
            close();
            throw new IllegalStateException(log, e);
        }
    }

    @Override
    public List<Proxy> newProxies(InetAddress at) {
        return members.stream().map(member -> Proxy.to(member, at)).toList();
    }

    @Override
    public Postgres primary() {
        return Eventually.within(FaultRun.PATIENCE)
                .pollInterval(Duration.ofMillis(500))
                .until(() -> members.stream().filter(Patroni::isPrimary).findFirst(), Optional::isPresent)
                .orElseThrow();
    }

    /** By turns, a whole machine is lost, whose lease must run out; or only its PostgreSQL, whose Patroni gives way. */
    @Override
    public void failOver() {
        awaitStandbys();
        int old = members.indexOf(primary());
        boolean wholeMachine = failovers++ % 2 == 0;
        if (wholeMachine) {
            managers[old].destroyForcibly().onExit().join();
        }
        kill(old);
        System.out.println("Killed " + (wholeMachine ? "Patroni and PostgreSQL" : "PostgreSQL") + " on member " + old
                + "; the next primary is member " + members.indexOf(primary()));
        if (wholeMachine) {
            start(old);
        }
        awaitStandbys();
    }

    @Override
    public DataFolder folder() {
        throw new UnsupportedOperationException("Patroni's servers are only failed over");
    }

    @Override
    public List<String> log() {
        return IntStream.range(0, members.size())
                .boxed()
                .flatMap(member -> root.lines(member + ".log").stream())
                .toList();
    }

    @Override
    public void close() {
        Stream.of(managers)
                .filter(Objects::nonNull)
                .forEach(manager -> manager.destroyForcibly().onExit().join());
        IntStream.range(0, members.size()).forEach(this::kill);
        etcd.destroyForcibly().onExit().join();
        root.close();
    }

    /** The environment overrules the recipe's addresses, folders and passwords. */
    private void start(int member) {
        String postgres = "127.0.0.1:" + members.get(member).port();
        String api = "127.0.0.1:" + Daemon.freePort();
        Map<String, String> environment = new HashMap<>(Map.of(
                "PATRONI_NAME", "db" + member,
                "PATRONI_ETCD3_HOSTS", "127.0.0.1:" + etcdPort,
                "PATRONI_RESTAPI_LISTEN", api,
                "PATRONI_RESTAPI_CONNECT_ADDRESS", api,
                "PATRONI_POSTGRESQL_LISTEN", postgres,
                "PATRONI_POSTGRESQL_CONNECT_ADDRESS", postgres,
                "PATRONI_POSTGRESQL_DATA_DIR", data(member).toString(),
                "PATRONI_POSTGRESQL_PGPASS",
                        root.path().resolve(member + ".pgpass").toString(),
                "PATRONI_SUPERUSER_PASSWORD", PASSWORD,
                "PATRONI_REPLICATION_PASSWORD", PASSWORD));
        Optional.ofNullable(System.getProperty("patroni.bin-dir"))
                .ifPresent(folder -> environment.put("PATRONI_POSTGRESQL_BIN_DIR", folder));
        managers[member] = Daemon.start(
                root.path().resolve(member + ".log"),
                environment,
                "patroni",
                root.path().resolve("patroni.yml").toString());
    }

    private Path data(int member) {
        return root.path().resolve("data-" + member);
    }

    /** Checked against its folder, since a dead one's id may have gone to another process. */
    private void kill(int member) {
        root.lines("data-" + member + "/postmaster.pid").stream()
                .findFirst()
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                .filter(process -> process.info()
                        .commandLine()
                        .orElse("")
                        .contains(data(member).toString()))
                .ifPresent(postmaster -> {
                    List<ProcessHandle> backends = postmaster.descendants().toList();
                    postmaster.destroyForcibly();
                    backends.forEach(ProcessHandle::destroyForcibly);
                    Eventually.holds(
                            () -> assertThat(postmaster.info().command()).isEmpty());
                });
    }

    /** Patroni promotes only a standby that it has recorded as synchronous, which it does on its next round. */
    private void awaitStandbys() {
        Eventually.within(FaultRun.PATIENCE)
                .pollInterval(Duration.ofMillis(500))
                .during(Duration.ofSeconds(4))
                .ignoreExceptions()
                .until(
                        () -> "async sync"
                                .equals(
                                        primary()
                                                .value(
                                                        "select string_agg(sync_state, ' ' order by sync_state) from pg_stat_replication where state = 'streaming'")));
    }

    private static boolean isPrimary(Postgres member) {
        try {
            return "f".equals(member.value("select pg_is_in_recovery()"));
        } catch (IllegalStateException down) {
            return false;
        }
    }
}
