package dev.hakem.engine.workers.v8;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;

/** One connection between the server and a worker, which carries one call at a time. */
public final class WorkerWire implements Closeable {
    /** Of a reply. */
    public static final int MOST_BYTES = 16 << 20;

    /** What a message is. */
    public enum Kind {
        /** The hash of a package, and then a request to its rules. */
        CALL,
        /** The worker asks for the rules of the call, and the server sends them. */
        SOURCE,
        REPLY,
        OVERRAN,
        OUT_OF_MEMORY,
        /** V8's own words for a failure that the sandbox could not catch. */
        FAILED
    }

    @SuppressWarnings("ArrayRecordComponent")
    public record Packet(Kind kind, byte[] bytes) {}

    private static final Kind[] KINDS = Kind.values();

    private final SocketChannel channel;
    private final DataInputStream in;

    public WorkerWire(SocketChannel channel) {
        this.channel = channel;
        in = new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel), 32 * 1024));
    }

    @SuppressWarnings("EnumOrdinal")
    public void send(Kind kind, byte[] bytes) throws IOException {
        ByteBuffer packet = ByteBuffer.allocate(1 + Integer.BYTES + bytes.length)
                .put((byte) kind.ordinal())
                .putInt(bytes.length)
                .put(bytes)
                .flip();
        while (packet.hasRemaining()) {
            channel.write(packet);
        }
    }

    public Packet receive() throws IOException {
        int kind = in.readUnsignedByte();
        int length = in.readInt();
        if (kind >= KINDS.length || length < 0 || length > 2 * MOST_BYTES) {
            throw new IOException("A worker's message is malformed");
        }
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        return new Packet(KINDS[kind], bytes);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
