package dev.hakem.features.monitoring;

import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.platform.json.Words;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Puts the game's id on whatever is logged during a request about it, and at debug level logs each change of status. */
@Component
class GameLogging extends OncePerRequestFilter {
    /** Operators switch it on by this name. */
    private static final Logger LOG = LoggerFactory.getLogger("dev.hakem.admin.GameLog");

    private static final String GAME_ID = "gameId";

    /** Letters and digits only, so that a caller's own text can't reach the log. */
    private static final Pattern ABOUT_A_GAME = Pattern.compile("/api/games/([A-Za-z0-9]{1,32})(/[a-z]*)?");

    GameLogging(Referee referee) {
        referee.onStored(changes -> {
            if (LOG.isDebugEnabled()) {
                changes.stream()
                        .filter(change -> change.event().changesStatus())
                        .map(Change::game)
                        .forEach(GameLogging::log);
            }
        });
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Matcher path = ABOUT_A_GAME.matcher(request.getServletPath());
        if (path.matches()) {
            MDC.put(GAME_ID, path.group(1));
        }
        try {
            chain.doFilter(request, response);
        } finally {
            MDC.remove(GAME_ID);
        }
    }

    private static void log(Game game) {
        GameResult result = game.result();
        MDC.put(GAME_ID, game.id());
        LOG.debug(
                "A game of {} is {}{}",
                game.room().gameType(),
                Words.of(game.status()),
                result == null ? "" : ": " + result.reason());
        MDC.remove(GAME_ID);
    }
}
