package dev.hakem.features.moderation;

import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.commands.Reply;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.players.accounts.PlayerExpelled;
import dev.hakem.players.identity.Actor;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.springframework.context.event.EventListener;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Ends the games of banned and erased players, and the rematches on offer to them. They are listed with the ban, and any
 * node works the list off.
 */
@Component
class Forfeits extends BackgroundJob {
    private static final int PAGE = 500;

    /** An arranged game is forfeited once it has started, unless it is compulsory. */
    private static final String DUE = """
            select * from forfeits where not exists (
              select from games where id = game_id and status = 'waiting' and arranged and not compulsory)""";

    private record DueForfeit(String gameId, String expelledId) {}

    private final JdbcClient jdbc;
    private final Referee referee;

    Forfeits(JdbcClient jdbc, Referee referee) {
        super("forfeits", Duration.ofSeconds(1));
        this.jdbc = jdbc;
        this.referee = referee;
    }

    @EventListener
    void list(PlayerExpelled expelled) {
        jdbc.sql("""
                        insert into forfeits (game_id, expelled_id)
                        select game_id, player_id from seats where player_id = :player and undecided
                        union all select id, :player from games where kept_for @> array[:player]::text[] and status = 'waiting'
                        on conflict do nothing""").param("player", expelled.playerId()).update();
    }

    /** So that the reply to a ban finds the games over. What fails here is left to the next round. */
    void endGamesOf(String playerId) {
        try {
            end(jdbc.sql(DUE + " and expelled_id = ?")
                    .param(playerId)
                    .query(DueForfeit.class)
                    .list());
        } catch (DataAccessException e) {
            nudge();
        }
    }

    @Override
    protected void round() {
        end(jdbc.sql(DUE + " limit " + PAGE).query(DueForfeit.class).list());
    }

    private void end(List<DueForfeit> forfeits) {
        List<CompletableFuture<Boolean>> ended =
                forfeits.stream().map(this::submit).toList();
        for (int i = 0; i < forfeits.size(); i++) {
            if (ended.get(i).join()) {
                jdbc.sql("delete from forfeits where game_id = :gameId and expelled_id = :playerId")
                        .params(Map.of("gameId", forfeits.get(i).gameId, "playerId", forfeits.get(i).expelledId))
                        .update();
            }
        }
    }

    private CompletableFuture<Boolean> submit(DueForfeit forfeit) {
        return referee.submit(forfeit.gameId, new Command.Forfeit(forfeit.expelledId))
                .thenCompose(reply -> withdrawOffer(reply, forfeit.expelledId))
                .handle((reply, failure) ->
                        failure == null || Refused.from(failure).refusal().httpStatus() == 404);
    }

    /** The player has no seat in it to forfeit, so a duel's is cancelled for its host. A larger room can start without them. */
    private CompletableFuture<Reply> withdrawOffer(Reply reply, String playerId) {
        Game game = reply.game();
        if (game.status() != Status.WAITING || !game.room().keptFor().equals(List.of(playerId))) {
            return CompletableFuture.completedFuture(reply);
        }
        Actor host = new Actor(game.host().id(), game.host().name(), false);
        return referee.submit(game.id(), new Command.Finish(host, Command.Finish.Reason.CANCEL, null, null));
    }
}
