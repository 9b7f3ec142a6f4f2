package dev.hakem.features.tournaments.formats;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A whole tournament with seeded results. An eventful one also has no-shows, withdrawals, latecomers and corrections. */
final class Evening {
    final Field field;
    private final Format format;
    private final Random random;
    private final double mishaps;

    Evening(Format format, int size, int rounds, List<Integer> tableSizes, long seed, boolean eventful) {
        this.format = format;
        field = new Field(
                new ArrayList<>(names(size)), new HashSet<>(), Set.of(), new ArrayList<>(), rounds, tableSizes);
        random = new Random(seed * 1000 + size);
        mishaps = eventful ? 0.04 : 0;
    }

    static IntStream sizes() {
        return IntStream.rangeClosed(2, 64);
    }

    static List<String> names(int size) {
        return IntStream.rangeClosed(1, size).mapToObj(String::valueOf).toList();
    }

    static List<String> playersOf(List<Match> round) {
        return round.stream().flatMap(match -> match.players().stream()).toList();
    }

    /** {@code check} sees each round before it is played, and an empty one if the tournament ends early. */
    Field play(BiConsumer<Field, List<Match>> check) {
        for (int number = 1; number <= field.rounds(); number++) {
            List<Match> round = format.pair(field, number);
            check.accept(field, round);
            if (round.isEmpty()) {
                break;
            }
            field.seeds().stream().filter(player -> happens(0.5)).forEach(field.withdrawn()::add);
            round.forEach(match -> field.matches().add(match.outcome() == null ? match.ended(result(match)) : match));
            if (format != Format.KNOCKOUT) {
                field.matches()
                        .replaceAll(match -> match.players().size() > 1 && happens(0.5)
                                ? match.ended(game(match).by(Outcome.How.RULED))
                                : match);
            }
            while (format == Format.SWISS && number < field.rounds() && happens(5)) {
                field.seeds().add(String.valueOf(field.seeds().size() + 1));
            }
        }
        return field;
    }

    private Outcome result(Match match) {
        List<Outcome> games = new ArrayList<>();
        while (true) {
            Series series = Series.of(match, games, format, 1, field);
            if (series.outcome() != null) {
                return series.outcome();
            }
            List<String> present =
                    series.seats().stream().filter(player -> !happens(1)).toList();
            Outcome game = present.size() < 2
                    ? Outcome.walkover(
                            match.players().size(),
                            at -> !present.contains(match.players().get(at)))
                    : game(match)
                            .among(
                                    match.players(),
                                    match.players(),
                                    match.players().stream()
                                            .filter(player -> !present.contains(player))
                                            .collect(Collectors.toSet()));
            games.add(happens(1) ? Outcome.VOID : game);
        }
    }

    private Outcome game(Match match) {
        return Outcome.played(
                match.players().stream().map(player -> 1 + random.nextInt(5)).toArray(Integer[]::new));
    }

    private boolean happens(double often) {
        return random.nextDouble() < often * mishaps;
    }
}
