package dev.hakem.features.play;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.commands.IdempotencyKeys;
import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.commands.Reply;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.views.Views;
import dev.hakem.live.feeds.GameFeeds;
import dev.hakem.live.frames.ChangeFrames;
import dev.hakem.live.frames.ViewFrames;
import dev.hakem.live.presence.PresenceWriter;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.ErrorReplies;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.http.RequestBodies;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.limits.RequestThreads;
import dev.hakem.platform.settings.Settings;
import dev.hakem.players.auth.Tokens;
import dev.hakem.players.identity.Actor;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.util.UriComponentsBuilder;
import tools.jackson.databind.node.ObjectNode;

/** A move over HTTP: its token, body, key and rate limit, and its reply or refusal. */
@RestController
record MoveRoute(
        Referee referee, GameFeeds feeds, PresenceWriter presence, Tokens tokens, RateLimits rates, Settings settings) {
    static final String PATH = "/api/games/{id}/move";

    /** What is to be sent. */
    record Answered(Supplier<ViewFrames> view, boolean replayed) {}

    /** {@link MoveFilter} takes the same two steps for every address that is spelt plainly. */
    @PostMapping(PATH)
    void move(@PathVariable String id, HttpServletRequest request, HttpServletResponse response) throws IOException {
        CompletableFuture<Answered> answer = submit(id, request);
        RequestThreads.stepAsideUnlessSoon(answer);
        respond(id, answer, request, response);
    }

    /** Never throws: a refusal is in the answer. */
    CompletableFuture<Answered> submit(String gameId, HttpServletRequest request) {
        try {
            Actor mover = tokens.checkHeader(request.getHeader(HttpHeaders.AUTHORIZATION))
                    .actor();
            presence.asked(gameId, mover.id());
            ObjectNode move = RequestBodies.parse(request, settings.limits());
            Receipt receipt =
                    IdempotencyKeys.fromHeader(request.getHeader(IdempotencyKeys.HEADER), IdempotencyKeys.MOVE, move);
            rates.command(mover.id());
            return referee.submit(gameId, new Command.Move(mover, null, move, receipt, seen(request)))
                    .thenCompose(reply -> show(reply, mover));
        } catch (RuntimeException refused) {
            return CompletableFuture.failedFuture(refused);
        }
    }

    static void respond(
            String gameId, CompletableFuture<Answered> answer, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        try {
            send(answer.join(), response);
        } catch (RuntimeException | Error refused) {
            ErrorReplies.send(Refused.from(refused, gameId).refusal(), request, response);
        }
    }

    /**
     * Mostly the mover's socket has just been sent the same. Otherwise a plugin's views are made on its own threads, and a
     * built-in type's are left to the sender's, to spare the writer.
     */
    private CompletableFuture<Answered> show(Reply reply, Actor mover) {
        ViewFrames pushed = feeds.pushed(reply, mover);
        if (pushed != null) {
            return CompletableFuture.completedFuture(new Answered(() -> pushed, reply.replayed()));
        }
        Function<Game, ViewFrames> view =
                game -> new ChangeFrames(new Change(requireNonNull(reply.event()), game)).seenBy(mover);
        return reply.game().runner().isDirect()
                ? CompletableFuture.completedFuture(new Answered(() -> view.apply(reply.game()), reply.replayed()))
                : Views.soon(reply.game(), 0, view).thenApply(shown -> new Answered(() -> shown, reply.replayed()));
    }

    private static void send(Answered answered, HttpServletResponse response) throws IOException {
        byte[] json = answered.view().get().asReply();
        if (answered.replayed()) {
            response.setHeader(IdempotencyKeys.REPLAYED, "true");
        }
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        response.setContentLength(json.length);
        response.getOutputStream().write(json);
    }

    /** Not by {@code getParameter}, which fails on a bad escape anywhere in the query. */
    private static @Nullable Long seen(HttpServletRequest request) {
        String seen = request.getQueryString() == null
                ? null
                : UriComponentsBuilder.newInstance()
                        .query(request.getQueryString())
                        .build()
                        .getQueryParams()
                        .getFirst("seen");
        return seen == null ? null : Page.number("seen", seen, 0);
    }
}
