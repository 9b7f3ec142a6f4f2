package dev.hakem.bench.servers;

import dev.hakem.bench.load.Script;
import java.util.List;

/**
 * The load of one run.
 *
 * @param games in play at once
 * @param spectators of each game
 * @param rate moves a second in all; 0 for a closed loop
 * @param scripts dealt to the games in turn
 */
public record Workload(int games, int spectators, int rate, boolean overHttp, List<Script> scripts) {
    private static final int GAMES_IN_RESERVE = 4;

    public static Workload closedLoop(int games) {
        return new Workload(games, 0, 0, false, List.of(Script.numberSort(2)));
    }

    /** A watched game moves slowly, and its p99 needs more than a couple of slow moves to stand on. */
    public int seconds(Options options) {
        return spectators > 0 ? 2 * options.seconds : options.seconds;
    }

    public Script script(int game) {
        return scripts.get(game % scripts.size());
    }

    /** Games that end need others to take their places, and opening those must not count as a cost of moves. */
    int gamesToOpen() {
        return script(0).ends() ? games * (1 + GAMES_IN_RESERVE) : games;
    }

    public Workload byHttp() {
        return new Workload(games, spectators, rate, true, scripts);
    }

    public Workload withGames(int count) {
        return new Workload(count, spectators, rate, overHttp, scripts);
    }

    public Workload watchedBy(int count) {
        return new Workload(games, count, rate, overHttp, scripts);
    }

    public Workload atRate(int movesPerSecond) {
        return new Workload(games, spectators, movesPerSecond, overHttp, scripts);
    }

    public Workload playing(List<Script> others) {
        return new Workload(games, spectators, rate, overHttp, others);
    }
}
