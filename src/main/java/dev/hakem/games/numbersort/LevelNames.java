package dev.hakem.games.numbersort;

import static java.util.Objects.requireNonNull;

import dev.hakem.platform.languages.ClientWords;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Lets a language file name the built-in levels. */
@Component
record LevelNames() implements ClientWords {
    @Override
    public Map<String, String> turkish() {
        return BuiltInLevels.load().stream()
                .collect(Collectors.toMap(
                        level -> level.proved().level().name() + " [level]",
                        level -> requireNonNull(level.turkishName())));
    }
}
