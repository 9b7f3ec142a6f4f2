package dev.hakem.engine.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.lifecycle.decisions.Command.Finish.Reason;
import dev.hakem.engine.lifecycle.decisions.Deadlines;
import dev.hakem.engine.lifecycle.decisions.Lifecycle;
import dev.hakem.engine.lifecycle.decisions.Now;
import dev.hakem.engine.lifecycle.decisions.Rights;
import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.games.numbersort.rules.NumberSort;
import dev.hakem.platform.json.Json;
import dev.hakem.players.identity.Actor;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Chair;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Folds;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Random commands from random people at random times, with no database. */
class LifecycleTest {
    private static final Lifecycle LIFECYCLE = new Lifecycle(Duration.ofSeconds(60), 5000);
    private static final Actor HOST = new Actor("host", "Ada", false);
    private static final List<Actor> PEOPLE = List.of(
            HOST,
            HOST,
            new Actor("guest", "Ece", false),
            new Actor("other", "Can", false),
            new Actor("admin", "admin", true));
    private static final GameRules<?, ?, ?, ?> RULES = GameRules.of(new NumberSort());

    @ParameterizedTest
    @CsvSource({
        "WAITING,WAITING ACTIVE FINISHED",
        "ACTIVE,ACTIVE FINISHING FINISHED",
        "FINISHING,FINISHED",
        "FINISHED,FINISHED"
    })
    void everyPairOfStatuses(Status from, String allowed) {
        for (Status to : Status.values()) {
            assertThat(from.mayBecome(to))
                    .as("%s to %s", from, to)
                    .isEqualTo(List.of(allowed.split(" ", -1)).contains(to.name()));
        }
    }

    @Property(seed = "1", tries = 800)
    void aGameIsTheFoldOfItsEventsAndEndsOnce(@ForAll long seed, @ForAll @IntRange(min = 2, max = 5) int seats) {
        List<Change> history = play(new Chance(Long.toString(seed)), seats);
        List<Event> log = history.stream().map(Change::event).toList();
        Game last = history.get(history.size() - 1).game();

        for (int i = 1; i < history.size(); i++) {
            Game before = history.get(i - 1).game();
            Game after = history.get(i).game();
            assertThat(Folds.of(last, log.subList(0, i + 1))).isEqualTo(after);
            assertThat(after.version()).isEqualTo(i + 1);
            assertThat(before.status().mayBecome(after.status())).isTrue();
            assertThat(after.timing().updatedAt())
                    .isGreaterThanOrEqualTo(before.timing().updatedAt());
            assertThat(after.timing().elapsed())
                    .isGreaterThanOrEqualTo(before.timing().elapsed());
            assertThat(after.result() == null).isEqualTo(after.status().compareTo(Status.ACTIVE) <= 0);
            assertSeating(after);
            assertThat(after.wakeAt() == null).isEqualTo(after.status() == Status.FINISHED);
            if (before.result() != null) {
                assertThat(after.result()).isEqualTo(before.result());
            }
        }
        assertThat(log).filteredOn(event -> event.status() == Status.FINISHED).containsExactly(log.get(log.size() - 1));
    }

    @Test
    void anOutageIsCreditedBeforeADeadlineIsLookedAt() {
        Game game = LIFECYCLE
                .create(create(new Occupant("guest", "Ece"), 2), new Now(0, 0, 500))
                .get(1)
                .game();
        Now afterOutage = new Now(90_000, 90_000, 80_500);

        Change credit = Deadlines.next(game, afterOutage).get(0);
        assertThat(credit.event().detail().millis()).isEqualTo(80_000);
        assertThat(credit.game().timing().deadlineAt()).isEqualTo(110_000);
        assertThat(Deadlines.next(credit.game(), afterOutage)).isEmpty();
    }

    @Test
    void aMoveThatArrivedInTimeIsNotLateForHavingQueued() {
        Game game = LIFECYCLE
                .create(create(new Occupant("guest", "Ece"), 2), new Now(0, 0, 0))
                .get(1)
                .game();
        assertThat(Deadlines.next(game, new Now(29_999, 31_000, 0))).isEmpty();
        assertThat(Deadlines.next(game, new Now(30_000, 31_000, 0))
                        .get(0)
                        .event()
                        .kind())
                .isEqualTo(Event.Kind.TIMEOUT);
    }

    private static void assertSeating(Game game) {
        Seats seats = game.seats();
        assertThat(seats.people()).doesNotHaveDuplicates();
        assertThat(game.toAct()).isSubsetOf(seats.taken()).noneMatch(seats.out()::contains);
        if (game.timing().startedAt() != null) {
            assertThat(seats.players())
                    .hasSizeBetween(2, game.room().maxPlayers())
                    .doesNotContainNull();
        }
        List<GameResult.Standing> standings =
                game.result() == null ? null : game.result().standings(seats);
        if (standings != null && !game.result().reason().equals("admin_closed")) {
            assertThat(standings)
                    .hasSameSizeAs(seats.players())
                    .allMatch(own -> own.rank()
                            == 1
                                    + standings.stream()
                                            .filter(other -> other.rank() < own.rank())
                                            .count());
            assertThat(game.result().winner())
                    .isEqualTo(
                            standings.get(standings.size() - 1).rank() == 1
                                    ? null
                                    : standings.get(0).seat());
            for (int i = 0; i < seats.out().size(); i++) {
                assertThat(game.result().rankOf(seats, seats.out().get(i))).isEqualTo(seats.size() - i);
            }
        }
    }

    private static List<Change> play(Chance chance, int seats) {
        List<Change> history = new ArrayList<>(LIFECYCLE.create(create(null, seats), new Now(0, 0, 0)));
        long time = 0;
        long outage = 0;
        for (int turn = 0; turn < 62; turn++) {
            // The last two turns come after every deadline, with nobody but the server acting.
            time += turn < 60 ? chance.below(1500) : 1_000_000;
            outage += turn < 60 && chance.below(20) == 0 ? chance.below(5000) : 0;
            Now now = new Now(time - chance.below(2000), time, outage);
            Game game = history.get(history.size() - 1).game();
            Command command = turn < 60 ? command(chance) : new Command.Settle();
            if (Rights.check(game, command) == null) {
                for (var due = Deadlines.next(game, now); !due.isEmpty(); due = Deadlines.next(game, now)) {
                    history.addAll(due);
                    game = due.get(due.size() - 1).game();
                }
                history.addAll(LIFECYCLE.decide(game, command, now).changes());
            }
        }
        return history;
    }

    private static Command command(Chance chance) {
        Actor actor = chance.pick(PEOPLE);
        return switch (chance.below(40)) {
            case 0 ->
                new Command.Finish(
                        actor, chance.pick(List.of(Reason.values())), chance.below(2) == 0 ? Chair.GUEST : null, null);
            case 1 -> chance.below(4) == 0 ? new Command.Forfeit(actor.id()) : new Command.Tick();
            case 14 -> new Command.Leave(actor, chance.below(2) == 0 ? null : Chair.at(chance.below(5)));
            case 15, 16 -> new Command.Start(actor);
            case 17, 18 -> new Command.AddBot(actor, Bot.Level.EASY, null);
            case 19 -> new Command.Finish(actor, Reason.RESIGN, null, null);
            case 2, 3 -> new Command.Settle();
            case 4, 5, 6, 7 -> new Command.Draw(actor, chance.pick(List.of(DrawAction.values())), null);
            case 8, 9, 10, 11, 12, 13 ->
                new Command.Join(actor, null, chance.below(3) == 0 ? Chair.at(chance.below(5)) : null);
            default ->
                new Command.Move(
                        actor, Json.object().put("from", chance.below(4)).put("to", chance.below(4)), null);
        };
    }

    private static Command.Create create(Occupant guest, int seats) {
        Room room =
                new Room("game", "number-sort", 1, "seed", "main", null, false, null, null, List.of(), 2, seats, null);
        Object options = RULES.checkOptions(Json.tree(Map.of("level", Duel.LEVEL, "timeLimitSeconds", 30)), seats);
        return new Command.Create(
                room, Arrays.asList(HOST.occupant(), guest), RULES.deal(options, seats, new Chance("deal")), null);
    }
}
