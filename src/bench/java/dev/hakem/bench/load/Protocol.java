package dev.hakem.bench.load;

import java.io.IOException;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** How a server's protocol spells a move and its push. */
public enum Protocol {
    HAKEM {
        private static final byte[] EVENT = Bytes.of("{\"type\":\"event\"");
        private static final byte[] PATCH = Bytes.of("{\"type\":\"patch\"");
        private static final byte[] ERROR = Bytes.of("{\"type\":\"error\"");
        private static final byte[] VERSION = Bytes.of("\"version\":");
        private static final byte[] KIND = Bytes.of("\"kind\":\"");
        private static final byte[] MOVE = Bytes.of("move");
        private static final byte[] SEAT = Bytes.of("\"seat\":\"");
        private static final byte[] FINISHED = Bytes.of("\"status\":\"finished\"");

        @Override
        void send(Match.Player player, String gameId, Script script, int number) throws IOException {
            String move = script.move(number);
            String key = newKey();
            HttpConnection http = player.http();
            if (http != null) {
                http.post(key, move);
            } else {
                player.socket()
                        .ask("\"type\":\"move\",\"gameId\":\"" + gameId + "\",\"move\":" + move + ",\"key\":\"" + key
                                + "\"");
            }
        }

        @Override
        @Nullable
        Push read(byte[] bytes, int from, int to) {
            if (Bytes.startsWith(bytes, from, to, ERROR)) {
                throw refused(bytes, from, to);
            }
            boolean patch = Bytes.startsWith(bytes, from, to, PATCH);
            if (!patch && !Bytes.startsWith(bytes, from, to, EVENT)) {
                return null;
            }
            int number = Bytes.number(bytes, Bytes.after(bytes, from, to, VERSION), 10);
            if (!patch && !Bytes.startsWith(bytes, Bytes.after(bytes, from, to, KIND), to, MOVE)) {
                return new Push(number, Bytes.after(bytes, from, to, FINISHED) < 0 ? Push.NO_MOVE : Push.SETTLED);
            }
            int seat = Bytes.after(bytes, from, to, SEAT);
            return new Push(
                    number,
                    switch (bytes[seat]) {
                        case 'h' -> 0;
                        case 'g' -> 1;
                        default -> Bytes.number(bytes, seat + "seat".length(), 10) - 1;
                    });
        }
    },

    /** A room message is the byte 13, then its type and its value in MessagePack. */
    COLYSEUS {
        private static final byte ROOM_DATA = 13;
        private static final byte MAP = (byte) 0x80;
        private static final byte STRING = (byte) 0xa0;

        private static final byte[] MOVED = {ROOM_DATA, STRING + 5, 'm', 'o', 'v', 'e', 'd'};
        private static final byte[] ENDED = {ROOM_DATA, STRING + 5, 'e', 'n', 'd', 'e', 'd'};
        private static final byte[] VERSION = Bytes.of("version");
        private static final byte[] SEAT = Bytes.of("seat");

        @Override
        void send(Match.Player player, String gameId, Script script, int number) throws IOException {
            boolean out = script.move(number).equals(Script.OUT);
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
                (byte) (out ? Script.HOME_TUBE : Script.SPARE_TUBE),
                STRING + 2,
                't',
                'o',
                (byte) (out ? Script.SPARE_TUBE : Script.HOME_TUBE)
            };
            player.socket().send(WebSocket.BINARY, message);
        }

        @Override
        Push read(byte[] bytes, int from, int to) {
            boolean moved = Bytes.startsWith(bytes, from, to, MOVED);
            if (!moved && !Bytes.startsWith(bytes, from, to, ENDED)) {
                throw refused(bytes, from, to);
            }
            int at = Bytes.after(bytes, from, to, VERSION);
            // Small numbers stand for themselves; 0xcc, 0xcd and 0xce announce one, two and four bytes.
            int number = bytes[at] >= 0 ? bytes[at] : Bytes.bigEndian(bytes, at + 1, 1 << (bytes[at] & 3));
            return new Push(number, moved ? bytes[Bytes.after(bytes, at, to, SEAT)] : Push.SETTLED);
        }
    },

    /** socket.io's events, as the stock client sends them. A fresh game's moves are numbered as its states are. */
    BOARDGAME_IO {
        private static final String EVENT = "42/" + Script.TRICKS + ",";
        private static final byte[] UPDATE = Bytes.of(EVENT + "[\"update\"");
        private static final byte[] STATE_ID = Bytes.of("\"_stateID\":");
        private static final byte[] PLAYER_ID = Bytes.of("\"playerID\":\"");

        @Override
        void send(Match.Player player, String gameId, Script script, int number) throws IOException {
            String playerId = "\"" + number % script.seats() + "\"";
            String action = "{\"type\":\"MAKE_MOVE\",\"payload\":{\"type\":\"play\",\"args\":[0],\"playerID\":"
                    + playerId + ",\"credentials\":\"" + CREDENTIALS + "\"}}";
            String update = "[\"update\"," + action + "," + number + ",\"" + gameId + "\"," + playerId + "]";
            player.socket().send(WebSocket.TEXT, Bytes.of(EVENT + update));
        }

        /** It never answers a refused move, so the run then fails for a move that was not delivered. */
        @Override
        @Nullable
        Push read(byte[] bytes, int from, int to) {
            if (!Bytes.startsWith(bytes, from, to, UPDATE)) {
                return null;
            }
            int at = Bytes.after(bytes, from, to, STATE_ID);
            return new Push(
                    Bytes.number(bytes, at, 10), Bytes.number(bytes, Bytes.after(bytes, at, to, PLAYER_ID), 10));
        }
    };

    /** What boardgame.io's server is made to give each player, and then checks. It is as long as its own. */
    public static final String CREDENTIALS = "the-same-for-everyone";

    /** A version of a game, and the seat whose move made it. */
    record Push(int version, int seat) {
        static final int NO_MOVE = -1;
        static final int SETTLED = -2;

        /** Gives this version, which must be the next. Any may be the first, which follows 0. */
        int following(int last) {
            if (last != 0 && version != last + 1) {
                throw new IllegalStateException("Version " + version + " followed " + last);
            }
            return version;
        }
    }

    abstract void send(Match.Player player, String gameId, Script script, int number) throws IOException;

    /** Null for a message that is no push, such as an ack. A refusal throws. */
    abstract @Nullable Push read(byte[] bytes, int from, int to);

    /** An idempotency key as the library makes it: four random words in base 36. */
    public static String newKey() {
        StringBuilder key = new StringBuilder();
        for (int word = 0; word < 4; word++) {
            key.append(word == 0 ? "" : "-")
                    .append(Integer.toUnsignedString(ThreadLocalRandom.current().nextInt(), 36));
        }
        return key.toString();
    }

    static IllegalStateException refused(byte[] bytes, int from, int to) {
        return new IllegalStateException("A move was refused: " + Bytes.text(bytes, from, to));
    }
}
