package dev.hakem.engine.storage;

import dev.hakem.engine.lifecycle.Arrangement;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.platform.database.ArrayColumns;
import dev.hakem.platform.database.Pipeline;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A room to insert, with its options as JSON. */
public record OpenedRoom(Command.Create command, String options, long createdAt) {

    private static final ArrayColumns<OpenedRoom> ROOMS = new ArrayColumns<OpenedRoom>()
            .text("id", row -> row.room().id())
            .text("game_type", row -> row.room().gameType())
            .integer("rules_version", row -> row.room().rulesVersion())
            .text("seed", row -> row.room().seed())
            .text("lobby", row -> row.room().lobby())
            .text("invite", row -> row.room().invite())
            .flag("rated", row -> row.room().rated())
            .text("metadata", row -> row.room().metadata())
            .text("rematch_of", row -> row.room().rematchOf())
            .array("kept_for", row -> row.room().keptFor())
            .flag("solo", row -> row.room().solo())
            .integer("min_players", row -> row.room().minPlayers())
            .integer("max_players", row -> row.room().maxPlayers())
            .text("options", OpenedRoom::options)
            .text("creation_key", row -> row.ofReceipt(Receipt::key))
            .bigint("request_hash", row -> row.ofReceipt(Receipt::requestHash))
            .bigint("created_at", OpenedRoom::createdAt)
            .flag("arranged", row -> row.room().arrangement() != null)
            .text("arranged_by", row -> row.ofArrangement(Arrangement::by))
            .bigint("starts_at", row -> row.ofArrangement(Arrangement::startsAt))
            .text("tournament_id", row -> row.room().tournamentId())
            .text("organiser_id", row -> row.ofArrangement(Arrangement::organiserId))
            .flag("compulsory", row -> row.room().isCompulsory())
            .flag("veiled", row -> row.room().isVeiled());

    /** What never changes. {@link BatchWrites} fills in the rest, and the seats, in the same transaction. */
    private static final String INSERT = """
            with room as (
                insert into games (
                    id, game_type, rules_version, seed, lobby, invite, rated, metadata, rematch_of, kept_for,
                    solo, min_players, max_players, options, creation_key, request_hash, created_at, status,
                    arranged, arranged_by, starts_at, tournament_id, organiser_id, compulsory, veiled)
                select id, game_type, rules_version, seed, lobby, invite, rated, metadata, rematch_of, kept_for::text[],
                    solo, min_players, max_players, options, creation_key, request_hash, from_millis(created_at), 'waiting',
                    arranged, arranged_by, from_millis(starts_at), tournament_id, organiser_id, compulsory, veiled
                from %s returning id)
            insert into positions (game_id, version, updated_at, elapsed, outage, state)
            select id, 0, now(), 0, 0, '' from room""".formatted(ROOMS.table("n"));

    static void insert(Pipeline transaction, List<OpenedRoom> rooms) {
        transaction.add(INSERT, ROOMS.of(rooms));
    }

    private Room room() {
        return command.room();
    }

    private <T> @Nullable T ofReceipt(Function<Receipt, T> part) {
        Receipt receipt = command.receipt();
        return receipt == null ? null : part.apply(receipt);
    }

    private <T> @Nullable T ofArrangement(Function<Arrangement, @Nullable T> part) {
        Arrangement arranged = room().arrangement();
        return arranged == null ? null : part.apply(arranged);
    }
}
