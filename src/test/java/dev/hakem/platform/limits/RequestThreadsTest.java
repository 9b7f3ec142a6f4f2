package dev.hakem.platform.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class RequestThreadsTest {
    private final RequestThreads threads = new RequestThreads(10);
    private final List<String> admitted = new ArrayList<>();

    @Test
    void aPlaceIsPassedOnInOrderAndOnlyOnce() {
        List<RequestThreads.Place> places = fill("read");
        assertThat(enter("read", "first")).isNull();
        assertThat(enter("read", "second")).isNull();

        places.get(0).use(() -> {
            RequestThreads.stepAsideUnlessSoon(CompletableFuture.completedFuture("quick"));
            assertThat(admitted).isEmpty();
            RequestThreads.stepAsideUnlessSoon(new CompletableFuture<>());
            assertThat(admitted).containsExactly("first");
        });
        assertThat(admitted).containsExactly("first");

        places.get(1).use(() -> {});
        assertThat(admitted).containsExactly("first", "second");
    }

    @Test
    void aRouteKeepsOnePlaceWhateverTheOthersTake() {
        for (int route = 0; route < 8; route++) {
            assertThat(fill("crowded " + route)).doesNotContainNull();
        }

        assertThat(enter("probe", "first")).isNotNull();
        assertThat(enter("probe", "second")).isNull();
    }

    private List<RequestThreads.Place> fill(String route) {
        List<RequestThreads.Place> places = new ArrayList<>();
        while (places.size() < threads.perRoute()) {
            places.add(enter(route, "one of the crowd"));
        }
        return places;
    }

    private RequestThreads.Place enter(String route, String who) {
        return threads.enter(route, new RequestThreads.Waiter() {
            @Override
            public void admit(RequestThreads.Place place) {
                admitted.add(who);
            }

            @Override
            public void giveUp() {}
        });
    }
}
