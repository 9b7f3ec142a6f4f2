package dev.hakem.features.play;

import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.types.GameTypes;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.engine.views.GameView;
import dev.hakem.engine.views.Views;
import dev.hakem.features.boards.BoardInfo;
import dev.hakem.features.boards.GameBoards;
import dev.hakem.features.boards.PluginBoard;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.OwnAddress;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.platform.text.UserText;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The routes that list games and game types. */
@RestController
record ListRoutes(GameQueries games, GameTypes types, GameBoards boards, OwnAddress address) {
    /** The query of a list of games. */
    record GamesQuery(
            @Nullable String status,
            @Nullable String gameType,
            @Nullable String lobby,
            @Nullable String player,
            @Nullable String started,
            @Nullable String myTurn,
            @Nullable String maxPlayers,
            @Nullable String limit,
            @Nullable String cursor) {}

    record GameTypeView(
            String id,
            String name,
            int rulesVersion,
            boolean solo,
            boolean bot,
            boolean rated,
            List<Integer> playerCounts,
            Object defaultOptions,
            @Nullable String board,
            @Nullable BoardInfo boardInfo) {}

    @GetMapping("/api/games")
    @OpenToKeys
    Page<GameView> games(@Nullable Caller caller, GamesQuery query) {
        return list(caller, query, false);
    }

    @GetMapping("/api/admin/games")
    @OpenToKeys
    Page<GameView> allGames(Caller admin, GamesQuery query) {
        return list(admin, query, true);
    }

    @GetMapping("/api/game-types")
    @OpenToKeys
    Page<GameTypeView> gameTypes(@RequestParam @Nullable String limit, @RequestParam @Nullable String cursor) {
        List<InstalledType> all = List.copyOf(types.all());
        // The cursor is the last id shown, since a new plugin moves the others along.
        int shown = all.stream().map(InstalledType::id).toList().indexOf(cursor) + 1;
        if (cursor != null && shown == 0) {
            throw Page.unknownCursor();
        }
        return Page.Request.of(limit, null).page(all.subList(shown, all.size()), InstalledType::id, this::view);
    }

    /** A game's page asks for the version that the game has, which may be no longer on offer. */
    @GetMapping("/api/game-types/{id}")
    @OpenToKeys
    GameTypeView gameType(@PathVariable String id, @RequestParam @Nullable String rulesVersion) {
        InstalledType type = rulesVersion == null
                ? types.find(Words.fold(id))
                : types.find(Words.fold(id), (int)
                        Math.min(Page.number("rulesVersion", rulesVersion, 1), Integer.MAX_VALUE));
        if (type == null) {
            throw Refused.notFound(
                    "There is no such game type, or no such version of it", "Böyle bir oyun türü ya da sürümü yok");
        }
        return view(type);
    }

    private GameTypeView view(InstalledType type) {
        PluginBoard board = boards.of(type);
        String script = board.address();
        return new GameTypeView(
                type.id(),
                type.name(),
                type.rulesVersion(),
                type.solo(),
                type.hasBot(),
                type.rated(),
                type.playerCounts(),
                type.defaultOptions(),
                script == null ? null : address.path(script),
                board.info());
    }

    private Page<GameView> list(@Nullable Caller caller, GamesQuery query, boolean everyGame) {
        String player = Caller.resolve(query.player(), caller);
        boolean myTurn = Boolean.TRUE.equals(Page.flag("myTurn", query.myTurn()));
        if (myTurn && player == null) {
            throw new InvalidInput("myTurn", new Text("needs player=me", "player=me ile birlikte kullanılır"));
        }
        GameQueries.Filter filter = new GameQueries.Filter(
                query.status() == null ? null : statuses(query.status()),
                query.gameType() == null ? null : types.idOf(query.gameType()),
                query.lobby() == null ? null : UserText.lobby(query.lobby()),
                player == null ? null : UserText.line("player", player, 64),
                Page.flag("started", query.started()),
                myTurn,
                query.maxPlayers() == null
                        ? Chair.ALL.size()
                        : (int) Math.min(Page.number("maxPlayers", query.maxPlayers(), 1), Chair.ALL.size()),
                everyGame || Caller.meansMe(query.player()));
        return Views.summaries(
                games.list(filter, Page.Request.of(query.limit(), query.cursor())), Caller.actorOf(caller));
    }

    private static Set<Status> statuses(String words) {
        try {
            return Arrays.stream(words.split(",", -1))
                    .map(word -> Words.parse("status", word, Status.class))
                    .collect(Collectors.toSet());
        } catch (InvalidInput unknown) {
            Refusal refusal = Refusal.of(unknown);
            throw new Refused(new Refusal(400, "invalid_game_status", refusal.message(), refusal.details()));
        }
    }
}
