package dev.hakem.features.tournaments;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.creation.Deals;
import dev.hakem.engine.creation.GameCreator;
import dev.hakem.engine.creation.GameSetup;
import dev.hakem.engine.lifecycle.Arrangement;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Json;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Makes the referee's games agree with a tournament's state: opens those that are planned, and ends those that are no longer wanted. Any of it may be repeated. */
@Component
record MatchGames(TournamentRules rules, GameCreator creator, Referee referee, TournamentWrites writes) {
    private static final Logger LOG = LoggerFactory.getLogger(MatchGames.class);

    /** How long past its start, or its tournament's end, a game that is not open is still waited for. */
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private record PendingGame(
            TournamentState.MatchGame game, @Nullable Command closing) {}

    static boolean areInOrder(TournamentState state) {
        return pendingGames(state).isEmpty();
    }

    /** When a larger table starts, whoever has gone from it meanwhile must be put out. */
    static Stream<Long> alarms(TournamentState state) {
        return state.games().stream()
                .filter(game -> game.outcome() == null && game.seats().size() > 2)
                .map(TournamentState.MatchGame::startsAt);
    }

    /** False where something is left for another try. */
    boolean putInOrder(TournamentState state) {
        Tournament tournament = state.tournament();
        Function<String, TournamentState.Entrant> entrantsById = state.entrantsById();
        Set<String> sharing = sharingTheDeal(state);
        Map<PendingGame, CompletableFuture<?>> underWay = new LinkedHashMap<>();
        String deal = null;
        InstalledType type = null;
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
                    boolean common = sharing.contains(pendingGame.game().id());
                    type = type == null ? rules.of(tournament) : type;
                    GameSetup setup = setup(
                            type,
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
                if (each.getKey().closing() instanceof Command.Forfeit forfeit) {
                    writes.putOut(each.getKey().game().id(), forfeit.playerId());
                }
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
            InstalledType type,
            Tournament tournament,
            PendingGame pendingGame,
            Function<String, TournamentState.Entrant> entrantsById,
            boolean veiled) {
        Terms terms = tournament.terms();
        TournamentState.MatchGame game = pendingGame.game();
        List<Occupant> seated = game.seats().stream()
                .map(entrantsById)
                .map(TournamentState.Entrant::player)
                .toList();
        String organiser = terms.organiser().id();
        return new GameSetup(type, seated.get(0))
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
                        seated.subList(1, seated.size()))
                .rated(terms.rated())
                // The level was allowed when the tournament was made, and unlisting it must not stop the night.
                .mayDealUnlisted(true)
                .once(new Receipt("tournament game " + game.id(), 0));
    }

    /** The ids of the round's first games that start together. A deal is for one number of players, so at its full tables. */
    private static Set<String> sharingTheDeal(TournamentState state) {
        Tournament tournament = state.tournament();
        if (tournament.terms().deals() == Deals.ONE_A_GAME || tournament.isArena()) {
            return Set.of();
        }
        int full = state.matches().stream()
                .filter(match -> match.round() == tournament.round())
                .mapToInt(match -> match.players().size())
                .reduce(0, Math::max);
        List<TournamentState.MatchGame> first = state.games().stream()
                .filter(game -> game.round() == tournament.round()
                        && game.number() == 1
                        && game.seats().size() == full)
                .toList();
        long start =
                first.stream().mapToLong(TournamentState.MatchGame::startsAt).reduce(Long.MAX_VALUE, Math::min);
        Set<String> together = first.stream()
                .filter(game -> game.startsAt() == start)
                .map(TournamentState.MatchGame::id)
                .collect(Collectors.toSet());
        return together.size() > 1 ? together : Set.of();
    }

    private static List<PendingGame> pendingGames(TournamentState state) {
        Function<String, TournamentState.Entrant> entrantsById = state.entrantsById();
        List<PendingGame> pendingGames = new ArrayList<>();
        for (TournamentState.MatchGame game : state.games()) {
            if (game.outcome() == null) {
                Command closing = game.opened() ? closing(state.tournament(), game, entrantsById) : null;
                if (closing != null || !game.opened()) {
                    pendingGames.add(new PendingGame(game, closing));
                }
            }
        }
        return pendingGames;
    }

    /**
     * Leaving forfeits the game, unless it is an arena's and has begun. Being removed is the organiser's doing, which
     * must not reach anyone's record.
     */
    private static @Nullable Command closing(
            Tournament tournament,
            TournamentState.MatchGame game,
            Function<String, TournamentState.Entrant> entrantsById) {
        List<TournamentState.Entrant> gone = game.seats().stream()
                .map(entrantsById)
                .filter(each -> each.gone() != null)
                .toList();
        boolean anyRemoved = gone.stream().anyMatch(each -> each.gone() == TournamentState.Gone.REMOVED);
        if (tournament.isOver()
                || game.number() == TournamentState.MatchGame.RECALLED
                || (anyRemoved && game.seats().size() - gone.size() < 2)) {
            return new Command.CallOff();
        }
        boolean begun = game.startsAt() <= tournament.readAt();
        // Before its start, a forfeit would call off a larger table's game for the others too.
        if (begun ? tournament.isArena() : game.seats().size() > 2) {
            return null;
        }
        return gone.stream()
                .filter(each -> each.gone() == TournamentState.Gone.LEFT
                        && !game.putOut().contains(each.player().id()))
                .findFirst()
                .map(each -> new Command.Forfeit(each.player().id()))
                .orElse(null);
    }
}
