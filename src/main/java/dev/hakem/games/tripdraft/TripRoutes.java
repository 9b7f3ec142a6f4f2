package dev.hakem.games.tripdraft;

import dev.hakem.games.tripdraft.rules.Itinerary;
import dev.hakem.games.tripdraft.rules.Place;
import dev.hakem.games.tripdraft.rules.TripCheck;
import dev.hakem.games.tripdraft.rules.TripPlan;
import dev.hakem.platform.http.RequestBodies;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.languages.Languages;
import dev.hakem.platform.limits.SlowTaskPool;
import dev.hakem.platform.settings.Settings;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import jakarta.servlet.http.HttpServletRequest;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** These routes read their own bodies, because a thousand places don't fit the limit of other requests. */
@RestController
record TripRoutes(SlowTaskPool slowTasks, Settings settings, Languages languages) {
    record ItineraryView(
            @Nullable Place startPoint,
            List<Itinerary.Day> days,
            List<Itinerary.Rejected> rejected,
            List<String> warnings,
            BigDecimal score) {}

    @PostMapping("/api/trips/check")
    @OpenToKeys
    ItineraryView check(@Nullable Caller caller, HttpServletRequest request) {
        return answer(caller, request, TripCheck.class, TripCheck::judge);
    }

    @PostMapping("/api/trips/plan")
    @OpenToKeys
    ItineraryView plan(@Nullable Caller caller, HttpServletRequest request) {
        return answer(caller, request, TripPlan.class, TripPlan::best);
    }

    private <T> ItineraryView answer(
            @Nullable Caller caller, HttpServletRequest request, Class<T> shape, Function<T, Itinerary> work) {
        Settings.Limits limits = settings.limits();
        byte[] body = RequestBodies.read(request, limits.tripSize(), "hakem.limits.trip-size");
        // Parsing so large a body counts against the caller's share too.
        Itinerary trip = slowTasks.run(
                new SlowTaskPool.Job(SlowTaskPool.SEARCHES, Caller.idOrAddress(caller, request), "planning a trip"),
                () -> work.apply(Json.bind(Json.parse(body, limits.jsonDepth()), shape)));
        List<String> warnings =
                trip.warnings().stream().map(languages.of(request)::say).toList();
        return new ItineraryView(trip.startPoint(), trip.days(), trip.rejected(), warnings, trip.score());
    }
}
