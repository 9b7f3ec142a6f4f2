package dev.hakem.features.tournaments;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.creation.Deals;
import dev.hakem.engine.creation.GameCreator;
import dev.hakem.engine.creation.GameSetup;
import dev.hakem.engine.lifecycle.Arrangement;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.types.GameTypes;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.features.tournaments.formats.Match;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Json;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Makes the referee's games agree with a tournament's state: opens those that are planned, and ends those that are no longer wanted. Any of it may be repeated. */
@Component
record MatchGames(GameTypes types, GameCreator creator, Referee referee, TournamentWrites writes) {
    private static final Logger LOG = LoggerFactory.getLogger(MatchGames.class);

    /** How long past its start, or its tournament's end, a game that is not open is still waited for. */
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private record PendingGame(
            Match match,
            TournamentState.MatchGame game,
            @Nullable Command closing) {}

    static boolean areInOrder(TournamentState state) {
        return pendingGames(state).isEmpty();
    }

    /** False where something is left for another try. */
    boolean putInOrder(TournamentState state) {
        Tournament tournament = state.tournament();
        Function<String, TournamentState.Entrant> entrantsById = state.entrantsById();
        boolean shared = tournament.terms().deals() != Deals.ONE_A_GAME
                && state.games().stream()
                                .filter(game -> game.round() == tournament.round() && game.number() == 1)
                                .count()
                        > 1;
        Map<PendingGame, CompletableFuture<?>> underWay = new LinkedHashMap<>();
        String deal = null;
        for (PendingGame pendingGame : pendingGames(state)) {
            try {
                if (pendingGame.closing() != null) {
                    underWay.put(pendingGame, referee.submit(pendingGame.game().id(), pendingGame.closing()));
                } else if (tournament.isOver()) {
                    // Another node may be opening it this moment, and then it must be called off.
                    underWay.put(
                            pendingGame,
                            CompletableFuture.failedFuture(
                                    Refused.unavailable(new Text("The tournament is over", "Turnuva bitti"))));
                } else {
                    boolean common = shared && pendingGame.game().number() == 1;
                    GameSetup setup = setup(
                            tournament,
                            pendingGame,
                            entrantsById,
                            common || tournament.terms().deals() == Deals.ONE_FOR_ALL);
                    if (common && deal == null) {
                        deal = writes.deal(tournament.id(), tournament.round(), () -> creator.deal(setup))
                                .orElseThrow(Refused::databaseUnavailable);
                    }
                    underWay.put(pendingGame, creator.submit(setup.dealt(common ? deal : null)));
                }
            } catch (RuntimeException failure) {
                underWay.put(pendingGame, CompletableFuture.failedFuture(failure));
                // The rest would most likely fail as slowly.
                break;
            }
        }
        boolean done = true;
        for (Map.Entry<PendingGame, CompletableFuture<?>> each : underWay.entrySet()) {
            try {
                each.getValue().join();
            } catch (CompletionException failure) {
                done &= giveUp(tournament, each.getKey(), Refused.from(failure));
            }
        }
        return done;
    }

    private boolean giveUp(Tournament tournament, PendingGame pendingGame, Refused refused) {
        boolean early = tournament.readAt()
                < requireNonNullElse(tournament.finishedAt(), pendingGame.game().startsAt()) + PATIENCE.toMillis();
        if (pendingGame.closing() != null || (Refused.isPassing(refused) && early)) {
            return false;
        }
        LOG.warn(
                "A game of tournament {} can't be opened, and counts as void: {}",
                tournament.id(),
                refused.getMessage());
        writes.giveUp(pendingGame.game().id());
        return true;
    }

    private GameSetup setup(
            Tournament tournament,
            PendingGame pendingGame,
            Function<String, TournamentState.Entrant> entrantsById,
            boolean veiled) {
        Terms terms = tournament.terms();
        TournamentState.MatchGame game = pendingGame.game();
        Occupant first = entrantsById.apply(pendingGame.match().first()).player();
        Occupant second =
                entrantsById.apply(requireNonNull(pendingGame.match().second())).player();
        InstalledType type = types.all().stream()
                .filter(each -> each.id().equals(terms.gameType()))
                .findFirst()
                .orElseThrow(() -> Refused.unavailable(new Text(
                        "This server lacks the tournament's game type", "Bu sunucuda turnuvanın oyun türü yok")));
        String organiser = terms.organiser().id();
        return new GameSetup(type, game.firstHosts() ? first : second)
                .options(Json.read(terms.options(), JsonNode.class))
                .room(terms.lobby(), false, null)
                .known(game.id(), terms.invite())
                .arranged(
                        new Arrangement(
                                terms.official() ? organiser : null,
                                game.startsAt(),
                                tournament.id(),
                                organiser,
                                true,
                                veiled),
                        List.of(game.firstHosts() ? second : first))
                .rated(terms.rated())
                // The level was allowed when the tournament was made, and unlisting it must not stop the night.
                .mayDealUnlisted(true)
                .once(new Receipt("tournament game " + game.id(), 0));
    }

    private static List<PendingGame> pendingGames(TournamentState state) {
        Function<Match, List<TournamentState.MatchGame>> schedule = state.schedule();
        Function<String, TournamentState.Entrant> entrantsById = state.entrantsById();
        List<PendingGame> pendingGames = new ArrayList<>();
        for (Match match : state.matches()) {
            for (TournamentState.MatchGame game : schedule.apply(match)) {
                Command closing = game.opened()
                        ? closing(
                                state.tournament(),
                                match.players().stream().map(entrantsById).toList())
                        : null;
                if (game.outcome() == null && (closing != null || !game.opened())) {
                    pendingGames.add(new PendingGame(match, game, closing));
                }
            }
        }
        return pendingGames;
    }

    /** Leaving forfeits the game. Being removed is the organiser's doing, which must not reach anyone's record. */
    private static @Nullable Command closing(Tournament tournament, List<TournamentState.Entrant> players) {
        if (tournament.isOver() || players.stream().anyMatch(each -> each.gone() == TournamentState.Gone.REMOVED)) {
            return new Command.CallOff();
        }
        return players.stream()
                .filter(each -> each.gone() != null)
                .findFirst()
                .map(each -> new Command.Forfeit(each.player().id()))
                .orElse(null);
    }
}
