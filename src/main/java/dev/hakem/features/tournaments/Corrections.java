package dev.hakem.features.tournaments;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.features.tournaments.Tournament.Stage;
import dev.hakem.features.tournaments.formats.Format;
import dev.hakem.features.tournaments.formats.Match;
import dev.hakem.features.tournaments.formats.Outcome;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.platform.text.UserText;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.names.BlockedWords;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Gives a finished match another result, under its tournament's lock. Its games keep their own. */
@Component
record Corrections(TournamentReads reads, TournamentWrites writes, ArenaSteps arenas, BlockedWords blocked) {
    private static final Duration AFTER_THE_END = Duration.ofDays(1);

    /** With neither a winner nor places, it is a draw. */
    record Correction(
            @Nullable Integer round,
            @Nullable Integer board,
            @Nullable String winner,
            @Nullable List<@Nullable List<@Nullable String>> places,
            @Nullable String note) {}

    /** What needs no lock. Everyone sees the note. */
    void check(Correction asked) {
        InvalidInput.required("round", asked.round());
        InvalidInput.required("board", asked.board());
        String note = UserText.note(asked.note());
        if (note != null) {
            blocked.current().refuse("note", note);
        }
    }

    /** Says whether it changed anything. */
    boolean apply(Tournament tournament, Caller caller, Correction asked) {
        String id = tournament.id();
        checkTime(tournament);
        Match match = reads.match(id, requireNonNull(asked.round()), requireNonNull(asked.board()))
                .orElseThrow(() -> Refused.notFound("There is no such match", "Böyle bir maç yok"));
        if (match.outcome() == null) {
            throw TournamentRefusals.transition(
                    tournament,
                    Stage.FINISHED,
                    new Text("The match is not over: rule on its game", "Maç bitmedi: oyununu karara bağlayın"));
        }
        if (!caller.isAdmin() && match.players().contains(caller.id())) {
            throw TournamentRefusals.ownGame();
        }
        boolean knockout = tournament.terms().format() == Format.KNOCKOUT;
        Match corrected = match.ended(outcome(match, asked, knockout));
        String note = requireNonNullElse(asked.note(), "");
        TournamentState state = reads.state(tournament);
        if (corrected.equals(match) && note.equals(state.noteOn(match))) {
            return false;
        }
        if (knockout) {
            redraw(state, corrected);
        }
        writes.correct(id, corrected, note);
        if (tournament.isArena()) {
            arenas.recount(state, match.players());
        }
        return true;
    }

    private static void checkTime(Tournament tournament) {
        if (tournament.stage() == Stage.CANCELLED) {
            throw TournamentRefusals.transition(tournament, Stage.ACTIVE);
        }
        Long finishedAt = tournament.finishedAt();
        if (finishedAt != null && finishedAt + AFTER_THE_END.toMillis() < tournament.readAt()) {
            throw TournamentRefusals.transition(
                    tournament,
                    Stage.ACTIVE,
                    new Text("Results are final a day after the end", "Sonuçlar bitişten bir gün sonra kesinleşir"));
        }
    }

    private static Outcome outcome(Match match, Correction asked, boolean knockout) {
        List<String> players = match.players();
        if (players.size() == 1) {
            throw invalid(
                    "board", "is a bye, which has no result to correct", "bay olduğu için düzeltilecek sonucu yok");
        }
        List<Integer> teams = players.size() == 2
                ? List.of()
                : requireNonNull(match.outcome()).teams();
        List<Integer> ranks;
        if (asked.places() != null && asked.winner() == null) {
            ranks = ranks(players, asked.places(), teams);
        } else if (players.size() > 2 || asked.places() != null) {
            throw invalid(
                    "places",
                    "is given instead of winner, and a table of over two needs it",
                    "winner yerine verilir ve ikiden çok kişilik masada gereklidir");
        } else if (asked.winner() == null || players.contains(asked.winner())) {
            ranks = players.stream()
                    .map(player -> asked.winner() == null || player.equals(asked.winner()) ? 1 : 2)
                    .toList();
        } else {
            throw invalid("winner", "must be one of the match's players", "maçın oyuncularından biri olmalı");
        }
        Outcome outcome = new Outcome(Outcome.How.RULED, ranks, teams, List.of());
        if (knockout && outcome.drawn()) {
            throw invalid("winner", "a knockout's match needs one", "eleme maçının bir kazananı olmalı");
        }
        return outcome;
    }

    private static List<Integer> ranks(
            List<String> players, List<@Nullable List<@Nullable String>> places, List<Integer> teams) {
        List<@Nullable String> named = new ArrayList<>();
        List<Integer> rankOfNamed = new ArrayList<>();
        for (List<@Nullable String> place : places) {
            int rank = named.size() + 1;
            for (String player : place == null ? List.<String>of() : place) {
                named.add(player);
                rankOfNamed.add(rank);
            }
        }
        if (named.size() != players.size() || !named.containsAll(players)) {
            throw invalid(
                    "places", "must name each of the match's players once", "maçın her oyuncusunu bir kez içermeli");
        }
        List<Integer> ranks = players.stream()
                .map(player -> rankOfNamed.get(named.indexOf(player)))
                .toList();
        if (IntStream.range(0, teams.size())
                .anyMatch(at -> !ranks.get(at).equals(ranks.get(teams.indexOf(teams.get(at)))))) {
            throw invalid("places", "must give partners the same place", "eşlere aynı sırayı vermeli");
        }
        return ranks;
    }

    /** Sends the new winner along the bracket in place of the old, as long as nothing there has been played. */
    private void redraw(TournamentState state, Match corrected) {
        Tournament tournament = state.tournament();
        List<Match> matches = new ArrayList<>(state.matches());
        Match before = take(matches, corrected.round(), corrected.board()).orElseThrow();
        matches.add(corrected);
        boolean changed = !Objects.equals(before.winner(), corrected.winner());
        List<Runnable> changes = new ArrayList<>();
        for (int each = corrected.round() + 1; each <= tournament.round(); each++) {
            int round = each;
            int board = corrected.board() >> (round - corrected.round());
            Optional<Match> next =
                    take(new ArrayList<>(Format.KNOCKOUT.pair(state.field(matches), round)), round, board);
            boolean past = round < tournament.round() || tournament.isOver();
            if (reads.hasStarted(tournament.id(), round, board)
                    || (changed
                            && past
                            && next.filter(match -> match.outcome() == null).isPresent())) {
                throw new Refused(Refusal.of(
                        409,
                        "game_started",
                        "The next round has been played on this result, so it stands",
                        "Sonraki tur bu sonuca göre oynandı; sonuç değiştirilemez"));
            }
            if (changed) {
                take(matches, round, board);
                next.ifPresent(matches::add);
                changes.add(() -> {
                    writes.unpair(tournament.id(), round, board);
                    writes.store(tournament.id(), next.stream().toList());
                });
            }
        }
        changes.forEach(Runnable::run);
    }

    /** Removes a match from the list, and returns it. */
    private static Optional<Match> take(List<Match> matches, int round, int board) {
        Optional<Match> found = matches.stream()
                .filter(match -> match.round() == round && match.board() == board)
                .findFirst();
        found.ifPresent(matches::remove);
        return found;
    }

    /** A refusal, since the actions that share its transaction must go on. */
    private static Refused invalid(String field, String english, String turkish) {
        return new Refused(Refusal.of(new InvalidInput(field, new Text(english, turkish))));
    }
}
