package dev.hakem.games.tripdraft.rules;

import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.TableBot;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Easy takes the best of three places at random, medium the best of all, and hard plays each choice out to the end. */
final class DraftBot implements TableBot<DraftOptions, Draft, Pick> {
    private static final int EASY_GLANCES = 3;

    @Override
    public OptionalLong pause(DraftOptions options, Draft draft, Chair seat, Bot.Level level, Chance chance) {
        if (draft.turn() != seat) {
            return OptionalLong.empty();
        }
        return OptionalLong.of(Math.min(400 + chance.below(500), options.turnSeconds() * 100L));
    }

    @Override
    public Pick choose(DraftOptions options, Draft draft, Chair seat, Bot.Level level, Chance chance) {
        List<ScoredPick> choices = choices(draft, seat);
        ScoredPick best = switch (level) {
            case EASY -> richest(chance.shuffled(choices).subList(0, Math.min(EASY_GLANCES, choices.size())));
            case MEDIUM -> richest(choices);
            case HARD -> farsighted(draft, seat, choices);
        };
        return best.pick();
    }

    private record ScoredPick(Pick pick, Category category, int points) {}

    /** Places of one category differ in score alone, so only the richest of each is worth playing out. */
    private static ScoredPick farsighted(Draft draft, Chair seat, List<ScoredPick> choices) {
        ScoredPick best = richest(choices);
        int bestLead = playedOut(draft, best).lead(seat);
        for (Category category : Category.values()) {
            List<ScoredPick> alike =
                    choices.stream().filter(each -> each.category() == category).toList();
            if (!alike.isEmpty()) {
                int lead = playedOut(draft, richest(alike)).lead(seat);
                if (lead > bestLead) {
                    best = richest(alike);
                    bestLead = lead;
                }
            }
        }
        return best;
    }

    /** The end of the draft if both take the richest place from here on. */
    private static Draft playedOut(Draft draft, ScoredPick first) {
        Draft now = draft.after(first.pick(), 0);
        for (Chair turn = now.turn(); turn != null; turn = now.turn()) {
            now = now.after(richest(choices(now, turn)).pick(), 0);
        }
        return now;
    }

    private static ScoredPick richest(List<ScoredPick> choices) {
        return Collections.max(choices, Comparator.comparingInt(ScoredPick::points));
    }

    /** Each place that can be picked, on the day that suits it best. */
    private static List<ScoredPick> choices(Draft draft, Chair seat) {
        Draft.Drafter drafter = draft.of(seat);
        int before = drafter.score();
        return draft.pool().stream()
                .flatMap(place -> drafter
                        .picksOf(place)
                        .max(Comparator.comparingInt(pick -> fit(drafter.trip(), place, pick.day())))
                        .map(pick -> new ScoredPick(
                                pick,
                                place.category(),
                                drafter.after(pick, place).score() - before))
                        .stream())
                .toList();
    }

    /** A balloon belongs on its own day. Other stops keep out of the slots that a balloon or a meal may yet need. */
    private static int fit(Trip trip, Place place, @Nullable Integer day) {
        if (day == null) {
            return 0;
        }
        if (place.category() == Category.FIXED_TIME && day == trip.balloonDay()) {
            return Integer.MAX_VALUE;
        }
        int forBalloon = day == trip.balloonDay() && !trip.has(Category.FIXED_TIME, day) ? 1 : 0;
        int forMeal = trip.has(Category.LIMITED, day) ? 0 : 1;
        return trip.room(day) - forBalloon - forMeal;
    }
}
