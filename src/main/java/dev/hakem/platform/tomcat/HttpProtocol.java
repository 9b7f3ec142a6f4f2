package dev.hakem.platform.tomcat;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import org.apache.commons.lang3.StringUtils;
import org.apache.coyote.Processor;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.coyote.http11.Http11Processor;
import org.apache.tomcat.util.buf.MessageBytes;
import org.apache.tomcat.util.net.AbstractEndpoint.Handler.SocketState;
import org.apache.tomcat.util.net.ApplicationBufferHandler;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.SocketEvent;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.jspecify.annotations.Nullable;

/** Tomcat's HTTP/1.1, with an {@link HttpConnection} between each socket and the processor that serves its requests. */
public final class HttpProtocol extends Http11NioProtocol {
    private final Connections handler = new Connections();

    public HttpProtocol() {
        super(new HttpEndpoint());
        getEndpoint().setHandler(handler);
    }

    void share(HttpConnection.Shared shared) {
        HttpEndpoint endpoint = (HttpEndpoint) getEndpoint();
        endpoint.wrapWith(channel -> new HttpConnection(channel, endpoint, shared, this));
    }

    SocketState serve(HttpConnection connection, SocketEvent event) {
        return handler.serve(connection, event);
    }

    private final class Connections extends ConnectionHandler<NioChannel> {
        Connections() {
            super(HttpProtocol.this);
        }

        @Override
        public SocketState process(SocketWrapperBase<NioChannel> connection, SocketEvent event) {
            return ((HttpConnection) connection).on(event);
        }

        SocketState serve(HttpConnection connection, SocketEvent event) {
            return super.process(connection, event);
        }
    }

    /**
     * Makes a connection let go of its last request's 80 KiB of buffers. Tomcat pools 200 sets of them, and those that a
     * crowd needed beyond that would stay for as long as any connection that had used them.
     */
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
                if (state == SocketState.UPGRADING) {
                    ((HttpConnection) connection).upgrade();
                }
                return state;
            }

            /** Tomcat refuses an underscore, which a container's name often has. It still checks all the rest. */
            @Override
            protected void parseHost(@Nullable MessageBytes header) {
                if (header == null || header.getByteChunk().indexOf('_', 0) < 0) {
                    super.parseHost(header);
                    return;
                }
                String host = header.getByteChunk().toString();
                byte[] plain = host.replace('_', 'x').getBytes(ISO_8859_1);
                MessageBytes standIn = MessageBytes.newInstance();
                standIn.setBytes(plain, 0, plain.length);
                super.parseHost(standIn);
                request.serverName().setString(StringUtils.substringBefore(host, ':'));
            }
        };
    }
}
