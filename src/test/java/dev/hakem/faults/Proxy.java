package dev.hakem.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hakem.platform.threads.Threads;
import dev.hakem.testing.Postgres;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A TCP proxy that cuts, refuses and stalls connections. A PostgreSQL connection is known by its purpose,
 * which is the end of its application name: {@code writer}, {@code relay-listen} and so on.
 */
final class Proxy implements AutoCloseable {
    static final Predicate<String> ALL = purpose -> true;
    static final Predicate<String> RELAY = purpose -> purpose.startsWith("relay");

    private static final Pattern PURPOSE = Pattern.compile("application_name\\W+hakem-([a-z-]+)");
    private static final int GREETING_CHUNKS = 6;

    /** Ends a fault. */
    interface Repair extends AutoCloseable {
        @Override
        void close();
    }

    private record Delay(List<String> words, CompletableFuture<Repair> caught) {}

    private final ServerSocket entrance;
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("proxy"));
    private final Set<Link> links = ConcurrentHashMap.newKeySet();
    private final List<Predicate<String>> stalls = new CopyOnWriteArrayList<>();
    private final List<Predicate<String>> cuts = new CopyOnWriteArrayList<>();
    private volatile InetSocketAddress target;
    private volatile Delay delay;
    private volatile TransactionFault fault;
    private volatile Consumer<String> tap;

    /** It leads nowhere until it is pointed at a port. */
    Proxy() {
        this(InetAddress.getLoopbackAddress());
    }

    /** At the end of a {@link NodeNetwork}'s link. */
    Proxy(InetAddress at) {
        try {
            entrance = new ServerSocket(0, 500, at);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        threads.execute(this::accept);
    }

    static Proxy to(Postgres database) {
        return to(database, InetAddress.getLoopbackAddress());
    }

    static Proxy to(Postgres database, InetAddress at) {
        Proxy proxy = new Proxy(at);
        proxy.target = new InetSocketAddress(database.host(), database.port());
        return proxy;
    }

    int port() {
        return entrance.getLocalPort();
    }

    /** As {@code host:port}. */
    String address() {
        return entrance.getInetAddress().getHostAddress() + ":" + port();
    }

    Proxy pointAt(int port) {
        return pointAt(InetAddress.getLoopbackAddress(), port);
    }

    Proxy pointAt(InetAddress host, int port) {
        target = new InetSocketAddress(host, port);
        return this;
    }

    /** A dead server's port may go to another program. */
    void pointNowhere() {
        target = null;
    }

    /** Resets these connections, and new ones like them until the repair. */
    Repair cut(Predicate<String> which) {
        cuts.add(which);
        links.stream().filter(link -> which.test(link.purpose)).forEach(Link::cut);
        return () -> cuts.remove(which);
    }

    /** Passes nothing on these connections, not even their closing, until the repair. Then all arrives late. */
    Repair stall(Predicate<String> which) {
        stalls.add(which);
        return () -> stalls.remove(which);
    }

    /** These connections never pass anything again, as when a firewall forgets them. New ones work. */
    void forget(Predicate<String> which) {
        links.stream().filter(link -> which.test(link.purpose)).forEach(link -> link.forgotten = true);
    }

    /** The next request with all these words waits for the repair, as one does that TCP sends again long after it was lost. */
    CompletableFuture<Repair> delay(String... words) {
        Delay next = new Delay(List.of(words), new CompletableFuture<>());
        delay = next;
        return next.caught;
    }

    void set(TransactionFault next) {
        fault = next;
    }

    /** Shows the listener all that the server sends from now on. */
    void tap(Consumer<String> listener) {
        tap = listener;
    }

    @Override
    public void close() {
        closeQuietly(entrance);
        links.forEach(Link::cut);
        threads.shutdownNow();
    }

    private void accept() {
        try {
            while (true) {
                Link link = new Link(entrance.accept());
                threads.execute(link::run);
            }
        } catch (IOException | RejectedExecutionException closed) {
            links.forEach(Link::cut);
        }
    }

    private static void closeQuietly(Closeable socket) {
        try {
            socket.close();
        } catch (IOException e) {
            // It is closed either way.
        }
    }

    /** One connection through the proxy. */
    final class Link {
        private final Socket client;
        private final Socket server = new Socket();
        private final AtomicInteger openDirections = new AtomicInteger(2);
        private volatile String purpose = "";
        private volatile boolean forgotten;

        private Link(Socket client) {
            this.client = client;
        }

        void cut() {
            for (Socket socket : List.of(client, server)) {
                try {
                    socket.setSoLinger(true, 0);
                } catch (IOException e) {
                    // It has been closed already.
                }
                closeQuietly(socket);
            }
            links.remove(this);
        }

        private void run() {
            links.add(this);
            InetSocketAddress address = target;
            try {
                if (address == null || isAmong(cuts)) {
                    throw new IOException("refused");
                }
                server.connect(address, 2000);
                server.setTcpNoDelay(true);
                client.setTcpNoDelay(true);
                threads.execute(() -> pump(server, client, this::inspectReply));
                AtomicInteger chunks = new AtomicInteger();
                pump(client, server, chunk -> inspectRequest(chunk, chunks.incrementAndGet()));
            } catch (IOException | RejectedExecutionException e) {
                cut();
            }
        }

        private void inspectRequest(Supplier<String> chunk, int number) {
            if (number <= GREETING_CHUNKS) {
                Matcher named = PURPOSE.matcher(chunk.get());
                purpose = named.find() ? named.group(1) : purpose;
            }
            Delay wanted = delay;
            if (wanted != null && wanted.words.stream().allMatch(chunk.get()::contains)) {
                delay = null;
                forgotten = true;
                wanted.caught.complete(() -> forgotten = false);
            }
            TransactionFault current = fault;
            if (current != null && purpose.equals("writer")) {
                current.inspect(this, true, chunk);
            }
            if (isAmong(cuts)) {
                cut();
            }
        }

        private void inspectReply(Supplier<String> chunk) {
            TransactionFault current = fault;
            if (current != null && purpose.equals("writer")) {
                current.inspect(this, false, chunk);
            }
            Consumer<String> listener = tap;
            if (listener != null) {
                listener.accept(chunk.get());
            }
        }

        private void pump(Socket from, Socket to, Consumer<Supplier<String>> inspection) {
            byte[] buffer = new byte[32 * 1024];
            try {
                for (int read; (read = from.getInputStream().read(buffer)) >= 0; ) {
                    int length = read;
                    inspection.accept(() -> new String(buffer, 0, length, ISO_8859_1));
                    sitOutStalls();
                    to.getOutputStream().write(buffer, 0, length);
                }
                sitOutStalls();
                to.shutdownOutput();
                if (openDirections.decrementAndGet() == 0) {
                    closeGently();
                }
            } catch (IOException e) {
                sitOutStalls();
                closeGently();
            }
        }

        /** What has been passed on still arrives. */
        private void closeGently() {
            closeQuietly(client);
            closeQuietly(server);
            links.remove(this);
        }

        private void sitOutStalls() {
            while ((forgotten || isAmong(stalls)) && !client.isClosed()) {
                Threads.pause(Duration.ofMillis(20));
            }
        }

        private boolean isAmong(List<Predicate<String>> faults) {
            return !faults.isEmpty() && faults.stream().anyMatch(fault -> fault.test(purpose));
        }
    }
}
