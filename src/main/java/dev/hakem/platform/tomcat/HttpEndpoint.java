package dev.hakem.platform.tomcat;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.util.function.Function;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.NioEndpoint;
import org.apache.tomcat.util.net.SocketBufferHandler;
import org.jspecify.annotations.Nullable;

/** Accepts each socket as an {@link HttpConnection}, for which Tomcat has no smaller hook. */
final class HttpEndpoint extends NioEndpoint {
    private volatile @Nullable Function<NioChannel, HttpConnection> wrap;

    void wrapWith(Function<NioChannel, HttpConnection> wrapper) {
        wrap = wrapper;
    }

    /** False has Tomcat close the socket. */
    @Override
    protected boolean setSocketOptions(SocketChannel socket) {
        NioChannel channel = getNioChannels() == null ? null : getNioChannels().pop();
        if (channel == null) {
            channel = createChannel(new SocketBufferHandler(
                    socketProperties.getAppReadBufSize(),
                    socketProperties.getAppWriteBufSize(),
                    socketProperties.getDirectBuffer()));
        }
        HttpConnection connection = requireNonNull(wrap).apply(channel);
        connections.put(socket, connection);
        connection.getLock().lock();
        try {
            channel.reset(socket, connection);
            socket.configureBlocking(false);
            if (getUnixDomainSocketPath() == null) {
                socketProperties.setProperties(socket.socket());
            }
            connection.setReadTimeout(getConnectionTimeout());
            connection.setWriteTimeout(getConnectionTimeout());
            connection.setKeepAliveLeft(getMaxKeepAliveRequests());
            getPoller().register(connection);
            connection.accepted();
            return true;
        } catch (IOException gone) {
            return false;
        } finally {
            connection.getLock().unlock();
        }
    }
}
