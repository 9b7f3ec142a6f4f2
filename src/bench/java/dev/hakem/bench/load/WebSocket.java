package dev.hakem.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The client's half of RFC 6455, as far as the benchmark needs it. */
public final class WebSocket extends Connection {
    public static final int TEXT = 1;
    public static final int BINARY = 2;

    private static final int CONTINUATION = 0;
    private static final int CLOSE = 8;
    private static final int PING = 9;
    private static final int PONG = 10;
    private static final int LAST = 0x80;

    /** Hakem sends these to a signed-in socket unasked, so one can come ahead of any answer. */
    private static final List<byte[]> UNASKED = Stream.of(
                    "notice", "turn", "matched", "seated", "started", "rematch", "rematch_ended")
            .map(type -> Bytes.of("{\"type\":\"" + type + "\""))
            .toList();

    /** Not zeros, which would let a server skip the unmasking that real clients cost it. */
    private static final byte[] MASK = {0x37, 0x5a, 0x21, 0x3d};

    /** Gets the first frame of each message, which holds all that the generator looks for. */
    interface Listener {
        void message(byte[] bytes, int from, int to) throws IOException;
    }

    private final DataInputStream in;
    private Listener listener = (bytes, from, to) -> {};
    private int lastId;

    public WebSocket(int port, String path) throws IOException {
        super(port);
        in = new DataInputStream(channel.socket().getInputStream());
        write(Bytes.of("GET " + path + " HTTP/1.1\r\nHost: 127.0.0.1:" + port
                + "\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13"
                + "\r\nSec-WebSocket-Key: AAECAwQFBgcICQoLDA0ODw==\r\n\r\n"));
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n", head.length() - 4) < 0) {
            head.append((char) in.readUnsignedByte());
        }
        if (head.indexOf("HTTP/1.1 101") != 0) {
            throw new IOException("The socket was refused: " + head);
        }
    }

    /** Sends Hakem a message with these members, numbered as the library numbers it. */
    public void ask(String members) throws IOException {
        send(TEXT, Bytes.of("{" + members + ",\"id\":" + ++lastId + "}"));
    }

    public void send(int opcode, byte[] payload) throws IOException {
        int extra = payload.length < 126 ? 0 : 2;
        ByteBuffer frame = ByteBuffer.allocate(2 + extra + MASK.length + payload.length);
        frame.put((byte) (LAST | opcode)).put((byte) (0x80 | Math.min(payload.length, 126)));
        if (extra > 0) {
            frame.putShort((short) payload.length);
        }
        frame.put(MASK);
        for (int i = 0; i < payload.length; i++) {
            frame.put((byte) (payload[i] ^ MASK[i & 3]));
        }
        write(frame.array());
    }

    /** During set-up: waits for the next message that was asked for. It must start like this. */
    public byte[] expect(String start) throws IOException {
        int opcode = in.readUnsignedByte() & 0x0f;
        int length = in.readUnsignedByte();
        byte[] payload = in.readNBytes(length < 126 ? length : in.readUnsignedShort());
        if (opcode == PING) {
            send(PONG, payload);
            return expect(start);
        } else if (UNASKED.stream().anyMatch(type -> Bytes.startsWith(payload, 0, payload.length, type))) {
            return expect(start);
        } else if (!Bytes.startsWith(payload, 0, payload.length, Bytes.of(start))) {
            throw new IOException("Expected " + start + " but got " + new String(payload, UTF_8));
        }
        return payload;
    }

    void listen(Listener listener) {
        this.listener = listener;
    }

    @Override
    int take(byte[] bytes, int from, int to) throws IOException {
        if (to - from < 2) {
            return -1;
        }
        int size = bytes[from + 1] & 0x7f;
        int extra = size < 126 ? 0 : size == 126 ? 2 : 8;
        int start = from + 2 + extra;
        if (start > to) {
            return -1;
        }
        int end = start + (extra == 0 ? size : Bytes.bigEndian(bytes, from + 2, extra));
        if (end > to) {
            return -1;
        }
        switch (bytes[from] & 0x0f) {
            case PING -> send(PONG, Arrays.copyOfRange(bytes, start, end));
            case CLOSE -> throw new IOException("closed with code " + Bytes.bigEndian(bytes, start, Math.min(2, size)));
            case PONG, CONTINUATION -> {}
            default -> listener.message(bytes, start, end);
        }
        return end;
    }
}
