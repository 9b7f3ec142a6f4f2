package dev.hakem.live.tomcat;

import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/** Sets Tomcat up for many sockets. By default it gives each 64 KiB of buffers, and a move needs a few hundred bytes. */
@Component
class SocketBuffers implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {

    @Override
    public void customize(TomcatServletWebServerFactory tomcat) {
        // Tomcat reads this once, as it starts, and has no other way to size three of the five WebSocket buffers.
        System.getProperties().putIfAbsent("org.apache.tomcat.websocket.DEFAULT_BUFFER_SIZE", "512");

        tomcat.addConnectorCustomizers(connector -> {
            connector.setProperty("socket.appReadBufSize", "1024");
            // Enough for the HTTP reply to a move to leave in one write.
            connector.setProperty("socket.appWriteBufSize", "2048");
            // In a heap of 1 GiB or more, Tomcat would pool every closed channel, each with its last request's 80 KiB.
            connector.setProperty("socket.bufferPool", "0");
        });
    }
}
