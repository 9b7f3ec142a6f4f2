package dev.hakem.features.friends;

import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.features.friends.Contacts.Contact;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.accounts.Accounts;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** A player's own friends and blocks. */
@RestController
record FriendRoutes(
        Contacts contacts,
        OnlinePlayers online,
        Accounts accounts,
        Referee referee,
        JdbcClient jdbc,
        RateLimits rates) {
    /** @param online null unless each has added the other */
    record Friend(Occupant player, boolean mutual, @Nullable Boolean online) {}

    record Blocked(Occupant player) {}

    @GetMapping("/api/me/friends")
    Page<Friend> friends(
            Caller caller,
            @RequestParam @Nullable String player,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        Page.Request request = Page.Request.of(limit, cursor);
        List<Contact> friends = contacts.list(caller.id(), false, plausible(player), request);
        return request.page(friends, Contact::seq, shown(friends));
    }

    @PutMapping("/api/me/friends/{playerId}")
    Friend befriend(Caller caller, @PathVariable String playerId) {
        Contact friend = contacts.befriend(caller.id(), another(caller, playerId));
        return shown(List.of(friend)).apply(friend);
    }

    @DeleteMapping("/api/me/friends/{playerId}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void unfriend(Caller caller, @PathVariable String playerId) {
        remove(caller, playerId, false);
    }

    @GetMapping("/api/me/blocks")
    Page<Blocked> blocks(
            Caller caller,
            @RequestParam @Nullable String player,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        Page.Request request = Page.Request.of(limit, cursor);
        return request.page(
                contacts.list(caller.id(), true, plausible(player), request),
                Contact::seq,
                each -> new Blocked(each.player()));
    }

    /** What they have offered already is declined. */
    @PutMapping("/api/me/blocks/{playerId}")
    Blocked block(Caller caller, @PathVariable String playerId) {
        Contact blocked = contacts.block(caller.id(), another(caller, playerId));
        jdbc.sql("""
                        select id from games where kept_for @> array[:me]::text[] and status = 'waiting'
                            and exists (select from seats where game_id = id and seat = 0 and player_id = :other)
                            and not exists (select from seats where game_id = id and player_id = :me)""")
                .param("me", caller.id())
                .param("other", playerId)
                .query((row, number) -> row.getString(1))
                .list()
                .forEach(gameId -> decline(caller, gameId));
        return new Blocked(blocked.player());
    }

    @DeleteMapping("/api/me/blocks/{playerId}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void unblock(Caller caller, @PathVariable String playerId) {
        remove(caller, playerId, true);
    }

    private void decline(Caller caller, String gameId) {
        try {
            referee.ask(gameId, new Command.Decline(caller.actor()));
        } catch (Refused refused) {
            // Otherwise it has just ended by itself.
            if (Refused.isPassing(refused)) {
                throw refused;
            }
        }
    }

    private void remove(Caller caller, String playerId, boolean blocked) {
        rates.command(caller.id());
        if (Ids.plausible(playerId)) {
            contacts.remove(caller.id(), playerId, blocked);
        }
    }

    private String another(Caller caller, String playerId) {
        rates.command(caller.id());
        String id = accounts.find(playerId).orElseThrow(Accounts::noSuchPlayer).id();
        if (id.equals(caller.id()) || !Occupant.isPerson(id)) {
            throw new InvalidInput("playerId", new Text("must be another person", "başka bir kişi olmalı"));
        }
        return id;
    }

    private Function<Contact, Friend> shown(List<Contact> friends) {
        Set<String> here = online.among(friends.stream()
                .filter(Contact::mutual)
                .map(each -> each.player().id())
                .toList());
        return each -> new Friend(
                each.player(),
                each.mutual(),
                each.mutual() ? here.contains(each.player().id()) : null);
    }

    /** An id that nobody can have finds nobody. */
    private static @Nullable String plausible(@Nullable String id) {
        return id == null || Ids.plausible(id) ? id : "";
    }
}
