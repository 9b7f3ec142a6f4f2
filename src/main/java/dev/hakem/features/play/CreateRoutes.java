package dev.hakem.features.play;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.commands.IdempotencyKeys;
import dev.hakem.engine.creation.GameCreator;
import dev.hakem.engine.creation.GameRequest;
import dev.hakem.engine.creation.GameSetup;
import dev.hakem.engine.creation.RoomText;
import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.types.GameTypes;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.engine.views.GameView;
import dev.hakem.engine.views.GameView.Visibility;
import dev.hakem.features.friends.Blocks;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.players.accounts.Accounts;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.Bot;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.time.Duration;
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

/** The route that makes a game. */
@RestController
record CreateRoutes(
        GameTypes types, GameCreator creator, RoomText text, RateLimits rates, Accounts accounts, Blocks blocks) {
    private static final int MAX_LIFETIME_SECONDS = (int) Room.LONGEST_WAIT.toSeconds();

    enum Opponent {
        HUMAN,
        BOT,
        NONE
    }

    record NewGame(
            @Nullable String gameType,
            @Nullable ObjectNode options,
            @Nullable Visibility visibility,
            @Nullable String lobby,
            @Nullable ObjectNode metadata,
            @Nullable Opponent opponent,
            Bot.@Nullable Level botLevel,
            @Nullable Integer minPlayers,
            @Nullable Integer maxPlayers,
            @Nullable Integer expiresInSeconds,
            @Nullable String challenge)
            implements GameRequest {}

    @PostMapping("/api/games")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<GameView> create(
            Caller caller, @RequestBody NewGame body, @RequestHeader(IdempotencyKeys.HEADER) @Nullable String key) {
        InstalledType type = body.typeAmong(types);
        GameSetup setup =
                body.setup(type, caller.actor().occupant(), caller.id(), key).mayDealUnlisted(caller.isAdmin());
        if (body.expiresInSeconds() != null) {
            setup.lifetime(Duration.ofSeconds(
                    InvalidInput.between("expiresInSeconds", body.expiresInSeconds(), 1, MAX_LIFETIME_SECONDS, 1)));
        }
        rates.command(caller.id());
        if (body.challenge() == null) {
            seat(setup, type, body);
        } else {
            challenge(setup, type, body, body.challenge(), caller);
        }
        text.check(body);
        return RouteReplies.createdGame(creator.open(setup), caller);
    }

    private void challenge(GameSetup setup, InstalledType type, NewGame body, String playerId, Caller caller) {
        boolean plain = body.visibility() != Visibility.PUBLIC
                && requireNonNullElse(body.opponent(), Opponent.HUMAN) == Opponent.HUMAN
                && requireNonNullElse(body.minPlayers(), 2) == 2
                && requireNonNullElse(body.maxPlayers(), 2) == 2;
        if (!plain || !type.playerCounts().contains(2)) {
            throw new InvalidInput(
                    "challenge", new Text("is for a private game of two people", "iki kişilik özel bir oyun içindir"));
        }
        String id = accounts.find(playerId).orElseThrow(Accounts::noSuchPlayer).id();
        if (id.equals(caller.id()) || !Occupant.isPerson(id)) {
            throw new InvalidInput("challenge", new Text("must be another person", "başka bir kişi olmalı"));
        }
        blocks.checkMayReach(caller.id(), List.of(id));
        rates.invitation(caller.id());
        setup.challenging(id);
    }

    private static void seat(GameSetup setup, InstalledType type, NewGame body) {
        boolean alone = body.opponent() == Opponent.NONE;
        requireOpponent(
                !alone || type.solo(), Text.of("%s can't be played alone", "%s tek başına oynanamaz", type.id()));
        int min = alone ? 1 : body.maxPlayers() == null ? type.usualPlayers() : type.fewestInCompany();
        min = body.minPlayers() == null ? min : type.checkCount("minPlayers", body.minPlayers());
        int max = body.maxPlayers() == null ? min : type.checkCount("maxPlayers", body.maxPlayers());
        if (max < min) {
            throw new InvalidInput(
                    "maxPlayers",
                    Text.of("must be at least minPlayers, which is %d", "en az minPlayers kadar, yani %d olmalı", min));
        }
        requireOpponent(
                !alone || max == 1, new Text("a game with none has one player", "rakipsiz oyun tek kişiliktir"));
        setup.players(min, max);
        if (body.opponent() == Opponent.BOT) {
            requireOpponent(type.hasBot(), Text.of("%s has no bot", "%s oyununun botu yok", type.id()));
            requireOpponent(
                    max > 1, new Text("a game of one has no seat for a bot", "tek kişilik oyunda bota yer yok"));
            setup.againstBots(requireNonNullElse(body.botLevel(), Bot.Level.MEDIUM));
        }
    }

    private static void requireOpponent(boolean offered, Text otherwise) {
        if (!offered) {
            throw new InvalidInput("opponent", otherwise);
        }
    }
}
