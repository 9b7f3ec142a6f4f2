package dev.hakem.bench.load;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The moves of one match, and who has yet to receive each of them. */
final class MoveTracker {
    /** A seat's moves form a chain, along which each receiver keeps its place. */
    private static final class Move {
        final long due;
        int receivers;

        @Nullable
        Move next;

        Move(long due, int receivers) {
            this.due = due;
            this.receivers = receivers;
        }
    }

    private final Match match;
    private final Load load;
    private final Move[] newest;
    private int sent;
    private int delivered;
    private boolean broken;

    MoveTracker(Match match, Load load) {
        this.match = match;
        this.load = load;
        newest = new Move[match.players().size()];
        Arrays.setAll(newest, seat -> new Move(0, 0));
        for (int seat = 0; seat < newest.length; seat++) {
            match.players().get(seat).socket().listen(new Receiver(Math.floorMod(seat - 1, newest.length)));
        }
        match.spectators().forEach(socket -> socket.listen(new Receiver(Protocol.Push.NO_MOVE)));
    }

    /** Starts a closed loop. */
    void start() throws IOException {
        for (int flying = 0; flying < match.script().inFlight(); flying++) {
            move(System.nanoTime());
        }
    }

    void move(long due) throws IOException {
        if (broken) {
            return;
        }
        if (sent == match.script().length()) {
            load.startNext();
            return;
        }
        int seat = sent % newest.length;
        Move move = new Move(due, newest.length + match.spectators().size());
        newest[seat].next = move;
        newest[seat] = move;
        match.protocol().send(match.players().get(seat), match.id(), match.script(), sent++);
    }

    void abandon() {
        broken = true;
    }

    boolean settled() {
        return broken
                || (delivered == sent
                        && match.players().stream()
                                .map(Match.Player::http)
                                .noneMatch(http -> http != null && http.waiting()));
    }

    private final class Receiver implements WebSocket.Listener {
        private final int opponent;
        private final Move[] seen = newest.clone();
        private int version;

        Receiver(int opponent) {
            this.opponent = opponent;
        }

        @Override
        public void message(byte[] bytes, int from, int to) throws IOException {
            Protocol.Push push = match.protocol().read(bytes, from, to);
            if (push == null) {
                return;
            }
            version = push.following(version);
            if (opponent >= 0) {
                match.script().hear((opponent + 1) % seen.length, bytes, from, to);
            }
            if (push.seat() >= 0) {
                Move move = requireNonNull(seen[push.seat()].next, "a move was pushed that nobody made");
                seen[push.seat()] = move;
                received(move, push.seat() == opponent);
            }
        }

        private void received(Move move, boolean byOpponent) throws IOException {
            long now = System.nanoTime();
            boolean byAll = --move.receivers == 0;
            if (byAll) {
                delivered++;
                load.delivered(now);
            }
            if (match.spectators().isEmpty() ? byOpponent : byAll) {
                load.timed(move.due, now);
                if (load.answersAt(now)) {
                    move(now);
                }
            }
        }
    }
}
