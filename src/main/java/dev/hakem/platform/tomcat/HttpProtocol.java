package dev.hakem.platform.tomcat;

import java.io.IOException;
import org.apache.coyote.Processor;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.coyote.http11.Http11Processor;
import org.apache.tomcat.util.net.AbstractEndpoint.Handler.SocketState;
import org.apache.tomcat.util.net.ApplicationBufferHandler;
import org.apache.tomcat.util.net.SocketEvent;
import org.apache.tomcat.util.net.SocketWrapperBase;

/**
 * Makes a connection let go of its last request's 80 KiB of buffers. Tomcat pools 200 sets of them, and those that a
 * crowd needed beyond that would stay for as long as any connection that had used them.
 */
public final class HttpProtocol extends Http11NioProtocol {
    @Override
    protected Processor createProcessor() {
        return new Http11Processor(this, getAdapter()) {
            @Override
            public SocketState process(SocketWrapperBase<?> connection, SocketEvent event) throws IOException {
                SocketState state = super.process(connection, event);
                // In any other state the request goes on, and TLS may need to grow its buffer.
                if (state == SocketState.OPEN || state == SocketState.UPGRADING) {
                    connection.setAppReadBufHandler(ApplicationBufferHandler.EMPTY);
                }
                return state;
            }
        };
    }
}
