package dev.hakem.bench.load;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.BooleanSupplier;

/** One player's socket through one whole game, on a thread that waits for it. */
public final class Follower {
    private static final byte[] SNAPSHOT = Bytes.of("{\"type\":\"snapshot\"");
    private static final int BUFFER_BYTES = 32 * 1024;
    private static final ThreadLocal<ByteBuffer> DIRECT =
            ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(BUFFER_BYTES));
    private static final ThreadLocal<byte[]> BYTES = ThreadLocal.withInitial(() -> new byte[BUFFER_BYTES]);

    private final Match.Player player;
    private final Protocol protocol;
    private boolean subscribed;
    private boolean settled;
    private int moves;
    private int version;

    public Follower(WebSocket socket, Protocol protocol) {
        this.protocol = protocol;
        player = new Match.Player(socket, null);
        socket.listen(this::message);
    }

    /** Each move leaves when its player has received the last. */
    public static void play(List<Follower> seats, String gameId, Script script) throws IOException {
        for (int number = 0; number < script.length(); number++) {
            Follower mover = seats.get(number % seats.size());
            mover.awaitMoves(number);
            mover.protocol.send(mover.player, gameId, script, number);
        }
        for (Follower seat : seats) {
            seat.awaitMoves(script.length());
        }
    }

    public void awaitSnapshot() throws IOException {
        await(() -> subscribed);
    }

    /** Gives the game's last version. */
    public int awaitSettled() throws IOException {
        await(() -> settled);
        return version;
    }

    private void awaitMoves(int count) throws IOException {
        await(() -> moves == count);
    }

    private void await(BooleanSupplier done) throws IOException {
        while (!done.getAsBoolean()) {
            player.socket().read(DIRECT.get(), BYTES.get());
        }
    }

    private void message(byte[] bytes, int from, int to) {
        subscribed |= Bytes.startsWith(bytes, from, to, SNAPSHOT);
        Protocol.Push push = protocol.read(bytes, from, to);
        if (push != null) {
            version = push.following(version);
            moves += push.seat() >= 0 ? 1 : 0;
            settled |= push.seat() == Protocol.Push.SETTLED;
        }
    }
}
