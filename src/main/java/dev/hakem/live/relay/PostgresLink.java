package dev.hakem.live.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hakem.platform.database.Database;
import dev.hakem.platform.database.Statements;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hints through LISTEN and NOTIFY. NOTIFY takes a global lock at commit, so it is never part of a batch. */
final class PostgresLink implements RelayLink {
    /** PostgreSQL's limit is 8,000 bytes. */
    private static final int MAX_PAYLOAD = 7_500;

    private static final Logger LOG = LoggerFactory.getLogger(PostgresLink.class);

    private final String channel;
    private final Connection listening;
    private final Connection sending;

    /** LISTEN needs a session of its own, so behind a transaction pooler it takes a direct address. */
    PostgresLink(Database database, @Nullable String directUrl, String channel) throws SQLException {
        this.channel = channel;
        listening = directUrl == null
                ? database.connect("relay-listen")
                : database.connectDirectly(directUrl, "relay-listen");
        try (Statement statement = listening.createStatement()) {
            statement.execute("listen \"" + channel + "\"");
            sending = database.connect("relay-send");
        } catch (SQLException e) {
            listening.close();
            throw e;
        }
    }

    @Override
    public void listen(Consumer<String> payloads) throws SQLException {
        PGConnection connection = listening.unwrap(PGConnection.class);
        while (!listening.isClosed()) {
            for (PGNotification notification : connection.getNotifications(1000)) {
                payloads.accept(notification.getParameter());
            }
        }
    }

    @Override
    public void send(String node, Collection<RelayNote> hints) throws SQLException {
        List<String> payloads = new ArrayList<>();
        StringBuilder payload = new StringBuilder(node);
        int bytes = 0;
        for (RelayNote hint : hints) {
            String word = RelayNote.SEPARATOR + hint.word();
            int more = word.getBytes(UTF_8).length;
            if (bytes + more > MAX_PAYLOAD) {
                payloads.add(payload.toString());
                payload = new StringBuilder(node);
                bytes = 0;
            }
            payload.append(word);
            bytes += more;
        }
        payloads.add(payload.toString());
        Statements.execute(
                sending,
                "select pg_notify(?, payload) from unnest(?::text[]) payload",
                channel,
                payloads.toArray(String[]::new));
    }

    @Override
    public void close() {
        for (Connection connection : List.of(listening, sending)) {
            try {
                connection.abort(Runnable::run);
            } catch (SQLException e) {
                LOG.debug("A dead connection would not close", e);
            }
        }
    }
}
