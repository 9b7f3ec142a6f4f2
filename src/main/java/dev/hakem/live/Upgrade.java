package dev.hakem.live;

import static java.util.Objects.requireNonNull;

import org.apache.tomcat.util.net.SocketWrapperBase;
import org.apache.tomcat.websocket.server.WsHttpUpgradeHandler;
import org.jspecify.annotations.Nullable;

/** Tomcat's WebSocket handler, which also lets a {@link Wire} have the connection. Public, since Tomcat constructs it. */
public final class Upgrade extends WsHttpUpgradeHandler {
    private volatile @Nullable SocketWrapperBase<?> connection;

    @Override
    public void setSocketWrapper(SocketWrapperBase<?> socketWrapper) {
        super.setSocketWrapper(socketWrapper);
        connection = socketWrapper;
    }

    SocketWrapperBase<?> connection() {
        return requireNonNull(connection);
    }
}
