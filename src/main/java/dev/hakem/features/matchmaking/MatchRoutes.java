package dev.hakem.features.matchmaking;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hakem.engine.creation.GameCreator;
import dev.hakem.engine.creation.GameSetup;
import dev.hakem.engine.creation.RoomText;
import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.lifecycle.decisions.GameRefusals;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.types.GameTypes;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.engine.views.GameView;
import dev.hakem.engine.views.Views;
import dev.hakem.features.matchmaking.Tickets.Sought;
import dev.hakem.features.matchmaking.Tickets.Ticket;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.text.UserText;
import dev.hakem.platform.threads.Threads;
import dev.hakem.players.auth.Caller;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.table.Chair;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.node.ObjectNode;

/** Quick match. */
@RestController
record MatchRoutes(
        Tickets tickets,
        Matchmaker matchmaker,
        GameTypes types,
        GameCreator creator,
        RoomText text,
        GameQueries games,
        RateLimits rates,
        Settings settings) {
    private static final Duration ROUND_WAIT = Duration.ofSeconds(2);
    private static final long LONGEST_PAUSE_MILLIS = 1300;

    record Seek(
            @Nullable String gameType,
            @Nullable String lobby,
            @Nullable Integer players,
            @Nullable ObjectNode options) {}

    enum SearchStatus {
        IDLE,
        QUEUED,
        MATCHED
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record SearchView(
            SearchStatus status,
            @Nullable GameView game,
            @Nullable Sought ticket,
            @Nullable String interruptedBy) {}

    @PostMapping("/api/matchmaking")
    ResponseEntity<SearchView> seek(Caller caller, @RequestBody Seek body) {
        InstalledType type = types.named(InvalidInput.required("gameType", body.gameType()));
        String lobby = UserText.lobby(requireNonNullElse(body.lobby(), GameSetup.MAIN_LOBBY));

        int players = type.checkCount(
                "players", InvalidInput.between("players", body.players(), 2, Chair.ALL.size(), Room.DUEL_PLAYERS));
        rates.command(caller.id());
        Ticket ticket = tickets.askAfter(caller.id()).orElse(null);
        if (ticket == null || !ticket.paired()) {
            text.check(null, lobby, body.options(), null);
            enter(caller, new Pool(type.id(), lobby, players, options(caller, type, players, body.options(), ticket)));
            matchmaker.awaitRound(ROUND_WAIT);
            ticket = tickets.askAfter(caller.id()).orElse(null);
        }
        GameView game = game(awaitGame(ticket, caller), caller);
        return game == null
                ? ResponseEntity.accepted()
                        .body(new SearchView(SearchStatus.QUEUED, null, ticket == null ? null : ticket.sought(), null))
                : ResponseEntity.ok(new SearchView(SearchStatus.MATCHED, game, null, null));
    }

    @GetMapping("/api/matchmaking")
    SearchView search(Caller caller) {
        Ticket ticket = tickets.askAfter(caller.id()).orElse(null);
        if (ticket == null || ticket.interruptedBy() != null) {
            return new SearchView(SearchStatus.IDLE, null, null, ticket == null ? null : ticket.interruptedBy());
        }
        GameView game = game(ticket, caller);
        return game == null
                ? new SearchView(SearchStatus.QUEUED, null, ticket.sought(), null)
                : new SearchView(SearchStatus.MATCHED, game, null, null);
    }

    @DeleteMapping("/api/matchmaking")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void leave(Caller caller) {
        tickets.leave(caller.id());
    }

    /** Options that can't be dealt are refused now, since nobody could be told once the table has gathered. */
    private @Nullable String options(
            Caller caller, InstalledType type, int players, @Nullable ObjectNode requested, @Nullable Ticket held) {
        if (requested == null) {
            return null;
        }
        GameSetup setup = new GameSetup(type, caller.actor().occupant())
                .players(players, players)
                .rated(type.rated());
        String defaults = Json.writeSorted(creator.filledOptions(setup));
        String options = Json.writeSorted(creator.filledOptions(setup.options(requested)));
        if (options.equals(defaults)) {
            return null;
        }
        if (held == null || !options.equals(held.sought().options())) {
            creator.deal(setup);
        }
        return options;
    }

    private void enter(Caller caller, Pool pool) {
        int openGames = settings.limits().openGames();
        if (tickets.openGames(caller.id()) >= openGames) {
            throw new Refused(GameRefusals.tooManyGames(openGames));
        }
        tickets.enter(caller.id(), pool);
    }

    /** A paired ticket's game is moments away, on this node or another. */
    private @Nullable Ticket awaitGame(@Nullable Ticket first, Caller caller) {
        Ticket ticket = first;
        for (long pause = 20; pause < LONGEST_PAUSE_MILLIS; pause *= 2) {
            if (ticket == null || !ticket.paired() || ticket.gameId() != null) {
                break;
            }
            Threads.pause(Duration.ofMillis(pause));
            ticket = tickets.askAfter(caller.id()).orElse(null);
        }
        return ticket;
    }

    private @Nullable GameView game(@Nullable Ticket ticket, Caller caller) {
        return Optional.ofNullable(ticket)
                .map(Ticket::gameId)
                .flatMap(games::find)
                .map(game -> Views.game(game, caller.actor()))
                .orElse(null);
    }
}
