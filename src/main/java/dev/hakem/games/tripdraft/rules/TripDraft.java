package dev.hakem.games.tripdraft.rules;

import dev.hakem.games.tripdraft.rules.Pick.Effect;
import dev.hakem.platform.json.Words;
import dev.hakem.rules.Chance;
import dev.hakem.rules.Moment;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.Ruling;
import dev.hakem.rules.table.TableBot;
import dev.hakem.rules.table.TableGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Two players draft places from one pool, each for a trip of their own. */
public final class TripDraft implements TableGame<DraftOptions, Draft, Pick, Effect> {
    private static final int TOP_SCORE = 9;

    private final int rulesVersion;

    public TripDraft() {
        this(2);
    }

    private TripDraft(int rulesVersion) {
        this.rulesVersion = rulesVersion;
    }

    @Override
    public String id() {
        return "trip-draft";
    }

    @Override
    public String name() {
        return "Trip Draft";
    }

    @Override
    public List<Integer> playerCounts() {
        return List.of(2);
    }

    @Override
    public int rulesVersion() {
        return rulesVersion;
    }

    @Override
    public TableGame<?, ?, ?, ?> olderRules(int rulesVersion) {
        return new TripDraft(rulesVersion);
    }

    /** Every pool has enough of each category for both players to want some, and for every rule to matter. */
    @Override
    public Draft deal(DraftOptions options, List<Chair> seats, Chance chance) {
        List<Place> pool = new ArrayList<>();
        for (Category category : Category.values()) {
            int wanted = switch (category) {
                case EXCLUDED -> 3;
                case LIMITED -> 2 * options.days() + 1;
                case FIXED_TIME -> 2;
                case FLEXIBLE -> 2 * options.days() * options.maxPerDay();
            };
            chance.shuffled(Cappadocia.PLACES).stream()
                    .filter(place -> place.category() == category)
                    .limit(wanted)
                    .forEach(place ->
                            pool.add(Place.of(place.id(), place.name(), place.type(), 1 + chance.below(TOP_SCORE))));
        }
        return Draft.start(options, List.copyOf(pool));
    }

    @Override
    public Ruling<Draft, Effect> move(DraftOptions options, Draft draft, Chair seat, Pick pick, Moment moment) {
        if (seat != draft.turn()) {
            return new Ruling.OutOfTurn<>();
        }
        String id = pick.target();
        Ruling<Draft, Effect> refusal = id == null ? null : refusal(draft, seat, id, pick.day());
        if (refusal != null) {
            return refusal;
        }
        Draft next = draft.after(pick, moment.elapsed());
        Effect effect = id == null ? null : new Effect(next.lead(seat) - draft.lead(seat));
        return new Ruling.Accepted<>(next, effect, next.result());
    }

    @Override
    public List<Chair> toAct(DraftOptions options, Draft draft) {
        return Stream.ofNullable(draft.turn()).toList();
    }

    @Override
    public long deadline(DraftOptions options, Draft draft) {
        return draft.turnBegan() + options.turnSeconds() * 1000L;
    }

    @Override
    public Ruling.Accepted<Draft, Effect> timeout(DraftOptions options, Draft draft, Moment moment) {
        Draft next = draft.afterMiss(missLimit(), moment.elapsed());
        return new Ruling.Accepted<>(next, null, next.result());
    }

    @Override
    public Object viewState(DraftOptions options, Draft draft, Onlooker viewer, long elapsed) {
        return draft.view(missLimit());
    }

    @Override
    public Object viewMove(DraftOptions options, Chair mover, Pick pick, Onlooker viewer) {
        return pick;
    }

    @Override
    public Object viewEffect(DraftOptions options, @Nullable Chair mover, Effect effect, Onlooker viewer) {
        return effect;
    }

    @Override
    public DraftOptions rematch(DraftOptions options, Draft last, Chair hostWas) {
        Chair first = last.first() == hostWas ? Chair.GUEST : Chair.HOST;
        return new DraftOptions(options.days(), options.maxPerDay(), options.turnSeconds(), first);
    }

    @Override
    public Optional<TableBot<DraftOptions, Draft, Pick>> bot() {
        return Optional.of(new DraftBot());
    }

    /** How many missed picks in a row end a player's draft. */
    private int missLimit() {
        return rulesVersion == 1 ? 1 : 2;
    }

    /** {@code day} is null when the place is wanted as the start point. */
    private static @Nullable Ruling<Draft, Effect> refusal(Draft draft, Chair seat, String id, @Nullable Integer day) {
        Trip trip = draft.of(seat).trip();
        Place place = draft.find(id).orElse(null);
        if (place == null) {
            return illegal("no_such_place", "this game has no such place", "bu oyunda böyle bir yer yok");
        }
        if (day != null && (day < 1 || day > trip.days().size())) {
            return new Ruling.Illegal<>(
                    "no_such_day",
                    Text.of(
                            "the days run from 1 to %d",
                            "günler 1 ile %d arasında", trip.days().size()));
        }
        if (draft.of(seat.other()).holding(id).isPresent()) {
            return illegal("taken", "your opponent has picked this place", "bu yeri rakibiniz seçti");
        }
        if (day != null) {
            Rule broken = trip.refusal(place, day).orElse(null);
            return broken == null ? null : new Ruling.Illegal<>(Words.of(broken), broken.text());
        }
        if (place.category() != Category.EXCLUDED) {
            return illegal(
                    "not_a_hotel",
                    "only a hotel can be the start point",
                    "yalnızca bir otel başlangıç noktası olabilir");
        }
        if (trip.startPoint() != null) {
            return illegal(
                    "has_start_point",
                    "your trip already has a start point",
                    "gezinizin zaten bir başlangıç noktası var");
        }
        return null;
    }

    private static Ruling<Draft, Effect> illegal(String reason, String english, String turkish) {
        return new Ruling.Illegal<>(reason, new Text(english, turkish));
    }
}
