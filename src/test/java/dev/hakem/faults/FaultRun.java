package dev.hakem.faults;

import dev.hakem.platform.threads.Threads;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Node;
import dev.hakem.testing.Server;
import dev.hakem.testing.Unruly;
import dev.hakem.testing.UnrulyGames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays games through two nodes while faults strike, then checks the whole history. See docs/operators/guarantees.md. */
final class FaultRun {
    /** Whatever takes longer than this has hung, and ends the run. */
    static final Duration PATIENCE = Duration.ofMinutes(2);

    /** Runs the players, and their HTTP calls. */
    static final ExecutorService CALLS = Executors.newCachedThreadPool(Threads.named("fault-run"));

    private static final int PAIRS = 22;

    /** Pairs that only move, both on one node, so that batches are as large as a busy server's. */
    private static final int BUSY_PAIRS = Integer.getInteger("faults.busy-pairs", 2);

    private static final int PARTIES = 3;
    private static final int FRIENDS = 3;
    private static final int VIOLATIONS_SHOWN = 10;

    private final long seed;
    private final String relay;
    private final int faults;
    private final int moves;
    private final History history = new History();
    private final HistoryCheck check = new HistoryCheck(history);
    private final Map<Fault, Integer> struck = new EnumMap<>(Fault.class);
    private final List<PlayerPair> pairs = new ArrayList<>();
    private final List<Party> parties = new ArrayList<>();
    private final List<Club> clubs = new ArrayList<>();
    private final List<Friends> friends = new ArrayList<>();
    private final List<Future<?>> repairs = new ArrayList<>();
    private final long startNanos = System.nanoTime();
    private final List<Future<?>> playing = new ArrayList<>();
    private List<ClusterNode> nodes = List.of();
    private PackagePlayers dicePlayers;
    private volatile boolean enough;
    private long creditedMillis;

    FaultRun(long seed, String relay, int faults, int moves) {
        if (!Set.of("postgres", "redis").contains(relay) || faults < 0 || moves < 1) {
            throw new IllegalArgumentException("The relay is postgres or redis, and the counts can't be negative");
        }
        this.seed = seed;
        this.relay = relay;
        this.faults = faults;
        this.moves = moves;
    }

    /** Prints a summary, and returns the violations. */
    List<String> run(Supplier<DatabaseServers> databases, List<Fault> kinds, boolean withTroublemaker) {
        Random random = new Random(seed);
        String plugins = UnrulyGames.plugin(Unruly.class);
        Examples.copyTo(plugins, "pisti");
        ScheduledExecutorService repairer = Executors.newScheduledThreadPool(6, Threads.named("cures"));
        try (Cluster cluster = new Cluster(
                databases,
                relay.equals("redis"),
                "hakem.limits.room-ttl=6s",
                "hakem.limits.open-games=1000",
                // A node that starts beside others on a busy machine can take over a second for its first call into
                // Pişti.
                "hakem.limits.rule-time=3s",
                plugins)) {
            try {
                nodes = cluster.members;
                cluster.members.forEach(ClusterNode::awaitReady);
                InboxCheck.prepare(cluster.databases.primary());
                seatPlayers(cluster, random);
                Troublemaker trouble = new Troublemaker(cluster.members);
                pairs.subList(0, PAIRS).forEach(pair -> begin(pair::playOne, List.of(pair.host, pair.guest)));
                begin(dicePlayers::playOne, dicePlayers.players);
                Future<?> troubling = CALLS.submit(() -> trouble.playUntil(() -> enough || !withTroublemaker));
                if (withTroublemaker) {
                    checkTroubleGoesUnnoticed(trouble);
                }
                parties.subList(0, PARTIES).forEach(party -> begin(party::playOne, party.players));
                clubs.forEach(club -> begin(club::playOne, club.party.players));
                friends.forEach(two -> begin(two::playOne, two.players));
                pairs.stream().skip(PAIRS).forEach(pair -> begin(pair::playLong, List.of(pair.host, pair.guest)));
                strikeAll(cluster, kinds, random, repairer);
                enough = true;
                Eventually.within(PATIENCE.multipliedBy(2))
                        .until(() -> Stream.concat(playing.stream(), repairs.stream())
                                .allMatch(Future::isDone));
                checkForFailures();
                troubling.get();
                trouble.awaitEnds(cluster.databases.primary());
                creditedMillis = cluster.databases.primary().count("select outage from heartbeat");
                history.complete = true;
            } catch (RuntimeException | AssertionError | ExecutionException | InterruptedException e) {
                history.violations.add("the run broke off: " + e);
            } finally {
                enough = true;
                repairer.shutdownNow();
                pairs.forEach(pair -> Stream.of(pair.host, pair.guest).forEach(RetryingPlayer::close));
                parties.forEach(party -> party.players.forEach(RetryingPlayer::close));
                friends.forEach(two -> two.players.forEach(RetryingPlayer::close));
                if (dicePlayers != null) {
                    dicePlayers.players.forEach(RetryingPlayer::close);
                }
                cluster.members.forEach(ClusterNode::close);
            }
            try (Server reader = Server.start(cluster.databases.primary(), "hakem.plugins-dir=" + Examples.plugins())) {
                check.hold(reader);
            }
            keepLogs(cluster);
        }
        System.out.println(summary());
        return List.copyOf(history.violations);
    }

    /** The outages that the servers counted, in all. */
    long creditedMillis() {
        return creditedMillis;
    }

    List<Long> standstillMillis() {
        return List.copyOf(history.standstills);
    }

    private void seatPlayers(Cluster cluster, Random random) {
        // Frames are read on the client's own I/O thread, which leaves more of the machine to the servers.
        HttpClient http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .executor(Runnable::run)
                .build();
        String admin = cluster.members.get(0).admin().token();
        for (int i = 0; i < PAIRS + BUSY_PAIRS; i++) {
            ClusterNode home = cluster.members.get(i % 2);
            ClusterNode away = cluster.other(home);
            List<Node> guests = i < PAIRS ? List.of(away, home) : List.of(home, away);
            pairs.add(new PlayerPair(
                    new RetryingPlayer(
                            http,
                            history,
                            List.of(home, away),
                            home.guest("Host " + i).token()),
                    new RetryingPlayer(
                            http, history, guests, away.guest("Guest " + i).token()),
                    new RetryingPlayer(http, history, List.of(home, away), admin),
                    history,
                    i,
                    random.nextLong()));
        }
        List<Node> both = List.copyOf(cluster.members);
        IntFunction<List<RetryingPlayer>> group = size -> IntStream.range(0, size)
                .mapToObj(seat -> new RetryingPlayer(
                        http,
                        history,
                        List.of(both.get(seat % 2), both.get(1 - seat % 2)),
                        both.get(0).guest("Seat " + seat).token()))
                .toList();
        for (int i = 0; i < PARTIES; i++) {
            parties.add(new Party(
                    group.apply(Party.SIZE),
                    new RetryingPlayer(http, history, both, admin),
                    history,
                    i,
                    random.nextLong()));
        }
        RetryingPlayer organiser = new RetryingPlayer(http, history, both, admin);
        parties.add(new Party(group.apply(Party.SIZE), organiser, history, PARTIES, seed));
        clubs.add(new Club(parties.get(PARTIES), organiser, history, new Random(seed)));
        for (int i = 0; i < FRIENDS; i++) {
            friends.add(new Friends(group.apply(2), new RetryingPlayer(http, history, both, admin), history, i));
        }
        dicePlayers = new PackagePlayers(
                group.apply(PackagePlayers.SIZE),
                new RetryingPlayer(http, history, both, admin),
                history,
                cluster.members.get(0));
    }

    private void begin(Runnable one, List<RetryingPlayer> players) {
        playing.add(CALLS.submit(() -> play(one, players)));
    }

    private void play(Runnable one, List<RetryingPlayer> players) {
        do {
            one.run();
        } while (!enough);
        // Those who are left waiting are named by the check.
        long end = System.nanoTime() + PATIENCE.toNanos();
        for (ReconnectingSocket line :
                players.stream().map(player -> player.line).toList()) {
            while (!line.watching().isEmpty() && System.nanoTime() < end && history.violations.isEmpty()) {
                line.tend();
                Threads.pause(Duration.ofMillis(100));
            }
        }
    }

    /** A share of the moves comes before each fault, so each strikes under load. It may strike before the last is repaired. */
    private void strikeAll(Cluster cluster, List<Fault> kinds, Random random, ScheduledExecutorService repairer)
            throws ExecutionException, InterruptedException {
        List<Fault> deck = new ArrayList<>();
        int share = moves / (faults + 1) + 1;
        for (int i = 0; i < faults && history.violations.isEmpty(); i++) {
            if (deck.isEmpty()) {
                deck.addAll(kinds);
                Collections.shuffle(deck, random);
            }
            Fault fault = deck.remove(0);
            ClusterNode drawn = cluster.members.get(random.nextInt(2));
            long millis = fault.length(random).toMillis();
            awaitMoves(share);
            Eventually.within(PATIENCE).until(() -> cluster.members.stream().anyMatch(ClusterNode::isUp));
            ClusterNode node = drawn.isUp() ? drawn : cluster.other(drawn);
            Proxy.Repair repair = fault.strike(cluster, node);
            repairs.add(repairer.schedule(repair::close, millis, TimeUnit.MILLISECONDS));
            struck.merge(fault, 1, Integer::sum);
            if (Boolean.getBoolean("faults.verbose")) {
                System.out.println(String.format(
                        Locale.ROOT,
                        "%4d s %8d moves  node %d  %s for %d ms",
                        seconds(),
                        history.moves.get(),
                        cluster.members.indexOf(node),
                        fault,
                        millis));
            }
        }
        awaitMoves(share);
    }

    /** Before any fault, so that nothing else can be to blame. Afterwards, any 500 is still a violation. */
    private void checkTroubleGoesUnnoticed(Troublemaker trouble) throws ExecutionException, InterruptedException {
        Eventually.within(PATIENCE).until(() -> trouble.overruns() >= 2);
        awaitMoves(100);
        if (history.turnedAway.sum() > 0) {
            history.violations.add(
                    history.turnedAway + " commands got a 503 while only another game type was misbehaving");
        }
    }

    private void awaitMoves(int count) throws ExecutionException, InterruptedException {
        int wanted = history.moves.get() + count;
        long end = System.nanoTime() + PATIENCE.plusMillis(10L * count).toNanos();
        while (history.moves.get() < wanted) {
            checkForFailures();
            if (System.nanoTime() > end) {
                throw new IllegalStateException("Play has all but stopped, at " + history.moves + " moves");
            }
            Threads.pause(Duration.ofMillis(20));
        }
    }

    private void checkForFailures() throws ExecutionException, InterruptedException {
        if (nodes.stream().anyMatch(ClusterNode::hasDied)) {
            throw new IllegalStateException("A node has exited by itself: see target/fault-run");
        }
        for (Future<?> task : Stream.concat(playing.stream(), repairs.stream())
                .filter(Future::isDone)
                .toList()) {
            task.get();
        }
    }

    private static void keepLogs(Cluster cluster) {
        try {
            Path folder = Files.createDirectories(Path.of("target", "fault-run"));
            for (int i = 0; i < cluster.members.size(); i++) {
                Files.writeString(
                        folder.resolve("node-" + i + ".log"),
                        cluster.members.get(i).output());
            }
            Files.write(folder.resolve("postgres.log"), cluster.databases.log());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private long seconds() {
        return TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - startNanos);
    }

    private String summary() {
        return String.format(
                Locale.ROOT,
                """
                Fault run: seed %d, %s relay, %d s
                  faults      %d %s
                  moves       %d acknowledged (%d first sent over HTTP); %d retries, %d answered as replays
                  games       %d %s, and %d tournaments
                  events      %d stored (%d bytes each), %d received by subscribers over %d connections
                  notices     %s, and %d chat messages
                  standstills %s ms with no move acknowledged; %d ms credited
                violations  %d%s""",
                seed,
                relay,
                seconds(),
                struck.values().stream().mapToInt(Integer::intValue).sum(),
                struck.toString().toLowerCase(Locale.ROOT),
                history.moves.get(),
                history.movesOverHttp.sum(),
                history.retries.sum(),
                history.replays.sum(),
                history.games.size(),
                check.endings,
                history.tournaments.size(),
                check.events.sum(),
                check.bytesPerEvent,
                history.pushes.sum(),
                history.connections.sum(),
                check.inboxes.kinds,
                check.chatMessages,
                history.standstills,
                creditedMillis,
                history.violations.size(),
                history.violations.stream()
                        .limit(VIOLATIONS_SHOWN)
                        .map(each -> "\n    " + each)
                        .collect(Collectors.joining()));
    }
}
