package dev.hakem.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Eventually;
import dev.hakem.testing.Node;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Bare connections to one node, which send exactly what they are given and read only when told to. */
final class Crowd implements AutoCloseable {
    private final Node node;
    final List<Socket> clients = new ArrayList<>();

    Crowd(Node node) {
        this.node = node;
    }

    static String request(String line, String token, String body) {
        return line + " HTTP/1.1\r\nHost: localhost\r\n"
                + (token == null ? "" : "Authorization: Bearer " + token + "\r\n") + "Content-Length: "
                + body.length() + "\r\n\r\n" + body;
    }

    Socket add(String sent) throws IOException {
        Socket client = new Socket();
        clients.add(client);
        client.setReceiveBufferSize(4096);
        client.setSoTimeout((int) Eventually.PATIENCE.toMillis());
        client.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), node.port()));
        send(client, sent);
        return client;
    }

    Crowd add(int clients, IntFunction<String> sent) throws IOException {
        for (int i = 0; i < clients; i++) {
            add(sent.apply(i));
        }
        return this;
    }

    static void send(Socket client, String text) throws IOException {
        client.getOutputStream().write(text.getBytes(UTF_8));
    }

    /** The next reply, head and body. */
    static String reply(Socket client) throws IOException {
        InputStream in = client.getInputStream();
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n", head.length() - 4) < 0) {
            int next = in.read();
            assertThat(next).as("after %s", head).isNotNegative();
            head.append((char) next);
        }
        String length = head.toString().replaceFirst("(?s).*Content-Length: (\\d+).*|.*", "0$1");
        return head + new String(in.readNBytes(Integer.parseInt(length)), UTF_8);
    }

    /** Each has succeeded, or has been told how long to wait. Returns how many succeeded. */
    int assertAnswered() throws IOException {
        int served = 0;
        for (Socket client : clients) {
            String reply = reply(client);
            if (reply.startsWith("HTTP/1.1 2")) {
                served++;
            } else {
                assertThat(reply).startsWith("HTTP/1.1 429").contains("Retry-After: ", "\"rate_limited\"");
            }
        }
        return served;
    }

    @Override
    public void close() throws IOException {
        for (Socket client : clients) {
            client.close();
        }
    }
}
