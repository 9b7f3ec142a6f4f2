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
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.players.auth.Caller;
import dev.hakem.rules.Bot;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.time.Duration;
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
record CreateRoutes(GameTypes types, GameCreator creator, RoomText text, RateLimits rates) {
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
            @Nullable Integer expiresInSeconds)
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
        seat(setup, type, body);
        rates.command(caller.id());
        text.check(body);
        return RouteReplies.createdGame(creator.open(setup), caller);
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
