package dev.hakem.features.tournaments;

import dev.hakem.live.feeds.SocketMessage;
import dev.hakem.live.frames.Frames;
import dev.hakem.rules.InvalidInput;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** What a socket may ask about tournaments. */
@Configuration(proxyBeanMethods = false)
class TournamentMessages {

    enum Scope {
        WHOLE,
        MINE
    }

    record Follow(
            String tournamentId,
            @Nullable String invite,
            @Nullable Scope view) {
        Follow {
            InvalidInput.required("tournamentId", tournamentId);
        }
    }

    record Unfollow(String tournamentId) {
        Unfollow {
            InvalidInput.required("tournamentId", tournamentId);
        }
    }

    @Bean
    static SocketMessage<Follow> subscribeTournament(TournamentFeed feed) {
        return new SocketMessage<>(
                "subscribe_tournament",
                Follow.class,
                (from, asked, id) -> feed.subscribe(
                                from, asked.tournamentId(), asked.invite(), asked.view() == Scope.MINE, Frames.ack(id))
                        .thenApply(sent -> SocketMessage.ALREADY_SENT));
    }

    @Bean
    static SocketMessage<Unfollow> unsubscribeTournament(TournamentFeed feed) {
        return SocketMessage.acknowledged(
                "unsubscribe_tournament",
                Unfollow.class,
                (from, asked) -> feed.unsubscribe(from, asked.tournamentId()));
    }
}
