package dev.hakem.platform.tomcat;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.NioEndpoint;
import org.jspecify.annotations.Nullable;

/**
 * A socket that never makes Tomcat wait. Tomcat reads only the request that it has been given, and what the network
 * won't take of a reply is kept for later. After an upgrade it is an ordinary socket.
 */
abstract class BufferedSocket extends NioEndpoint.NioSocketWrapper {
    private static final ByteBuffer NOTHING = ByteBuffer.allocate(0);

    private ByteBuffer given = NOTHING;
    private long written;
    private volatile boolean upgraded;
    private boolean wantsMore;

    BufferedSocket(NioChannel channel, NioEndpoint endpoint) {
        super(channel, endpoint);
    }

    final void give(ByteBuffer request) {
        given = request;
        written = 0;
        wantsMore = false;
    }

    final void dropGiven() {
        given = NOTHING;
    }

    /** Whether Tomcat has done with the request that it was given, and has asked for another. */
    final boolean wantsMore() {
        return wantsMore;
    }

    /** The size of the reply to it. */
    final long written() {
        return written;
    }

    final boolean isUpgraded() {
        return upgraded;
    }

    final void upgrade() {
        upgraded = true;
        unRead(given.hasRemaining() ? given : null);
        dropGiven();
    }

    /** What the client has sent and nobody has taken, or null. */
    final @Nullable ByteBuffer arrived() throws IOException {
        // A read of no bytes fills the buffer. Unlike isReadyForRead, it tells silence from the end of the input.
        if (!readBuffer().hasRemaining() && super.read(false, NOTHING.array(), 0, 0) < 0) {
            throw new EOFException();
        }
        ByteBuffer input = readBuffer();
        return input.hasRemaining() ? input : null;
    }

    private ByteBuffer readBuffer() {
        getSocketBufferHandler().configureReadBufferForRead();
        return getSocketBufferHandler().getReadBuffer();
    }

    final void awaitInput(long timeoutMillis) {
        setReadTimeout(timeoutMillis);
        updateLastRead();
        super.registerReadInterest();
    }

    @Override
    public final void registerReadInterest() {
        if (upgraded || !getSocket().isHandshakeComplete()) {
            super.registerReadInterest();
        } else {
            wantsMore = true;
        }
    }

    @Override
    public final int read(boolean block, ByteBuffer to) throws IOException {
        if (upgraded) {
            return super.read(block, to);
        }
        if (block && !given.hasRemaining()) {
            throw new EOFException();
        }
        return given.hasRemaining() ? transfer(given, to) : 0;
    }

    @Override
    protected final void writeBlocking(byte[] bytes, int offset, int length) throws IOException {
        writeBlocking(ByteBuffer.wrap(bytes, offset, length));
    }

    @Override
    protected final void writeBlocking(ByteBuffer from) throws IOException {
        if (upgraded) {
            super.writeBlocking(from);
        } else {
            written += from.remaining();
            writeNonBlocking(from);
        }
    }

    @Override
    protected final void flushBlocking() throws IOException {
        if (upgraded) {
            super.flushBlocking();
        } else {
            flushNonBlocking();
        }
    }
}
