package dev.hakem.features.backend;

import dev.hakem.engine.commands.IdempotencyKeys;
import dev.hakem.engine.commands.Reply;
import dev.hakem.engine.creation.GameCreator;
import dev.hakem.engine.creation.GameRequest;
import dev.hakem.engine.creation.RoomText;
import dev.hakem.engine.lifecycle.Arrangement;
import dev.hakem.engine.types.GameTypes;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.engine.views.GameView;
import dev.hakem.features.play.RouteReplies;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.text.UserText;
import dev.hakem.players.accounts.Accounts;
import dev.hakem.players.accounts.Player;
import dev.hakem.players.accounts.Role;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import dev.hakem.players.auth.OutsideAccounts;
import dev.hakem.players.auth.OutsideUser;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.node.ObjectNode;

/** The route by which a back end or an admin seats given players. */
@RestController
record ArrangeRoutes(
        GameTypes types,
        GameCreator creator,
        RoomText text,
        Accounts accounts,
        OutsideAccounts outside,
        RateLimits rates) {
    record Seated(
            @Nullable String id,
            @Nullable String externalId,
            @Nullable String name) {}

    record ArrangedGame(
            @Nullable String gameType,
            @Nullable ObjectNode options,
            GameView.@Nullable Visibility visibility,
            @Nullable String lobby,
            @Nullable ObjectNode metadata,
            @Nullable List<@Nullable Seated> players,
            @Nullable Integer minPlayers,
            @Nullable Integer maxPlayers,
            @Nullable Boolean rated,
            @Nullable String startsAt)
            implements GameRequest {}

    @PostMapping("/api/admin/games")
    @OpenToKeys
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<GameView> arrange(
            Caller admin, @RequestBody ArrangedGame body, @RequestHeader(IdempotencyKeys.HEADER) @Nullable String key) {
        InstalledType type = body.typeAmong(types);
        List<@Nullable Seated> wanted = InvalidInput.required("players", body.players());
        int count = type.checkCount("players", wanted.size());
        InvalidInput.between("minPlayers", body.minPlayers(), 1, count, count);
        InvalidInput.between("maxPlayers", body.maxPlayers(), count, Chair.ALL.size(), count);
        boolean rated = type.checkRated(body.rated());
        Long startsAt = UserText.startTime(body.startsAt());
        rates.backEndCall(admin.id());
        text.check(body);

        List<Occupant> players = new ArrayList<>();
        for (Seated each : wanted) {
            try {
                players.add(check(find(InvalidInput.required("", each)), players, type.hasBot() && !rated));
            } catch (InvalidInput fault) {
                throw fault.under("players." + players.size());
            }
        }
        Reply reply = creator.open(body.setup(type, players.get(0), admin.id(), key)
                .arranged(Arrangement.by(admin.id(), startsAt), players.subList(1, count))
                .mayDealUnlisted(true)
                .rated(rated));
        return RouteReplies.createdGame(reply, admin);
    }

    private Player find(Seated seated) {
        if ((seated.id() == null) == (seated.externalId() == null) || (seated.id() != null && seated.name() != null)) {
            throw new InvalidInput(
                    "", new Text("must be {id} or {externalId, name}", "{id} ya da {externalId, name} olmalı"));
        }
        return seated.id() == null
                ? outside.vouchedFor(OutsideUser.checked(seated.externalId(), seated.name()))
                        .player()
                : accounts.find(seated.id())
                        .orElseThrow(() ->
                                new InvalidInput("id", new Text("there is no such player", "böyle bir oyuncu yok")));
    }

    private static Occupant check(Player player, List<Occupant> earlier, boolean botsMayPlay) {
        if (player.role() == Role.BOT && !botsMayPlay) {
            throw new InvalidInput(
                    "id",
                    new Text(
                            "a bot plays only unrated games, of a type that has one",
                            "botlar yalnızca botu olan oyunları, puansız oynar"));
        }
        if (player.role() != Role.BOT
                && earlier.stream().anyMatch(each -> each.id().equals(player.id()))) {
            throw new InvalidInput("", new Text("this player has a seat already", "bu oyuncunun zaten bir yeri var"));
        }
        return new Occupant(player.id(), player.name());
    }
}
