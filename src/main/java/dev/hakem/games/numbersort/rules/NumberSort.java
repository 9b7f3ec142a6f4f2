package dev.hakem.games.numbersort.rules;

import static java.util.Objects.requireNonNull;

import dev.hakem.games.numbersort.rules.board.Board;
import dev.hakem.games.numbersort.rules.board.Obstacle;
import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.board.Route;
import dev.hakem.games.numbersort.rules.board.Step;
import dev.hakem.games.numbersort.rules.level.Difficulty;
import dev.hakem.games.numbersort.rules.level.Generator;
import dev.hakem.games.numbersort.rules.level.Level;
import dev.hakem.games.numbersort.rules.level.LevelDraft;
import dev.hakem.games.numbersort.rules.level.Problem;
import dev.hakem.games.numbersort.rules.level.ProvedLevel;
import dev.hakem.games.numbersort.rules.level.Recipe;
import dev.hakem.games.numbersort.rules.solver.Budget;
import dev.hakem.games.numbersort.rules.solver.SearchResult;
import dev.hakem.games.numbersort.rules.solver.SearchResult.Finding;
import dev.hakem.games.numbersort.rules.solver.Solver;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.Words;
import dev.hakem.rules.Chance;
import dev.hakem.rules.Hint;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Moment;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.Ruling;
import dev.hakem.rules.table.TableBot;
import dev.hakem.rules.table.TableGame;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Everyone gets the same level on a board of their own, and the first to solve it wins. With over two, the rest race on for places. */
public final class NumberSort implements TableGame<Options, Race, Move, Effect> {
    public static final String ID = "number-sort";

    private static final int DUEL_SECONDS = 300;
    private static final int MAX_SECONDS = 3_600;

    /** A daily puzzle has the rest of its day, which may have an hour more than usual. */
    private static final int MAX_DAILY_SECONDS = 26 * 3_600;

    /** Even an untimed game ends. */
    private static final long UNTIMED_MILLIS = Duration.ofDays(365).toMillis();

    private static final int GRACE_SECONDS = 30;
    private static final int MAX_GRACE_SECONDS = 600;

    private final Guide guide = new Guide(puzzle -> Solver.shortest(puzzle, Budget.QUICK));
    private final SortingBot bot = new SortingBot();

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String name() {
        return "Number Sort";
    }

    @Override
    public List<Integer> playerCounts() {
        return IntStream.rangeClosed(1, Chair.ALL.size()).boxed().toList();
    }

    @Override
    public boolean choosesDeal(Options options) {
        return options.difficulty() == null;
    }

    @Override
    public Options options(Options requested, List<Chair> seats) {
        long sources = Stream.of(requested.difficulty(), requested.levelId(), requested.level())
                .filter(Objects::nonNull)
                .count();
        if (sources > 1) {
            throw new InvalidInput(
                    requested.level() == null ? "levelId" : "level",
                    new Text(
                            "give only one of difficulty, levelId and level",
                            "difficulty, levelId ve level alanlarından yalnızca birini verin"));
        }
        int fallback = seats.size() == 1 ? MAX_SECONDS : DUEL_SECONDS;
        String daily = seats.size() == 1 ? requested.daily() : null;
        int most = daily == null ? MAX_SECONDS : MAX_DAILY_SECONDS;
        int seconds = InvalidInput.between("timeLimitSeconds", requested.timeLimitSeconds(), 2, most, fallback);
        boolean untimed = Boolean.TRUE.equals(requested.untimed());
        if (untimed && seats.size() > 1) {
            throw new InvalidInput(
                    "untimed", new Text("is for solo games only", "yalnızca tek kişilik oyunlar içindir"));
        }
        if (untimed && seconds != fallback) {
            throw new InvalidInput(
                    "timeLimitSeconds",
                    new Text("an untimed game takes no time limit", "süresiz bir oyuna süre verilemez"));
        }
        return new Options(
                sources == 0 ? Difficulty.EASY : requested.difficulty(),
                requested.levelId(),
                requested.level() == null ? null : withoutUnknownFields(requested.level()),
                seconds,
                Boolean.TRUE.equals(requested.blind()),
                untimed ? true : null,
                InvalidInput.between("graceSeconds", requested.graceSeconds(), 0, MAX_GRACE_SECONDS, GRACE_SECONDS),
                requested.levelId() == null ? null : requested.unlisted(),
                (seats.size() == 1 && requested.levelId() != null) ? true : null,
                daily);
    }

    @Override
    public Options rematch(Options options, Race last, Chair hostWas) {
        return options.daily() == null ? options : options.afterDaily();
    }

    /** A {@code levelId} is unknown here: the catalogue is the server's, which deals those games itself. */
    @Override
    public Race deal(Options options, List<Chair> seats, Chance chance) {
        if (options.levelId() != null) {
            throw Options.unknownLevel();
        }
        if (options.level() == null) {
            return Race.start(
                    Generator.generate(Recipe.of(requireNonNull(options.difficulty())), chance), seats.size());
        }
        LevelDraft draft = LevelDraft.read(options.level(), 1);
        Level level = requireNonNull(draft.level());
        SearchResult answer = guide.from(level.puzzle());
        if (answer.route() == null) {
            throw Problem.refusal("level", List.of(draft.unproved(answer)));
        }
        return Race.start(ProvedLevel.of(level, answer), seats.size());
    }

    @Override
    public Race redeal(Options options, Race dealt, List<Chair> seats, Chance chance) {
        return Race.start(dealt.course(), seats.size());
    }

    /** Any table's board would show the others the way. */
    @Override
    public Optional<Options> sharedDeal(Options requested) {
        return Optional.of(requested.blindByDefault());
    }

    /** An open board could be copied, move for move. */
    @Override
    public Options ratedOptions(Options requested) {
        return requested.blindByDefault();
    }

    @Override
    public Ruling<Race, Effect> move(Options options, Race race, Chair seat, Move move, Moment moment) {
        if (!race.isPlaying(seat)) {
            return new Ruling.Illegal<>(
                    "already_solved", new Text("you have solved your board", "tahtanızı zaten çözdünüz"));
        }
        Puzzle puzzle = race.course().puzzle();
        Race.Lane lane = race.lane(seat);
        if (move.undo() != null) {
            return undo(options, race, seat);
        }
        if (move.from() == null || move.to() == null) {
            return new Ruling.Accepted<>(race.with(seat, lane.movedTo(puzzle.start(), null)), Effect.NONE, null);
        }
        Obstacle refusal = puzzle.refusal(lane.board(), move.from(), move.to());
        if (refusal != null) {
            return new Ruling.Illegal<>(Words.of(refusal), refusal.message());
        }
        Board.Landing landing = lane.board().move(move.from(), move.to());
        Route trail = options.undo() == null ? null : lane.trailWith(new Step(move.from(), move.to()));
        Race next = race.with(seat, lane.movedTo(landing.board(), trail));
        Effect effect = landing.merges().isEmpty() ? Effect.NONE : new Effect(landing.merges());
        if (!puzzle.solved(landing.board())) {
            return new Ruling.Accepted<>(next, effect, null);
        }
        if (race.field() == null) {
            return new Ruling.Accepted<>(next, effect, Ending.win(seat, "solved"));
        }
        next = next.solvedBy(seat, moment.elapsed());
        return new Ruling.Accepted<>(
                next, effect, next.playing().isEmpty() || graceMillis(options) == 0 ? next.ending() : null);
    }

    private static Ruling<Race, Effect> undo(Options options, Race race, Chair seat) {
        if (options.undo() == null) {
            return new Ruling.Illegal<>(
                    "no_undo",
                    new Text(
                            "only a solo game of a catalogue level has undo",
                            "yalnızca katalog bölümlerinin tek kişilik oyunlarında geri alınır"));
        }
        Race.Lane lane = race.lane(seat);
        if (lane.trail() == null) {
            return new Ruling.Illegal<>(
                    "nothing_to_undo", new Text("the board is at its start", "tahta zaten başlangıçta"));
        }
        return new Ruling.Accepted<>(race.with(seat, lane.undone(race.course().puzzle())), Effect.NONE, null);
    }

    @Override
    public List<Chair> toAct(Options options, Race race) {
        return race.playing();
    }

    @Override
    public long deadline(Options options, Race race) {
        long limit = Boolean.TRUE.equals(options.untimed())
                ? UNTIMED_MILLIS
                : requireNonNull(options.timeLimitSeconds()) * 1000L;
        Long firstSolveAt = race.field() == null ? null : race.field().firstSolveAt();
        return firstSolveAt == null ? limit : Math.min(limit, firstSolveAt + graceMillis(options));
    }

    @Override
    public Ruling.Accepted<Race, Effect> timeout(Options options, Race race, Moment moment) {
        return new Ruling.Accepted<>(race, null, race.guest() == null ? Ending.loss("timeout") : race.ending());
    }

    @Override
    public Ruling.Accepted<Race, Effect> dropOut(Options options, Race race, Chair seat, Moment moment) {
        Race rest = race.without(seat);
        return new Ruling.Accepted<>(rest, null, rest.playing().isEmpty() ? rest.ending() : null);
    }

    @Override
    public boolean hasFinished(Options options, Race race, Chair seat) {
        return race.solvers().contains(seat);
    }

    /** An imported level's id is a hash of its board, so a small board could be found from it. */
    @Override
    public Object viewOptions(Options options, Onlooker viewer) {
        return Boolean.TRUE.equals(options.unlisted()) && !viewer.mayKnowDeal() ? options.on(null, false) : options;
    }

    @Override
    public Object viewState(Options options, Race race, Onlooker viewer, long elapsed) {
        return new RaceView(
                race,
                seesAll(options, viewer)
                        ? Chair.ALL
                        : Stream.ofNullable(viewer.seat()).toList());
    }

    @Override
    public @Nullable Object viewMove(Options options, Chair mover, Move move, Onlooker viewer) {
        return sees(options, viewer, mover) ? move : null;
    }

    @Override
    public @Nullable Object viewEffect(Options options, @Nullable Chair mover, Effect effect, Onlooker viewer) {
        return sees(options, viewer, mover) ? effect : null;
    }

    @Override
    public Optional<TableBot<Options, Race, Move>> bot() {
        return Optional.of(bot);
    }

    /** Where no way on is known the advice is to restart, from where one always is. */
    @Override
    public Optional<Hint<Move>> hint(Options options, Race race, Chair seat) {
        if (options.daily() != null) {
            return Optional.empty();
        }
        SearchResult answer = guide.from(race.course(), race.lane(seat).board());
        Route route = answer.route();
        if (route == null) {
            return Optional.of(new Hint<>(Move.RESTART, answer.finding() == Finding.UNSOLVABLE ? false : null, null));
        }
        return Optional.of(new Hint<>(route.length() == 0 ? null : Move.of(route.step(0)), true, route.length()));
    }

    private static boolean sees(Options options, Onlooker viewer, @Nullable Chair owner) {
        return seesAll(options, viewer) || viewer.seat() == owner;
    }

    private static boolean seesAll(Options options, Onlooker viewer) {
        return !Boolean.TRUE.equals(options.blind()) || viewer.decided();
    }

    private static long graceMillis(Options options) {
        return requireNonNull(options.graceSeconds()) * 1000L;
    }

    /** The options go out with every event, so an inline level keeps only what the format knows. */
    private static JsonNode withoutUnknownFields(JsonNode written) {
        if (!written.isObject()) {
            throw new InvalidInput("level", new Text("must be an object", "nesne olmalı"));
        }
        LevelDraft draft = LevelDraft.read(written, 1);
        if (draft.level() == null) {
            throw Problem.refusal("level", draft.problems());
        }
        return Json.tree(draft.level());
    }
}
