package dev.hakem.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.nio.ByteBuffer;

/** A WebSocket client on bare TCP that reads only when told to, and answers no ping. */
public final class DeafSocket implements AutoCloseable {
    private final java.net.Socket tcp = new java.net.Socket();
    private final StringBuilder handshake = new StringBuilder();

    public DeafSocket(Node node) throws IOException {
        tcp.setReceiveBufferSize(4096);
        tcp.setSoTimeout((int) Eventually.PATIENCE.toMillis());
        tcp.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), node.port()));
        write("""
                GET /ws HTTP/1.1
                Host: localhost
                Upgrade: websocket
                Connection: Upgrade
                Sec-WebSocket-Version: 13
                Sec-WebSocket-Extensions: permessage-deflate
                Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==

                """.replace("\n", "\r\n").getBytes(UTF_8));
        readUntil("\r\n\r\n", handshake);
        assertThat(handshake).startsWith("HTTP/1.1 101");
    }

    public String handshake() {
        return handshake.toString();
    }

    /** A text frame of under 126 bytes, under a mask of zeros. */
    public static byte[] frame(Object message) {
        byte[] json = Json.write(message).getBytes(UTF_8);
        return ByteBuffer.allocate(6 + json.length)
                .put((byte) 0x81)
                .put((byte) (0x80 | json.length))
                .putInt(0)
                .put(json)
                .array();
    }

    public void write(byte[] bytes) throws IOException {
        tcp.getOutputStream().write(bytes);
    }

    public void readUntil(String end, StringBuilder into) throws IOException {
        while (into.indexOf(end, into.length() - end.length()) < 0) {
            int next = tcp.getInputStream().read();
            assertThat(next).as("the connection is open after %s", into).isNotNegative();
            into.append((char) next);
        }
    }

    public InputStream input() throws IOException {
        return tcp.getInputStream();
    }

    /** All that the server sent before it closed the connection; empty if it reset it. */
    public byte[] readUntilClosed() throws IOException {
        try {
            return tcp.getInputStream().readAllBytes();
        } catch (SocketException reset) {
            return new byte[0];
        }
    }

    @Override
    public void close() throws IOException {
        tcp.close();
    }
}
