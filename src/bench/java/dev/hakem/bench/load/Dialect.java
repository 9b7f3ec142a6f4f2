package dev.hakem.bench.load;

import java.io.IOException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** How a server's protocol spells a move and its push. */
public enum Dialect {
    HAKEM {
        private final byte[] event = Bytes.of("{\"type\":\"event\"");
        private final byte[] error = Bytes.of("{\"type\":\"error\"");
        private final byte[] version = Bytes.of("\"version\":");
        private final byte[] kind = Bytes.of("\"kind\":\"");
        private final byte[] move = Bytes.of("move");
        private final byte[] seat = Bytes.of("\"seat\":\"");

        @Override
        void send(Match.Player player, String gameId, int from, int to, long number) throws IOException {
            String body = "{\"from\":" + from + ",\"to\":" + to + "}";
            // As long and as scattered as the UUID that a client would use.
            String key = new UUID(number * 0x9e3779b97f4a7c15L, number).toString();
            HttpLine http = player.http();
            if (http != null) {
                http.post(key, body);
            } else {
                String frame = "{\"type\":\"move\",\"gameId\":\"" + gameId + "\",\"move\":" + body + ",\"key\":\"" + key
                        + "\"}";
                player.socket().send(WebSocket.TEXT, Bytes.of(frame));
            }
        }

        @Override
        @Nullable
        Push read(byte[] bytes, int from, int to) {
            if (Bytes.startsWith(bytes, from, to, error)) {
                throw refused(bytes, from, to);
            }
            if (!Bytes.startsWith(bytes, from, to, event)) {
                return null;
            }
            int number = Bytes.number(bytes, Bytes.after(bytes, from, to, version), 10);
            if (!Bytes.startsWith(bytes, Bytes.after(bytes, from, to, kind), to, move)) {
                return new Push(number, Push.NO_MOVE);
            }
            return new Push(number, bytes[Bytes.after(bytes, from, to, seat)] == 'h' ? 0 : 1);
        }
    },

    /** A room message is the byte 13, then its type and its value in MessagePack. */
    COLYSEUS {
        private static final byte ROOM_DATA = 13;
        private static final byte MAP = (byte) 0x80;
        private static final byte STRING = (byte) 0xa0;

        private final byte[] moved = {ROOM_DATA, STRING + 5, 'm', 'o', 'v', 'e', 'd'};
        private final byte[] version = Bytes.of("version");
        private final byte[] seat = Bytes.of("seat");

        @Override
        void send(Match.Player player, String gameId, int from, int to, long number) throws IOException {
            byte[] message = {
                ROOM_DATA,
                STRING + 4,
                'm',
                'o',
                'v',
                'e',
                MAP + 2,
                STRING + 4,
                'f',
                'r',
                'o',
                'm',
                (byte) from,
                STRING + 2,
                't',
                'o',
                (byte) to
            };
            player.socket().send(WebSocket.BINARY, message);
        }

        @Override
        Push read(byte[] bytes, int from, int to) {
            if (!Bytes.startsWith(bytes, from, to, moved)) {
                throw refused(bytes, from, to);
            }
            int at = Bytes.after(bytes, from, to, version);
            // Small numbers stand for themselves; 0xcc, 0xcd and 0xce announce one, two and four bytes.
            int number = bytes[at] >= 0 ? bytes[at] : Bytes.bigEndian(bytes, at + 1, 1 << (bytes[at] & 3));
            return new Push(number, bytes[Bytes.after(bytes, at, to, seat)]);
        }
    };

    /** A version of a game, and the seat whose move made it. */
    record Push(int version, int seat) {
        static final int NO_MOVE = -1;
    }

    abstract void send(Match.Player player, String gameId, int from, int to, long number) throws IOException;

    /** Null for a message that is no push, such as an ack. A refusal throws. */
    abstract @Nullable Push read(byte[] bytes, int from, int to);

    static IllegalStateException refused(byte[] bytes, int from, int to) {
        return new IllegalStateException("A move was refused: " + Bytes.text(bytes, from, to));
    }
}
