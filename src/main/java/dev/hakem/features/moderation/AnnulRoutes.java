package dev.hakem.features.moderation;

import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.views.GameView;
import dev.hakem.features.play.RouteReplies;
import dev.hakem.features.ratings.Annulments;
import dev.hakem.features.ratings.RatingHistory;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.text.UserText;
import dev.hakem.players.accounts.Accounts;
import dev.hakem.players.accounts.Player;
import dev.hakem.players.auth.Caller;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Taking games out of the records. */
@RestController
record AnnulRoutes(Annulments annulments, RatingHistory history, Accounts accounts, GameQueries games) {
    @PostMapping("/api/admin/games/{id}/annul")
    RatingHistory.OfGame annul(Caller admin, @PathVariable String id, @RequestBody ModerationRoutes.Remark body) {
        annulments.annul(admin, id, UserText.note(body.note()));
        return history.ofGame(id);
    }

    /** What a ban with {@code annulWins} would annul. */
    @GetMapping("/api/admin/players/{id}/recent-wins")
    Page<GameView> recentWins(
            Caller admin,
            @PathVariable String id,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        Player player = accounts.find(id).orElseThrow(Accounts::noSuchPlayer);
        return RouteReplies.summaries(games, annulments.recentWins(player.id(), Page.Request.of(limit, cursor)), admin);
    }
}
