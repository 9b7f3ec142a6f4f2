package dev.hakem.platform.posts;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;

/** A sender's posts whose outcomes it has yet to store. The sender's own lock guards it. */
public final class PostsUnderWay<K> {
    private static final Logger LOG = LoggerFactory.getLogger(PostsUnderWay.class);

    private final Map<K, CompletableFuture<Optional<Poster.Failure>>> posts = new HashMap<>();
    private final Runnable onAnswer;

    public PostsUnderWay(Runnable onAnswer) {
        this.onAnswer = onAnswer;
    }

    /** How many more may be begun. */
    public int room() {
        return Poster.AT_ONCE - posts.size();
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    public void add(K post, CompletableFuture<Optional<Poster.Failure>> outcome) {
        posts.put(post, outcome);
        outcome.thenRun(onAnswer);
    }

    /** They stay until they are removed, so that a failure to store an outcome loses none. */
    public Map<K, Optional<Poster.Failure>> answered() {
        return posts.entrySet().stream()
                .filter(post -> post.getValue().isDone())
                .collect(Collectors.toMap(
                        Map.Entry::getKey, post -> post.getValue().join()));
    }

    public void remove(K post) {
        posts.remove(post);
    }

    /** Waits for answers that are about to come, so that an ordinary restart repeats no post. */
    public void finish(Runnable storeOutcomes) {
        CompletableFuture.allOf(posts.values().toArray(CompletableFuture[]::new))
                .completeOnTimeout(null, 1, TimeUnit.SECONDS)
                .join();
        try {
            storeOutcomes.run();
        } catch (DataAccessException e) {
            LOG.warn("The last posts' outcomes can't be stored, so they will be posted again");
        }
    }
}
