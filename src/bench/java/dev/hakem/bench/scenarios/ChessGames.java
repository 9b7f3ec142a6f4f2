package dev.hakem.bench.scenarios;

import dev.hakem.bench.load.Script;
import dev.hakem.bench.servers.Options;
import io.github.wolfraam.chessgame.ChessGame;
import io.github.wolfraam.chessgame.move.Move;
import io.github.wolfraam.chessgame.notation.NotationType;
import io.github.wolfraam.chessgame.pgn.PGNImporter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;

/** Chess games to replay. Each stops short of any move that could end it, since only moves are measured. */
final class ChessGames {
    private static final int SEEDED_GAMES = 100;
    private static final int SEEDED_PLIES = 80;
    private static final Pattern PAWN_ROOK_OR_QUEEN = Pattern.compile("[prqPRQ]");

    private ChessGames() {}

    static String origin(Options options) {
        return options.chessGames == null ? "seeded legal moves" : "real games";
    }

    static List<Script> of(Options options) throws IOException {
        List<ChessGame> games = options.chessGames == null ? seeded() : read(options.chessGames);
        List<Script> scripts = games.stream()
                .filter(game -> game.getInitialFen().equals(ChessGame.STANDARD_INITIAL_FEN))
                .map(ChessGames::script)
                .filter(script -> script.length() > 0)
                .toList();
        if (scripts.isEmpty()) {
            throw new IllegalArgumentException(options.chessGames + " has no game from the usual starting position");
        }
        return scripts;
    }

    private static List<ChessGame> read(Path pgn) throws IOException {
        List<ChessGame> games = new ArrayList<>();
        PGNImporter importer = new PGNImporter();
        importer.setOnGame(games::add);
        importer.setOnError(System.out::println);
        importer.setOnWarning(System.out::println);
        importer.run(pgn.toFile());
        return games;
    }

    private static List<ChessGame> seeded() {
        Random random = new Random(1);
        List<ChessGame> games = new ArrayList<>();
        while (games.size() < SEEDED_GAMES) {
            ChessGame game = new ChessGame();
            for (int ply = 0; ply < SEEDED_PLIES && !game.getLegalMoves().isEmpty(); ply++) {
                // The library's order changes from one JVM to the next.
                List<Move> legal = game.getLegalMoves().stream()
                        .sorted(Comparator.comparing(move -> move.from.name + move.to.name + move.promotion))
                        .toList();
                game.playMove(legal.get(random.nextInt(legal.size())));
            }
            games.add(game);
        }
        return games;
    }

    private static Script script(ChessGame played) {
        ChessGame game = new ChessGame();
        Map<String, Integer> seen = new HashMap<>(Map.of(game.getFen().split(" ", -1)[0], 1));
        List<String> moves = new ArrayList<>();
        for (Move move : played.getMoves()) {
            String uci = game.getNotation(NotationType.UCI, move);
            game.playMove(move);
            String[] fen = game.getFen().split(" ", -1);
            if (game.getLegalMoves().isEmpty()
                    || seen.merge(fen[0], 1, Integer::sum) == 3
                    || Integer.parseInt(fen[4]) >= 100
                    || !PAWN_ROOK_OR_QUEEN.matcher(fen[0]).find()) {
                break;
            }
            String promotion = uci.length() > 4 ? ",\"promotion\":\"" + uci.substring(4) + "\"" : "";
            moves.add("{\"from\":\"" + move.from.name + "\",\"to\":\"" + move.to.name + "\"" + promotion + "}");
        }
        return new Script("chess", 2, List.copyOf(moves), moves.size());
    }
}
